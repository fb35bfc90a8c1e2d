#include "ui/source/source_tab.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/frame_request.h"
#include "ui/source/source_text.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

/// By Syntax.
constexpr std::array<ImU32, 7> syntaxColors = {
    color::text,          color::rgb(0x8792A2), color::rgb(0xC99BF0), color::rgb(0x6CCBD6),
    color::rgb(0xF0B27A), color::rgb(0xE58FB0), color::rgb(0x8DBDF8)};

float sourceLineHeight() {
    return ImGui::GetFontSize() + px(3);
}

std::string shortNameOf(const glsl::SourceFile& file, const State& state) {
    if (file.path.empty()) return file.name;
    const std::optional<Path> inside =
        state.project ? pathInside(file.path, state.project->folder) : std::nullopt;
    return toUtf8(inside.value_or(file.path.parent_path().filename() / file.path.filename()));
}

/// The file that the picture's fragment shader ends in.
const glsl::SourceFile& mainFileOf(const State& state) {
    if (state.project) {
        const glsl::Tokens& tokens = state.project->passes.back().fragment.tokens;
        const auto last = std::find_if(tokens.rbegin(), tokens.rend(),
                                       [](const glsl::Token& token) { return token.file != glsl::noFile; });
        if (last != tokens.rend()) {
            if (const auto* file = state.sources->find(state.project->sources->locationOf(*last).file))
                return *file;
        }
    }
    return state.sources->files().front();
}

const Diagnostic* diagnosticOn(const Diagnostics& diagnostics, const std::string& file, int line) {
    const auto found = std::ranges::find_if(diagnostics, [&](const Diagnostic& each) {
        return each.place.line == line && each.place.file == file;
    });
    return found == diagnostics.end() ? nullptr : &*found;
}

}  // namespace

void SourceTab::follow(const State& state) {
    const auto error = std::ranges::find(state.diagnostics, Severity::Error, &Diagnostic::severity);
    const SourceLocation errorPlace = error == state.diagnostics.end() ? SourceLocation{} : error->place;
    const bool isNewError = std::exchange(lastError_, errorPlace) != errorPlace && errorPlace.line > 0;
    if (sources_ == state.sources && previousStep_ == state.previousStepSources && !isNewError) return;

    const bool isNewShader = sources_ != state.sources && std::exchange(shader_, state.path) != state.path;
    const bool isNewDiff = previousStep_ != state.previousStepSources;
    const glsl::SourceFile* same = file_ && !isNewShader ? state.sources->find(file_->name) : nullptr;
    const glsl::SourceFile* faulty = isNewError ? state.sources->find(errorPlace.file) : nullptr;
    const std::optional<int> pending = scrollToLine_;
    sources_ = state.sources;
    previousStep_ = state.previousStepSources;
    show(faulty ? *faulty : same ? *same : mainFileOf(state));
    if (same && !isNewDiff) scrollToLine_ = pending;
    if (faulty) scrollToLine_ = errorPlace.line;
}

void SourceTab::show(const glsl::SourceFile& file) {
    file_ = &file;
    lines_ = splitLines(file.text);
    longestLine_ = 0;
    for (const std::string_view line : lines_) {
        longestLine_ =
            std::max(longestLine_, line.size() + 3 * static_cast<size_t>(std::ranges::count(line, '\t')));
    }
    diff_.reset();
    scrollToLine_ = 1;
    if (!previousStep_ || file.path.empty()) return;
    for (const glsl::SourceFile& before : previousStep_->files()) {
        if (before.path.filename() == file.path.filename()) diff_.emplace(before.text, file.text);
    }
}

