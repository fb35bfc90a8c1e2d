#include "ui/source/text_view.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "editing/motion.h"
#include "glsl/assist/literal_edit.h"
#include "ui/imgui_compat.h"
#include "ui/source/source_text.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

/// By Syntax.
constexpr std::array<ImU32, 7> syntaxColors = {
    color::text,          color::rgb(0x8792A2), color::rgb(0xC99BF0), color::rgb(0x6CCBD6),
    color::rgb(0xF0B27A), color::rgb(0xE58FB0), color::rgb(0x8DBDF8)};
constexpr ImU32 matchFill = color::rgb(0x5A4A22);
constexpr ImU32 groundOverPicture = color::rgb(0x0B0D10, 205);

/// Room after the longest line, for the notes.
constexpr size_t spareColumns = 48;

size_t widestLineOf(const editing::TextBuffer& buffer) {
    size_t widest = 0;
    for (size_t line = 0; line < buffer.lines().count(); ++line) {
        // No byte takes more than the four cells of a tab.
        if (4 * buffer.line(line).size() > widest)
            widest = std::max(widest, editing::columnsOf(buffer.line(line)));
    }
    return widest;
}

void drawWave(ImVec2 start, float width, ImU32 color) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const int steps = static_cast<int>(std::min(width, ImGui::GetIO().DisplaySize.x * 4) / px(2));
    for (int step = 0; step <= steps; ++step)
        list.PathLineTo(offset(start, static_cast<float>(step) * px(2), step % 2 == 0 ? -px(1) : -px(3)));
    compat::strokePath(list, color, px(1), false);
}

}  // namespace

void TextView::scrollToCursor(OpenFile& file) const {
    const size_t cursor = file.buffer.selection().cursor;
    const auto line = static_cast<float>(file.buffer.lines().lineOf(cursor));
    const auto column = static_cast<float>(editing::columnOf(file.buffer, cursor) + gutter_);
    const float margin = room_.y > 8 ? 2 : 0;
    ImVec2& scroll = file.scroll;
    if (line < scroll.y - 3 || line > scroll.y + room_.y + 3) scroll.y = std::floor(line - room_.y / 2);
    scroll.y = std::max(0.F, std::min(line - margin, std::max(scroll.y, line + 1 + margin - room_.y)));
    if (column + 4 < room_.x) scroll.x = 0;
    scroll.x = std::max(0.F, std::min(column - 8, std::max(scroll.x, column + 4 - room_.x)));
}

void TextView::begin(OpenFile& file, float height) {
    const editing::TextBuffer& buffer = file.buffer;
    const ImVec2 cell = TextGrid().cell;
    if (std::exchange(measured_, {&file, buffer.revision()}) != measured_) widest_ = widestLineOf(buffer);
    gutter_ = std::to_string(std::max<size_t>(buffer.lines().count(), 100)).size() + 2;
    const float bar = ImGui::GetStyle().ScrollbarSize;
    room_ = {(ImGui::GetContentRegionAvail().x - bar) / cell.x, (height - bar) / cell.y};
    const bool reveals = std::exchange(reveals_, false);
    if (reveals) scrollToCursor(file);
    const ImVec2 size = {static_cast<float>(gutter_ + widest_ + spareColumns) * cell.x,
                         (static_cast<float>(buffer.lines().count()) + 3) * cell.y};
    const bool isOtherText = std::exchange(scrolled_, &file) != &file;
    const bool isOtherWindow = std::exchange(window_, ImGui::GetID("text")) != window_;
    if (reveals || isOtherText || isOtherWindow || !grid_ || grid_->cell.y != cell.y)
        compat::setNextScroll({file.scroll.x * cell.x, file.scroll.y * cell.y});
    ImGui::SetNextWindowContentSize(size);
    // Ctrl and the wheel zoom.
    ImGui::BeginChild("text", {0, height}, {},
                      ImGuiWindowFlags_AlwaysHorizontalScrollbar | ImGuiWindowFlags_AlwaysVerticalScrollbar);
    file.scroll = {ImGui::GetScrollX() / cell.x, ImGui::GetScrollY() / cell.y};
    firstLine_ = std::min(static_cast<size_t>(file.scroll.y), buffer.lines().count() - 1);
    grid_ = TextGrid(offset(ImGui::GetCursorScreenPos(), static_cast<float>(gutter_) * cell.x, 0));
    ImGui::InvisibleButton("lines",
                           {std::max(size.x, room_.x * cell.x), std::max({size.y, height - bar, 1.F})});
}

