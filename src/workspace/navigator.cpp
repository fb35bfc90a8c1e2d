#include "workspace/navigator.h"

#include "base/attempt.h"
#include "base/stated_limits.h"
#include "io/disk_files.h"
#include "io/png_record.h"
#include "loader/sketches.h"
#include "tutorial/exercises.h"

namespace raytoy::workspace {

void Navigator::cancel() {
    finding_.cancel();
    steppingTo_.reset();
}

void Navigator::find(std::function<loader::ResolvedPath()> resolve, bool remembers) {
    const auto locate = [this, resolve = std::move(resolve), list = store_.state().listing,
                         remembers](const Task& task) {
        task.deliver([this, location = locateShader(resolve(), list), remembers] {
            steppingTo_.reset();
            open_(location, remembers);
        });
    };
    finding_.start(locate, [this](const Diagnostics& faults) { store_.reportError(faults); });
}

void Navigator::apply(const command::Open& command) {
    const std::string& path = command.path.empty() ? store_.state().progress.last : command.path;
    find([path] { return tutorial::resolveLesson(path); }, true);
}

void Navigator::apply(const command::TakePng& command) {
    const auto look = [this, choice = command.choice](const Task& task) {
        const Path png = toPath(choice.source);
        const std::string bytes = io::DiskFiles().read(png, limits::savedPngBytes);
        const bool holdsShader = attempt([&] { io::readPngRecord(bytes, png); }).empty();
        task.deliver([this, choice, holdsShader] {
            holdsShader ? apply(command::Open{choice.source}) : bind_({choice});
        });
    };
    finding_.start(look, [this](const Diagnostics& faults) { store_.reportError(faults); });
}

void Navigator::apply(const command::OpenStartPage& /*command*/) {
    find(loader::startPage, false);
}

void Navigator::apply(const command::OpenEntry& command) {
    const State& state = store_.state();
    const bool isOpen = command.index == (steppingTo_ ? steppingTo_ : state.listIndex) && !state.exercise;
    if (command.index >= state.listing.size() || isOpen) return;
    steppingTo_ = command.index;
    find([shader = state.listing[command.index].path] { return loader::ResolvedPath{shader}; }, false);
}

void Navigator::apply(const command::Step& command) {
    if (const std::optional<size_t> index = store_.state().listIndex)
        apply(command::OpenEntry{steppingTo_.value_or(*index) + static_cast<size_t>(command.by)});
}

void Navigator::apply(const command::NewSketch& command) {
    const auto write = [command] {
        return loader::ResolvedPath{command.sample.empty() ? loader::sketchFromText(command.text)
                                                           : loader::sketchFromSample(command.sample)};
    };
    find(write, false);
}

}  // namespace raytoy::workspace
