#include "ui/dropped_file.h"

#include "model/wiring_layers.h"

namespace raytoy::ui {
namespace {

/// Zero for an input that a video must not replace.
int needForVideo(const Input& input) {
    const auto* media = std::get_if<Media>(&input.source);
    if (!media) return std::holds_alternative<Unbound>(input.source) ? 2 : 0;
    if (media->kind != TextureKind::Plane || media->content == MediaKind::Sound) return 0;
    return media->content == MediaKind::Video ? 4 : input.guessed ? 3 : 1;
}

}  // namespace

Command choiceOfTrack(const Path& file, const State& state) {
    return command::SetWiring{overlaid(state.wiring, {.audio = file})};
}

Command commandForDrop(const Path& path, const State& state) {
    const FileFormat* format = fileFormatOf(path);
    if (!format || format->kind == MediaKind::Still || !state.project) return command::Open{toUtf8(path)};
    if (format->kind == MediaKind::Sound) return choiceOfTrack(path, state);
    Command best =
        command::Notify{toUtf8(path.filename()) + ": this shader has no channel for a video", true};
    int greatest = 0;
    for (const Pass& pass : state.project->passes) {
        for (const Input& input : pass.inputs) {
            if (pass.sound || needForVideo(input) <= greatest) continue;
            greatest = needForVideo(input);
            best = command::BindChannel{
                {&pass == &state.project->passes.back() ? "" : pass.name, input.uniform, toUtf8(path)}};
        }
    }
    return best;
}

}  // namespace raytoy::ui