TextSpot TextView::spotAt(const OpenFile& file, ImVec2 point) const {
    if (!grid_) return {};
    const editing::TextBuffer& buffer = file.buffer;
    const double row = std::floor((point.y - grid_->origin.y) / grid_->cell.y);
    const double column = (point.x - grid_->origin.x) / grid_->cell.x;
    if (row < 0) return {buffer.lines().begin(0)};
    if (row >= static_cast<double>(buffer.lines().count())) return {buffer.text().size()};
    const auto line = static_cast<size_t>(row);
    TextSpot spot{editing::offsetAtColumn(buffer, line, column), {}, column < -1};
    const size_t letter = editing::offsetAtColumn(buffer, line, column - 0.5);
    const size_t after = glsl::tokensBefore({&buffer.file(), letter + 1});
    if (column < 0 || letter == buffer.lines().end(line) || after == 0) return spot;
    const std::string_view token = buffer.file().lexed.tokens[after - 1].text;
    if (glsl::offsetIn(buffer.file(), token).value_or(0) + token.size() > letter) spot.token = after - 1;
    return spot;
}

ImVec2 TextView::cornerOf(const OpenFile& file, size_t offset) const {
    return grid_ ? grid_->cornerOf(editing::columnOf(file.buffer, offset), file.buffer.lines().lineOf(offset))
                 : ImVec2();
}

void TextView::drawGround(const OpenFile& file, size_t line, const Look& look) const {
    const editing::TextBuffer& buffer = file.buffer;
    const TextGrid& grid = grid_.value();
    const size_t begin = buffer.lines().begin(line);
    const size_t end = buffer.lines().end(line);
    const editing::Selection selection = buffer.selection();
    const auto note = look.notes.find(line);
    const Diagnostic* fault = note == look.notes.end() ? nullptr : note->second.fault;
    const bool failed = fault && fault->severity == Severity::Error;
    const bool hasCursor = look.hasFocus && selection.cursor >= begin && selection.cursor <= end;

    const ImVec2 corner = {ImGui::GetWindowPos().x, grid.cornerOf(0, line).y};
    ImVec2 farCorner = {corner.x + ImGui::GetWindowWidth(), corner.y + grid.cell.y};
    nameWidget("line " + std::to_string(line + 1), {corner, {ImGui::GetWindowWidth(), grid.cell.y}});
    ImU32 ground = failed                                                      ? color::errorFill
                   : look.diff && look.diff->isNew(static_cast<int>(line) + 1) ? color::goodFill
                   : hasCursor                                                 ? color::raised
                                                                               : 0;
    if (look.overPicture && ground == 0) {
        const size_t noted = note == look.notes.end()
                                 ? 0
                                 : note->second.values.size() + (fault ? fault->message.size() : 0) + 6;
        farCorner.x = grid.cornerOf(editing::columnsOf(buffer.line(line)) + noted + 1, line).x;
        ground = groundOverPicture;
    }
    ImGui::GetWindowDrawList()->AddRectFilled(corner, farCorner, ground);

    const auto fillBytes = [&](size_t from, size_t to, ImU32 fill) {
        if (from > end || to <= begin || from == to) return;
        grid.fill(editing::columnOf(buffer, std::max(from, begin)),
                  editing::columnOf(buffer, std::min(to, end)) + (to > end ? 1 : 0), line, fill);
    };
    // A minified line may have thousands of matches, most of them out of sight.
    constexpr int mostOnLine = 200;
    auto match = std::ranges::lower_bound(look.matches, begin);
    for (int count = 0; match != look.matches.end() && *match < end && count < mostOnLine; ++match, ++count)
        fillBytes(*match, *match + look.matchLength, matchFill);
    fillBytes(selection.begin(), selection.end(), color::accentFill);

    const std::string digits = std::to_string(line + 1);
    const bool isWatched = note != look.notes.end() && note->second.isWatched;
    TextGrid(offset(grid.origin, -static_cast<float>(digits.size() + 2) * grid.cell.x + px(4), 0))
        .draw(digits, 0, line,
              failed      ? color::error
              : fault     ? color::warning
              : isWatched ? color::accent
              : hasCursor ? color::dim
                          : color::faint);
}

