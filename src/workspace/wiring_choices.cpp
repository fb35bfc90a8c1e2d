#include "workspace/wiring_choices.h"

#include "loader/new_buffer.h"
#include "model/wiring_layers.h"
#include "storage/wiring_file.h"

namespace raytoy::workspace {
namespace {

void requireFolder(const Path& shader) {
    if (loader::isSavedPicture(shader) && io::stampOf(shader).kind != FileKind::Folder)
        throw Error({toUtf8(shader)},
                    "a PNG has no folder to write into; choose \"Edit a copy\" in the menu");
}

}  // namespace

void WiringChoices::switchTo(const Path& identity, const Wiring& flags) {
    open_ = &kept_.try_emplace(identity, Choices{.added = flags}).first->second;
    show();
}

void WiringChoices::adopt(const loader::Loaded& loaded) {
    open_->stored = loaded.storedWiring;
    show();
}

void WiringChoices::show() {
    State& state = store_.edit();
    const Wiring& stored = open_->stored;
    state.wiring = overlaid(without(stored, open_->dropped), open_->added);
    state.wiringUnsaved =
        without(state.wiring, stored) != Wiring{} || without(stored, state.wiring) != Wiring{};
}

void WiringChoices::apply(const command::SetWiring& command) {
    open_->added = without(command.wiring, open_->stored);
    open_->dropped = without(open_->stored, command.wiring);
    open_->changedInPanel = true;
    // Of two choices for one sampler the later counts, so a stored one that is chosen again must come last.
    if (overlaid(without(open_->stored, open_->dropped), open_->added).channels != command.wiring.channels)
        open_->added.channels = command.wiring.channels;
    show();
}

void WiringChoices::apply(const command::BindChannel& command) {
    apply(command::SetWiring{overlaid(store_.state().wiring, {.channels = {command.choice}})});
}

void WiringChoices::apply(const command::AddBuffer& command) {
    const State& state = store_.state();
    if (const std::string fault = loader::faultOfBufferName(command.name, state.wiring, state.project.get());
        !fault.empty())
        throw Error(fault);
    Wiring buffer{.buffers = {{command.name, toPath(command.file)}}};
    if (command.file.empty()) {
        requireFolder(state.path);
        if (!state.project)
            throw Error("a new buffer takes its language from the shader, which has to build first");
        buffer = loader::writeNewBuffer(command.name, *state.project);
        store_.notify("Wrote " + toUtf8(buffer.buffers.front().file));
    }
    apply(command::SetWiring{overlaid(state.wiring, buffer)});
}

void WiringChoices::apply(const command::SaveWiring& /*command*/) {
    const State& state = store_.state();
    requireFolder(state.path);
    storage::saveWiring(state.path, withFilesMarked(state.wiring, state.project.get()));
    *open_ = {.stored = state.wiring, .changedInPanel = true};
    show();
    store_.notify("Saved the setup in raytoy.json");
}

}  // namespace raytoy::workspace
