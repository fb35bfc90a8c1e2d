#include "ui/lesson/track.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

constexpr Track tracks[] = {
    {"raytrace", "Ray tracing", "From one ray to mirrors that reflect each other at sunset."},
    {"raymarch", "Ray marching", "From a pixel's position to endless worlds, made of distances alone."},
    {"lighting", "Lighting", "From a grey ball to a sunlit arcade, one light at a time."},
};

}  // namespace

Track trackNamed(std::string_view group) {
    const auto* found = std::ranges::find(tracks, group, &Track::group);
    return found == std::end(tracks) ? Track{group, group} : *found;
}

std::pair<size_t, size_t> trackAround(const Listing& steps, size_t index) {
    size_t first = index;
    size_t end = index;
    while (first > 0 && steps[first - 1].group == steps[index].group) --first;
    while (end < steps.size() && steps[end].group == steps[index].group) ++end;
    return {first, end};
}

std::vector<const Exercise*> exercisesOf(const State& state, const std::string& step) {
    std::vector<const Exercise*> own;
    if (!state.exercises) return own;
    for (const Exercise& each : *state.exercises) {
        if (each.stepId == step) own.push_back(&each);
    }
    return own;
}

std::pair<size_t, size_t> solvedIn(const State& state, const std::string& step) {
    const std::vector<const Exercise*> all = exercisesOf(state, step);
    return {
        std::ranges::count_if(all, [&](const Exercise* each) { return state.progress.of(each->id).solved; }),
        all.size()};
}

void drawTrackStrip(const State& state, float width, Commands& commands) {
    if (!state.listIndex) return ImGui::Dummy({width, ImGui::GetFrameHeight()});
    const auto [first, end] = trackAround(state.listing, *state.listIndex);
    const std::string place = fmt::format("{} {} of {}", trackNamed(state.listing[first].group).title,
                                          *state.listIndex - first + 1, end - first);
    const float labelWidth = std::min(px(140), width);
    fittedLabel(place, labelWidth, color::dim);
    nameWidget(place);
    const ImVec2 size = {std::max(1.F, std::floor((width - labelWidth) / static_cast<float>(end - first))),
                         ImGui::GetFrameHeight()};
    for (size_t index = first; index < end; ++index) {
        const ListEntry& step = state.listing[index];
        ImGui::SameLine(0, 0);
        const ImVec2 corner = offset(ImGui::GetCursorScreenPos(), px(2), std::floor(size.y / 2) - px(4));
        if (ImGui::InvisibleButton(step.id.c_str(), size)) commands.emplace_back(command::OpenEntry{index});
        nameWidget(step.id);
        const auto [solved, count] = solvedIn(state, step.id);
        tooltip(fmt::format("{}\n{} of {} solved", step.title, solved, count));
        const ImVec2 mark = {size.x - px(4), px(8)};
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(corner, offset(corner, mark.x, mark.y),
                           ImGui::IsItemHovered() ? color::faint : color::hovered);
        if (solved > 0)
            list.AddRectFilled(
                corner,
                offset(corner, mark.x * static_cast<float>(solved) / static_cast<float>(count), mark.y),
                color::good);
        if (index == *state.listIndex)
            drawOutline(corner, offset(corner, mark.x, mark.y), color::bright, px(1));
    }
}

}  // namespace raytoy::ui