size_t TextView::drawCode(const OpenFile& file, size_t line) const {
    const TextGrid& grid = grid_.value();
    const glsl::SourceFile& lexed = file.buffer.file();
    size_t column = 0;
    for (const Piece& piece : piecesOf(lexed, file.buffer.line(line), static_cast<int>(line) + 1)) {
        const size_t start = column;
        column = grid.draw(piece.text, column, line, syntaxColors.at(static_cast<size_t>(piece.syntax)));
        if (column == start) break;
        const Box box = {grid.cornerOf(start, line),
                         {static_cast<float>(column - start) * grid.cell.x, grid.cell.y}};
        nameWidget(piece.text, box);
        const auto rgb = piece.token ? glsl::colorAt(lexed.lexed.tokens, *piece.token) : std::nullopt;
        if (!rgb || std::ranges::max(*rgb) > 1) continue;
        const ImColor swatch(static_cast<float>((*rgb)[0]), static_cast<float>((*rgb)[1]),
                             static_cast<float>((*rgb)[2]));
        ImGui::GetWindowDrawList()->AddRectFilled({box.corner.x, box.end().y - px(3)}, box.end(), swatch);
    }
    return column;
}

void TextView::drawNote(const OpenFile& file, size_t line, size_t columns, const LineNote& note) const {
    const TextGrid& grid = grid_.value();
    if (note.fault) {
        const ImU32 ink = note.fault->severity == Severity::Error ? color::error : color::warning;
        const size_t begin = editing::columnOf(file.buffer, note.marked.begin());
        const size_t end = std::max(begin + 1, editing::columnOf(file.buffer, note.marked.end()));
        drawWave(grid.cornerOf(begin, line + 1), static_cast<float>(end - begin) * grid.cell.x, ink);
        grid.draw(note.fault->message, columns + 2, line, ink);
        return;
    }
    if (note.values.empty()) return;
    // Values stay in sight: after a long line they cover its end.
    const size_t width = editing::columnsOf(note.values) + (note.color ? 3 : 0);
    const auto rightEdge =
        static_cast<size_t>(std::max(0.F, file.scroll.x + room_.x - static_cast<float>(gutter_)));
    const bool hasCursor = file.buffer.lines().lineOf(file.buffer.selection().cursor) == line;
    size_t column = columns + 2;
    if (!hasCursor)
        column = std::min(column, std::max(rightEdge / 2, rightEdge - std::min(rightEdge, width + 1)));
    grid.fill(column - std::min<size_t>(column, 1), std::max(columns, column + width) + 1, line,
              color::backdrop);
    if (column > 1 && column <= columns) {
        grid.fill(column - 2, column, line, color::backdrop);
        grid.draw("…", column - 2, line, color::bright);
    }
    if (note.color) {
        ImGui::GetWindowDrawList()->AddRectFilled(offset(grid.cornerOf(column, line), 0, px(3)),
                                                  offset(grid.cornerOf(column + 2, line + 1), 0, -px(3)),
                                                  ImColor(*note.color));
    }
    grid.draw(note.values, column + (note.color ? 3 : 0), line, color::good);
    nameWidget(note.values, {grid.cornerOf(column, line), grid.cell});
}

void TextView::draw(const OpenFile& file, const Look& look) const {
    const editing::TextBuffer& buffer = file.buffer;
    const size_t end = std::min(buffer.lines().count(), firstLine_ + static_cast<size_t>(pageLines()) + 2);
    for (size_t line = firstLine_; line < end; ++line) {
        drawGround(file, line, look);
        const size_t columns = drawCode(file, line);
        if (const auto note = look.notes.find(line); note != look.notes.end())
            drawNote(file, line, columns, note->second);
    }
    if (!look.hasFocus) return;
    const TextGrid& grid = grid_.value();
    const size_t cursor = buffer.selection().cursor;
    if (const auto brackets = editing::matchingBrackets(buffer, cursor)) {
        for (const size_t bracket : {brackets->first, brackets->second}) {
            const ImVec2 corner = cornerOf(file, bracket);
            drawOutline(offset(corner, 0, px(1)), offset(corner, grid.cell.x, grid.cell.y - px(1)),
                        color::dim, px(1));
        }
    }
    grid.drawCursor(editing::columnOf(buffer, cursor), buffer.lines().lineOf(cursor));
}

}  // namespace raytoy::ui
