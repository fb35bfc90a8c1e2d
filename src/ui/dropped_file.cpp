#include "ui/dropped_file.h"

#include <fmt/format.h>

#include "model/wiring_layers.h"

namespace raytoy::ui {
namespace {

/// Zero for an input that a picture must not replace.
int needForPicture(const Input& input) {
    const auto* media = std::get_if<Media>(&input.source);
    if (!media) return std::holds_alternative<Unbound>(input.source) ? 2 : 0;
    if (media->kind != TextureKind::Plane || media->content == MediaKind::Sound ||
        media->placeholder == Placeholder::Transparent)
        return 0;
    if (input.guessed) return media->placeholder == Placeholder::SecondTestPicture ? 4 : 5;
    return media->takesCamera() ? 6 : media->content == MediaKind::Video ? 3 : 1;
}

}  // namespace

Command choiceOfTrack(const Path& file, const State& state) {
    return command::SetWiring{overlaid(state.wiring, {.audio = file})};
}

Command commandForDrop(const Path& path, const State& state) {
    const FileFormat* format = fileFormatOf(path);
    if (!format || !state.project) return command::Open{toUtf8(path)};
    if (format->kind == MediaKind::Sound) return choiceOfTrack(path, state);
    ChannelChoice best;
    int greatest = 0;
    for (const Pass& pass : state.project->passes) {
        for (const Input& input : pass.inputs) {
            if (pass.sound || needForPicture(input) <= greatest) continue;
            greatest = needForPicture(input);
            best = {&pass == &state.project->passes.back() ? "" : pass.name, input.uniform, toUtf8(path)};
        }
    }
    if (endingOf(path) == ".png")
        return greatest > 0 ? Command(command::TakePng{best}) : command::Open{toUtf8(path)};
    if (greatest > 0) return command::BindChannel{best};
    return command::Notify{fmt::format("{}: this shader has no channel for {}", toUtf8(path.filename()),
                                       format->kind == MediaKind::Video ? "a video" : "an image"),
                           true};
}

}  // namespace raytoy::ui
