#include "workspace/wiring_choices.h"

#include "io/disk_files.h"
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

WiringChoices::WiringChoices(ShaderScope scope, Kept& kept, std::function<void()> rebuild)
    : scope_(std::move(scope)), kept_(kept), rebuild_(std::move(rebuild)) {
    show();
}

void WiringChoices::adopt(const loader::Loaded& loaded) {
    kept_.stored = loaded.storedWiring;
    show();
}

void WiringChoices::show() {
    const Wiring wiring = overlaid(without(kept_.stored, kept_.dropped), kept_.added);
    state_.edit() = {wiring,
                     without(wiring, kept_.stored) != Wiring{} || without(kept_.stored, wiring) != Wiring{}};
}

void WiringChoices::apply(const command::SetWiring& command) {
    kept_.added = without(command.wiring, kept_.stored);
    kept_.dropped = without(kept_.stored, command.wiring);
    // Of two choices for one sampler the later counts, so a stored one that is chosen again must come last.
    if (overlaid(without(kept_.stored, kept_.dropped), kept_.added).channels != command.wiring.channels)
        kept_.added.channels = command.wiring.channels;
    show();
    rebuild_();
}

void WiringChoices::apply(const command::BindChannel& command) {
    apply(command::SetWiring{overlaid(state_->wiring, {.channels = {command.choice}})});
}

void WiringChoices::apply(const command::AddBuffer& command) {
    const State& state = scope_.store.state();
    if (const std::string fault = faultOfBufferName(command.name, state.wiring, state.project.get());
        !fault.empty())
        throw Error(fault);
    if (!command.file.empty())
        return apply(
            command::SetWiring{overlaid(state.wiring, {.buffers = {{command.name, toPath(command.file)}}})});
    if (!state.project)
        throw Error("a new buffer takes its language from the shader, which has to build first");
    scope_.store.run(scope_.files, [this, lifetime = scope_.lifetime, name = command.name, path = state.path,
                                    project = state.project](const Task&) {
        requireFolder(path);
        lifetime.deliver([this, buffer = loader::writeNewBuffer(name, *project)] {
            scope_.store.notify("Wrote " + toUtf8(buffer.buffers.front().file));
            apply(command::SetWiring{overlaid(state_->wiring, buffer)});
        });
    });
}

void WiringChoices::apply(const command::SaveWiring& /*command*/) {
    const State& state = scope_.store.state();
    scope_.store.run(scope_.files, [this, lifetime = scope_.lifetime, path = state.path,
                                    wiring = state.wiring, project = state.project](const Task&) {
        requireFolder(path);
        storage::saveWiring(path, withFilesMarked(wiring, project.get()));
        lifetime.deliver([this, wiring] {
            kept_.stored = wiring;
            apply(command::SetWiring{state_->wiring});
            scope_.store.notify("Saved the setup in raytoy.json");
        });
    });
}

}  // namespace raytoy::workspace
