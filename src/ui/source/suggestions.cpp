#include "ui/source/suggestions.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/frame_request.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

constexpr size_t rowsShown = 8;

/// By glsl::CompletionKind, as the text colours them.
constexpr std::array<ImU32, 6> completionColors = {color::text,          color::text,
                                                   color::rgb(0x8DBDF8), color::rgb(0x6CCBD6),
                                                   color::rgb(0xC99BF0), color::rgb(0xE58FB0)};

float wrappedHeight(std::string_view text, float width) {
    return text.empty() ? 0
                        : ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, width).y + px(6);
}

/// A box of this size near `corner`, moved to lie inside the window.
Box boxInWindow(ImVec2 corner, ImVec2 size) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    return {{std::max(0.F, std::min(corner.x, window.x - size.x)),
             std::max(0.F, std::min(corner.y, window.y - size.y))},
            size};
}

void drawSignature(const glsl::Signatures& signatures, ImVec2 cursor) {
    const glsl::CallSignature& form = signatures.forms[signatures.form];
    const FontScope font(Font::Code);
    const std::string others =
        signatures.forms.size() > 1 ? fmt::format("  +{}", signatures.forms.size() - 1) : "";
    const ImVec2 size = {textWidth(form.text) + textWidth(others) + px(20), ImGui::GetFontSize() + px(10)};
    const Box box = boxInWindow(offset(cursor, -size.x / 2, -size.y - px(2)), size);
    const Area area("signature", box, {.background = color::field, .behind = false, .ignoresPointer = true});
    nameWidget(form.text, box);
    const glsl::Range lit =
        signatures.argument < form.parameters.size() ? form.parameters[signatures.argument] : glsl::Range{};
    const std::string_view text = form.text;
    ImVec2 at = offset(box.corner, px(8), px(5));
    for (const auto& [part, ink] :
         {std::pair(text.substr(0, lit.begin), color::dim),
          std::pair(text.substr(lit.begin, lit.size()), color::bright),
          std::pair(text.substr(lit.end), color::dim), std::pair(std::string_view(others), color::faint)}) {
        drawText(at, ink, part);
        at.x += textWidth(part);
    }
}

}  // namespace

void Suggestions::start(const OpenFile& file, bool asked) {
    const std::string& text = file.buffer.text();
    const size_t cursor = file.buffer.selection().cursor;
    const char last = cursor > 0 ? text[cursor - 1] : ' ';
    if (asked || last == '(' || last == ',') callLine_ = file.buffer.lines().lineOf(cursor);
    const size_t start = glsl::wordStart(text, cursor);
    const bool opens = asked || start < cursor || last == '.' || last == '@' || last == '#';
    if (wordStart_ != start) listed_ = {};
    wasAsked_ = asked || start == cursor || (wasAsked_ && wordStart_ == start);
    wordStart_ = opens ? std::optional(start) : std::nullopt;
}

bool Suggestions::close() {
    const bool wasShown = !list_.empty();
    wordStart_.reset();
    callLine_.reset();
    list_.clear();
    return wasShown;
}

void Suggestions::update(const OpenFile& file, const State& state) {
    const editing::Selection selection = file.buffer.selection();
    if (callLine_ != file.buffer.lines().lineOf(selection.cursor)) callLine_.reset();
    const size_t start = glsl::wordStart(file.buffer.text(), selection.cursor);
    if (!selection.empty() || wordStart_ != start || (start == selection.cursor && !wasAsked_))
        wordStart_.reset();
    const glsl::SourceFile* analyzed = wordStart_ ? file.analyzedUpTo(state, start) : nullptr;
    if (!analyzed) {
        list_.clear();
        listed_ = {};
        return;
    }
    const std::string typed(file.buffer.slice(start, selection.cursor));
    const auto before = std::exchange(listed_, {state.analysis, typed});
    if (before == listed_) return;
    list_ = glsl::complete(*state.analysis, {analyzed, start}, typed);
    if (list_.size() == 1 && list_[0].word == typed) list_.clear();
    if (before.second != typed || !before.first || chosen_ >= list_.size()) chosen_ = 0;
}

void Suggestions::accept(OpenFile& file) {
    const size_t cursor = file.buffer.selection().cursor;
    file.buffer.apply({{wordStart_.value_or(cursor), cursor, list_[chosen_].word}});
    wordStart_.reset();
    list_.clear();
}

bool Suggestions::take(const platform::event::Key& keystroke, OpenFile& file) {
    namespace key = platform::key;
    if (list_.empty() || keystroke.chord || keystroke.shift || keystroke.alt) return false;
    // Enter means a new line after a word that is whole, after a mere likeness, and in a directive.
    const std::string& word = list_[chosen_].word;
    const bool inDirective =
        trim(file.buffer.line(file.buffer.lines().lineOf(file.buffer.selection().cursor))).starts_with('#');
    const bool isMeant =
        chosen_ > 0 || (word.starts_with(listed_.second) && word != listed_.second && !inDirective);
    if (keystroke.code == key::tab || (keystroke.code == key::enter && isMeant)) {
        accept(file);
        return true;
    }
    if (keystroke.code == key::left || keystroke.code == key::right) wordStart_.reset();
    if (keystroke.code != key::up && keystroke.code != key::down) return false;
    chosen_ = (chosen_ + (keystroke.code == key::up ? list_.size() - 1 : 1)) % list_.size();
    return true;
}

