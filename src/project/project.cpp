#include "project/project.h"

#include <algorithm>

namespace raytoy {

const Input* Pass::input(std::string_view uniform) const {
    const auto found = std::ranges::find(inputs, uniform, &Input::uniform);
    return found == inputs.end() ? nullptr : &*found;
}

glsl::Scalar scalarOfImageFormat(std::string_view format) {
    return format.ends_with("ui")  ? glsl::Scalar::Uint
           : format.ends_with('i') ? glsl::Scalar::Int
                                   : glsl::Scalar::Float;
}

void bindInput(std::vector<Input>& inputs, Input input) {
    std::erase_if(inputs, [&](const Input& each) { return each.uniform == input.uniform; });
    inputs.push_back(std::move(input));
}

bool Project::readsKeyboard() const {
    return std::ranges::any_of(passes, [](const Pass& pass) {
        return std::ranges::any_of(
            pass.inputs, [](const Input& input) { return std::holds_alternative<Keyboard>(input.source); });
    });
}

const Pass* Project::soundPass() const {
    const auto found = std::ranges::find_if(passes, &Pass::sound);
    return found == passes.end() ? nullptr : &*found;
}

std::vector<const Media*> Project::media() const {
    std::vector<const Media*> all;
    for (const Pass& pass : passes) {
        for (const Input& input : pass.inputs) {
            if (const auto* each = std::get_if<Media>(&input.source)) all.push_back(each);
        }
    }
    return all;
}

sound::Tracks Project::audibleTracks() const {
    sound::Tracks tracks;
    if (track) tracks.push_back(track);
    for (const Media* each : media()) {
        if (each->track && std::ranges::count(tracks, each->track) == 0) tracks.push_back(each->track);
    }
    return tracks;
}

std::shared_ptr<const sound::Track> Project::leadingTrack() const {
    const sound::Tracks tracks = audibleTracks();
    return tracks.empty() ? nullptr : tracks.front();
}

}  // namespace raytoy
