#include "ui/source/prompt_bar.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/utf8.h"
#include "editing/typing.h"
#include "ui/source/text_grid.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

void toggleButton(const char* text, bool& on, std::string_view tip) {
    if (on ? primaryButton(text) : button(text)) on = !on;
    tooltip(tip);
    ImGui::SameLine();
}

}  // namespace

void PromptBar::open(Kind kind, std::string_view text) {
    kind_ = kind;
    hasKeys_ = true;
    field_ = 0;
    if (searches() && (text.empty() || text.find_first_of("\r\n") != std::string_view::npos))
        text = search_.text;
    fields_[0] = editing::TextBuffer(std::string(text));
    for (editing::TextBuffer& field : fields_) field.select({0, field.text().size()});
    if (searches()) search_.text = answer();
}

void PromptBar::close() {
    kind_ = Kind::None;
    hasKeys_ = false;
}

void PromptBar::takeInField(const platform::event::Key& key) {
    editing::TextBuffer& field = fields_.at(field_);
    const std::optional<EditorAction> action = actionOf(key);
    if (action == EditorAction::Undo) field.undo();
    if (action == EditorAction::Redo) field.redo();
    if (action == EditorAction::SelectAll) field.select({0, field.text().size()});
    if (action == EditorAction::Copy || action == EditorAction::Cut)
        copySelection(field, action == EditorAction::Cut);
    if (action == EditorAction::Paste) {
        const std::string text = clipboardText();
        editing::paste(field, text.substr(0, text.find_first_of("\r\n")));
    }
    if (!action && !moveByKey(field, key, 1)) eraseByKey(field, key);
}

bool PromptBar::take(const platform::InputEvent& event, OpenFile& file) {
    namespace key = platform::key;
    const auto* keystroke = std::get_if<platform::event::Key>(&event);
    if (const auto* typed = std::get_if<platform::event::Type>(&event)) {
        editing::type(fields_.at(field_), encodeUtf8(typed->character));
    } else if (keystroke->code == key::enter) {
        if (!searches()) return true;
        field_ == 1 ? replace(file, keystroke->alt) : findNext(file.buffer, keystroke->shift);
    } else if (keystroke->code == key::tab) {
        field_ = kind_ == Kind::Replace ? 1 - field_ : 0;
    } else {
        takeInField(*keystroke);
    }
    if (searches() && std::exchange(search_.text, answer()) != answer())
        editing::selectMatch(file.buffer, search_, file.buffer.selection().begin(), false);
    return false;
}

void PromptBar::findNext(editing::TextBuffer& buffer, bool backwards) const {
    editing::selectMatch(buffer, search_, backwards ? buffer.selection().begin() : buffer.selection().end(),
                         backwards);
}

void PromptBar::replace(OpenFile& file, bool all) {
    if (!file.accepts(fields_[1].text())) return;
    if (all) {
        editing::replaceMatches(file.buffer, search_, fields_[1].text());
    } else {
        editing::replaceMatch(file.buffer, search_, fields_[1].text());
    }
}

const std::vector<size_t>& PromptBar::matches(const OpenFile& file) {
    const std::tuple wanted(&file, file.buffer.revision(), searches() ? search_ : editing::Search());
    if (std::exchange(searched_, wanted) != wanted)
        matches_ = editing::findAll(file.buffer, std::get<2>(wanted));
    return matches_;
}

void PromptBar::drawField(size_t index, std::string_view hint, float width, bool editorHasFocus) {
    editing::TextBuffer& field = fields_.at(index);
    const Box box = {ImGui::GetCursorScreenPos(), {std::max(width, px(60)), ImGui::GetFrameHeight()}};
    ImGui::InvisibleButton(index == 0 ? "first" : "second", box.size);
    nameWidget(hint);
    const FontScope font(Font::Code);
    TextGrid grid;
    const size_t cursor = editing::columnOf(field, field.selection().cursor);
    const float scroll = std::max(0.F, static_cast<float>(cursor + 3) * grid.cell.x - box.size.x);
    grid.origin = offset(box.corner, px(8) - scroll, std::floor((box.size.y - grid.cell.y) / 2));
    if (ImGui::IsItemActive()) {
        const size_t at =
            editing::offsetAtColumn(field, 0, (ImGui::GetMousePos().x - grid.origin.x) / grid.cell.x);
        field.select({ImGui::IsItemActivated() ? at : field.selection().anchor, at});
        field_ = index;
        hasKeys_ = true;
    }
    const bool isActive = hasKeys_ && editorHasFocus && field_ == index;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.corner, box.end(), isActive ? color::hovered : color::field, px(4));
    list.PushClipRect(box.corner, box.end(), true);
    if (isActive) {
        grid.fill(editing::columnOf(field, field.selection().begin()),
                  editing::columnOf(field, field.selection().end()), 0, color::accentFill);
        grid.drawCursor(cursor, 0);
    }
    grid.draw(field.text().empty() ? hint : field.text(), 0, 0,
              field.text().empty() ? color::faint : color::bright);
    list.PopClipRect();
    ImGui::SameLine();
}

void PromptBar::drawFindButtons(OpenFile& file) {
    toggleButton("Aa", search_.matchesCase, "Tell capitals from small letters");
    toggleButton("Word", search_.wholeWords, "Whole words only");
    if (iconButton("find previous", Icon::Previous, "Previous (Shift+Enter)")) findNext(file.buffer, true);
    ImGui::SameLine(0, 0);
    if (iconButton("find next", Icon::Next, "Next (Enter)")) findNext(file.buffer, false);
    ImGui::SameLine();
    const std::vector<size_t>& all = matches(file);
    const auto selected = std::ranges::lower_bound(all, file.buffer.selection().begin());
    const bool isOnOne = selected != all.end() && *selected == file.buffer.selection().begin();
    fittedLabel(isOnOne ? fmt::format("{} of {}", selected - all.begin() + 1, all.size())
                        : fmt::format("{} found", all.size()),
                px(76), all.empty() && !search_.text.empty() ? color::error : color::dim);
    ImGui::SameLine();
}

void PromptBar::draw(OpenFile& file, bool editorHasFocus) {
    if (kind_ == Kind::None) return;
    const float width = ImGui::GetContentRegionAvail().x - px(searches() ? 296 : 40);
    drawField(0,
              searches()            ? "Find"
              : kind_ == Kind::Line ? "Go to line"
                                    : "The new name",
              width, editorHasFocus);
    if (searches()) drawFindButtons(file);
    if (iconButton("close prompt", Icon::Close, "Close (Esc)")) close();
    if (kind_ != Kind::Replace) return;
    drawField(1, "Replace with", width, editorHasFocus);
    if (button("Replace")) replace(file, false);
    tooltip("Enter");
    ImGui::SameLine();
    if (button("Replace all")) replace(file, true);
    tooltip("Alt+Enter");
}

}  // namespace raytoy::ui