void SourceTab::drawFileBar(const State& state, Commands& commands) {
    ImGui::SetNextItemWidth(std::min(px(220), ImGui::GetContentRegionAvail().x - px(40)));
    if (beginChoice("file", shortNameOf(*file_, state))) {
        for (const glsl::SourceFile& file : sources_->files()) {
            if (listRow(file.id, shortNameOf(file, state), &file == file_)) show(file);
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (iconButton("undo", Icon::Reset, "Undo the last number changed here (Ctrl+Z)", state.canUndoEdit))
        commands.emplace_back(command::UndoEdit{});
    ImGui::SameLine();
    fittedLabel(diff_ ? "Green lines are new in this step" : "Drag a number, or right-click to watch",
                std::max(1.F, ImGui::GetContentRegionAvail().x), color::dim);
}

std::optional<size_t> SourceTab::drawLine(const State& state, int number, float gutter) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float right = ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
    const ImVec2 end = {right, corner.y + sourceLineHeight()};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Diagnostic* fault = diagnosticOn(state.diagnostics, file_->name, number);
    const bool failed = fault && fault->severity == Severity::Error;
    if (failed || (diff_ && diff_->isNew(number)))
        list.AddRectFilled(corner, end, failed ? color::errorFill : color::goodFill);
    const bool watched = std::ranges::any_of(state.inspectRequest.watches, [&](const Watch& watch) {
        return watch.line == number && watch.file == file_->name;
    });
    const std::string digits = std::to_string(number);
    drawText(offset(corner, gutter - px(10) - textWidth(digits), px(1)),
             failed    ? color::error
             : fault   ? color::warning
             : watched ? color::accent
                       : color::faint,
             digits);

    nameWidget("line " + digits, {corner, {right - corner.x, sourceLineHeight()}});
    std::optional<size_t> hovered;
    ImVec2 at = offset(corner, gutter, px(1));
    for (const Piece& piece : piecesOf(*file_, lines_[static_cast<size_t>(number - 1)], number)) {
        if (at.x > right) break;
        const float width = textWidth(piece.text);
        drawText(at, syntaxColors.at(static_cast<size_t>(piece.syntax)), piece.text);
        nameWidget(piece.text, {{at.x, corner.y}, {width, sourceLineHeight()}});
        if (ImGui::IsMouseHoveringRect({at.x, corner.y}, {at.x + width, end.y})) hovered = piece.token;
        const auto rgb = piece.token ? colorAt(file_->lexed.tokens, *piece.token) : std::nullopt;
        if (rgb && std::ranges::max(*rgb) <= 1) {
            const ImColor swatch(static_cast<float>((*rgb)[0]), static_cast<float>((*rgb)[1]),
                                 static_cast<float>((*rgb)[2]));
            list.AddRectFilled({at.x, end.y - px(3)}, {at.x + width, end.y}, swatch);
        }
        at.x += width;
    }
    if (fault) drawText(offset(at, px(16), 0), failed ? color::error : color::warning, fault->message);
    return hovered;
}

bool SourceTab::drawLines(const State& state, Commands& commands) {
    const FontScope font(Font::Code);
    const float lineHeight = sourceLineHeight();
    const int count = static_cast<int>(lines_.size());
    const float gutter = textWidth(std::to_string(std::max(count, 10))) + px(16);
    const ImVec2 size = {gutter + static_cast<float>(longestLine_ + 1) * textWidth("0"),
                         static_cast<float>(count) * lineHeight};
    ImGui::SetNextWindowContentSize(size);
    ImGui::BeginChild("text", {}, {}, ImGuiWindowFlags_HorizontalScrollbar);
    if (const auto line = std::exchange(scrollToLine_, std::nullopt)) {
        ImGui::SetScrollY(
            std::max(0.F, static_cast<float>(*line) * lineHeight - ImGui::GetWindowHeight() / 2));
        requestFrameIn(0);
    }
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const int first = static_cast<int>(ImGui::GetScrollY() / lineHeight) + 1;
    const int last = std::min(count, first + static_cast<int>(ImGui::GetWindowHeight() / lineHeight) + 1);
    std::optional<size_t> token;
    for (int number = first; number <= last; ++number) {
        ImGui::SetCursorScreenPos(offset(origin, 0, static_cast<float>(number - 1) * lineHeight));
        if (const auto hovered = drawLine(state, number, gutter)) token = hovered;
    }

    ImGui::SetCursorScreenPos(origin);
    ImGui::InvisibleButton("lines", {std::max(size.x, ImGui::GetWindowWidth()), std::max(size.y, 1.F)});
    std::optional<SourceSpot> spot;
    if (ImGui::IsItemHovered())
        spot = {static_cast<int>((ImGui::GetMousePos().y - origin.y) / lineHeight) + 1, token};
    const bool watched = gestures_.take(state, *file_, spot, commands);
    ImGui::EndChild();
    return watched;
}

bool SourceTab::draw(const State& state, Commands& commands) {
    if (!state.sources || state.sources->files().empty()) return false;
    follow(state);
    drawFileBar(state, commands);
    return drawLines(state, commands);
}

}  // namespace raytoy::ui