void Suggestions::drawList(OpenFile& file, const TextView& view) {
    const float width = px(440);
    const float row = px(21);
    const size_t rows = std::min(list_.size(), rowsShown);
    const std::string help = list_[chosen_].help;
    const float height = static_cast<float>(rows) * row + px(6) + wrappedHeight(help, width - px(16));
    const ImVec2 word = view.cornerOf(file, wordStart_.value_or(0));
    const bool fitsBelow = word.y + view.lineHeight() + height < ImGui::GetIO().DisplaySize.y;
    const Box box =
        boxInWindow(offset(word, -px(8), fitsBelow ? view.lineHeight() + px(1) : -height), {width, height});
    const Area area("completions", box,
                    {.background = color::field, .padding = {px(8), px(3)}, .behind = false});
    holdsPointer_ = ImGui::IsMouseHoveringRect(box.corner, box.end());
    const size_t first = std::min(chosen_ - std::min(chosen_, rowsShown / 2), list_.size() - rows);
    for (size_t index = first; index < first + rows; ++index) {
        const FontScope font(Font::Code);
        const glsl::Completion& each = list_[index];
        const ImVec2 corner = offset(box.corner, 0, px(3) + static_cast<float>(index - first) * row);
        ImGui::SetCursorScreenPos(corner);
        const bool clicked = ImGui::InvisibleButton(each.word.c_str(), {width, row});
        nameWidget("complete " + each.word);
        if (index == chosen_ || ImGui::IsItemHovered())
            ImGui::GetWindowDrawList()->AddRectFilled(corner, offset(corner, width, row),
                                                      index == chosen_ ? color::accentFill : color::hovered);
        drawText(offset(corner, px(8), px(2)), completionColors.at(static_cast<size_t>(each.kind)),
                 each.word);
        const std::string detail = fitted(each.detail, width - textWidth(each.word) - px(36));
        drawText(offset(corner, width - px(8) - textWidth(detail), px(2)), color::dim, detail);
        if (!clicked) continue;
        chosen_ = index;
        return accept(file);
    }
    if (help.empty()) return;
    ImGui::SetCursorScreenPos(offset(box.corner, px(8), static_cast<float>(rows) * row + px(6)));
    paragraph(help);
}

void Suggestions::draw(OpenFile& file, const State& state, const TextView& view) {
    const size_t cursor = file.buffer.selection().cursor;
    if (callLine_ && state.analysis) {
        if (const auto signatures = glsl::signaturesAt(*state.analysis, {&file.buffer.file(), cursor}))
            drawSignature(*signatures, view.cornerOf(file, cursor));
    }
    holdsPointer_ = false;
    if (!list_.empty()) drawList(file, view);
}

void Suggestions::drawHover(const OpenFile& file, const State& state, const LineNotes& notes,
                            const std::optional<TextSpot>& spot) {
    constexpr double delay = 0.45;
    const std::optional<size_t> token =
        spot && !ImGui::IsAnyMouseDown() && list_.empty() ? spot->token : std::nullopt;
    const ImVec2 moved = ImGui::GetIO().MouseDelta;
    if (std::exchange(hovered_, token) != token) {
        // Text that moves under a resting pointer asks for no help.
        hoveredSince_ = moved.x != 0 || moved.y != 0 ? ImGui::GetTime() : HUGE_VAL;
        hover_.reset();
    }
    const glsl::SourceFile* analyzed = token ? file.analyzed(state) : nullptr;
    if (token && !analyzed) hoveredSince_ = state.analysis ? HUGE_VAL : hoveredSince_;
    if (!analyzed || hoveredSince_ == HUGE_VAL) return;
    if (ImGui::GetTime() < hoveredSince_ + delay)
        return requestFrameIn(hoveredSince_ + delay - ImGui::GetTime());
    if (!hover_) {
        const size_t begin = glsl::offsetIn(*analyzed, analyzed->lexed.tokens[*token].text).value_or(0);
        hover_ = glsl::hoverAt(*state.analysis,
                               {analyzed, begin + (analyzed->lexed.tokens[*token].text.size() > 1 ? 1 : 0)});
    }
    const auto note = notes.find(file.buffer.lines().lineOf(spot->offset));
    const Diagnostic* fault = note == notes.end() ? nullptr : note->second.fault;
    if (!*hover_ && !fault) return;
    const FontScope regular(Font::Regular);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(6)});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(460));
    if (fault) label(fault->message, fault->severity == Severity::Error ? color::error : color::warning);
    if (const std::optional<glsl::Hover>& hover = *hover_) {
        {
            const FontScope code(Font::Code);
            label(hover->code, color::bright);
            nameWidget(hover->code);
        }
        if (!hover->help.empty()) label(hover->help);
    }
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

}  // namespace raytoy::ui
