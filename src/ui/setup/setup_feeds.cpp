#include "ui/setup/setup_feeds.h"

#include <algorithm>

#include "ui/setup/setup_rows.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

constexpr std::string_view noFeedLabel = "none (a control)";

struct FeedLine {
    std::string uniform;
    /// Unknown if the shader does not use the uniform, or has not built.
    std::optional<glsl::Type> type;
    std::string source;
};

std::vector<FeedLine> feedLines(const State& state, const std::string& added) {
    std::vector<FeedLine> lines;
    for (const FeedInUse& feed : state.host.feeds)
        lines.push_back({feed.uniform, feed.type, std::string(feedName(feed.feed))});
    const auto lineFor = [&](const std::string& uniform) -> FeedLine& {
        const auto known = std::ranges::find(lines, uniform, &FeedLine::uniform);
        if (known != lines.end()) return *known;
        const Control* control = findControl(state.controls, uniform);
        return lines.emplace_back(
            FeedLine{uniform, control ? std::optional(control->type) : std::nullopt, std::string(noFeed)});
    };
    for (const auto& [uniform, source] : state.wiring.feeds) lineFor(uniform).source = source;
    if (findControl(state.controls, added)) lineFor(added);
    // A row must not jump when its choice changes.
    std::ranges::sort(lines, naturalLess, &FeedLine::uniform);
    return lines;
}

void drawFeedLine(const FeedLine& line, Wiring& wiring) {
    std::vector<std::string> sources = feedNames(line.type);
    sources.emplace(sources.begin(), noFeedLabel);
    ImGui::PushID(line.uniform.c_str());
    setupLabel(line.uniform);
    if (const auto picked =
            pickFrom("feed", line.source == noFeed ? noFeedLabel : std::string_view(line.source), sources))
        wiring.feeds[line.uniform] = *picked == 0 ? std::string(noFeed) : sources[*picked];
    if (undoButton(wiring.feeds.contains(line.uniform))) wiring.feeds.erase(line.uniform);
    ImGui::PopID();
}

}  // namespace

void SetupFeeds::draw(const State& state, Wiring& wiring) {
    if (state.wiring.feeds.contains(added_)) added_.clear();
    const std::vector<FeedLine> lines = feedLines(state, added_);
    std::vector<std::string> plain;
    for (const Control& control : state.controls) {
        const bool hasLine = std::ranges::count(lines, control.name, &FeedLine::uniform) > 0;
        if (!hasLine && control.kind != ControlKind::Camera && !feedNames(control.type).empty())
            plain.push_back(control.name);
    }
    if (lines.empty() && plain.empty()) return;
    sectionTitle("Fed uniforms");
    ImGui::PushID("feeds");
    for (const FeedLine& line : lines) drawFeedLine(line, wiring);
    if (!plain.empty()) {
        setupLabel("");
        if (const auto picked = pickFrom("add", "Feed a control…", plain)) added_ = plain[*picked];
    }
    ImGui::PopID();
}

}  // namespace raytoy::ui
