#include "ui/panel/steps_tab.h"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "ui/lesson/track.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

bool drawEntry(const State& state, size_t index, ImVec2 size) {
    const ListEntry& entry = state.listing[index];
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushID(static_cast<int>(index));
    const bool chosen = ImGui::InvisibleButton("entry", size);
    ImGui::PopID();
    nameWidget(entry.title);
    const bool current = state.listIndex == index;
    if (current || ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled(corner, offset(corner, size.x, size.y),
                                                  current ? color::accentFill : color::field, px(4));
    }
    const auto thumbnail = state.thumbnails.find(index);
    drawThumbnail(thumbnail == state.thumbnails.end() ? TextureView{} : thumbnail->second,
                  offset(corner, px(4), px(4)), {px(80), size.y - px(8)});

    const float room = size.x - px(100);
    if (textWidth(entry.id) > room || textWidth(entry.title) > room) tooltip(entry.title + "\n" + entry.id);
    const auto [solved, count] =
        state.lesson.empty() ? std::pair<size_t, size_t>() : solvedIn(state, entry.id);
    drawText(
        offset(corner, px(94), px(28)),
        count > 0 && solved == count ? color::good
        : current                    ? color::text
                                     : color::dim,
        fitted(count > 0 ? fmt::format("{}  ·  {} of {} solved", entry.id, solved, count) : entry.id, room));
    const FontScope font(Font::Strong);
    drawText(offset(corner, px(94), px(9)), color::text, fitted(entry.title, room));
    return chosen;
}

/// Whether the entry's title or path has each of the words, in any letter case.
bool matchesSearch(const ListEntry& entry, const std::vector<std::string_view>& words) {
    const std::string text = lowerCase(entry.title + " " + entry.id);
    return std::ranges::all_of(words, [&](std::string_view word) { return text.find(word) != text.npos; });
}

}  // namespace

std::vector<size_t> StepsTab::draw(const State& state, Commands& commands) {
    if (state.listing.empty()) {
        paragraph("Other shaders in the same folder are listed here. This one has none beside it.",
                  color::dim);
        if (ImGui::Button("Open the tutorial")) commands.emplace_back(command::Open{});
        return {};
    }
    constexpr size_t fewestToSearch = 8;
    if (state.listing.size() < fewestToSearch || !state.lesson.empty()) {
        search_.clear();
        return drawMatches(state, commands);
    }
    const std::string before = search_;
    ImGui::SetNextItemWidth(-1);
    textField("search", search_, fmt::format("Search {} shaders", state.listing.size()).c_str());
    ImGui::BeginChild("matches");
    if (search_ != before) ImGui::SetScrollY(0);
    if (search_.empty() && !before.empty()) followed_.reset();
    std::vector<size_t> inSight = drawMatches(state, commands);
    if (inSight.empty() && !search_.empty()) paragraph("No shader's name has those words.", color::dim);
    ImGui::EndChild();
    return inSight;
}

std::vector<size_t> StepsTab::drawMatches(const State& state, Commands& commands) {
    std::vector<size_t> inSight;
    const std::string search = lowerCase(search_);
    const std::vector<std::string_view> words = split(search, ' ');
    std::string_view lastGroup;
    const ImVec2 size = {ImGui::GetContentRegionAvail().x, px(53)};
    const float top = ImGui::GetScrollY();
    const float bottom = top + ImGui::GetWindowHeight();
    float y = ImGui::GetCursorPosY();
    for (size_t index = 0; index < state.listing.size(); ++index) {
        if (!search.empty() && !matchesSearch(state.listing[index], words)) continue;
        const std::string& group = state.listing[index].group;
        if (std::exchange(lastGroup, group) != group && !group.empty()) {
            ImGui::SetCursorPosY(y);
            if (y + size.y > top && y < bottom)
                sectionTitle(state.lesson.empty() ? group : trackNamed(group).title);
            y += ImGui::GetFrameHeight() + px(2);
        }
        if (state.listIndex == index && followed_ != index && (y < top || y + size.y > bottom)) {
            ImGui::SetScrollY(y - (bottom - top - size.y) / 2);
        }
        const float own = std::exchange(y, y + size.y + px(2));
        if (own + size.y < top || own > bottom) continue;
        inSight.push_back(index);
        ImGui::SetCursorPosY(own);
        if (drawEntry(state, index, size)) commands.emplace_back(command::OpenEntry{index});
    }
    // Scrolling reaches only as far as the last frame's contents.
    if (!ImGui::IsWindowAppearing()) followed_ = state.listIndex;
    ImGui::SetCursorPosY(y);
    ImGui::Dummy({});
    return inSight;
}

}  // namespace raytoy::ui
