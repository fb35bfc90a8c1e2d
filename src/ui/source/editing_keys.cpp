#include "ui/source/editing_keys.h"

#include <imgui.h>

#include <algorithm>

#include "editing/typing.h"

namespace raytoy::ui {
namespace {

namespace key = platform::key;
using Action = EditorAction;

constexpr EditorKey editorKeyTable[] = {
    {Action::Undo, "Undo", "Ctrl+Z", 'Z'},
    {Action::Redo, "Redo", "Ctrl+Y", 'Y'},
    {Action::Redo, "", "", 'Z', true, true},
    {Action::Cut, "Cut", "Ctrl+X", 'X'},
    {Action::Cut, "", "", key::erase, false, true},
    {Action::Copy, "Copy", "Ctrl+C", 'C'},
    {Action::Copy, "", "", key::insert},
    {Action::Paste, "Paste", "Ctrl+V", 'V'},
    {Action::Paste, "", "", key::insert, false, true},
    {Action::SelectAll, "Select all", "Ctrl+A", 'A'},
    {Action::ToggleComment, "Comment or uncomment", "Ctrl+/", key::slash},
    {Action::ToggleComment, "", "", key::keypadDivide},
    // Many layouts have the slash on Shift+7.
    {Action::ToggleComment, "", "", '7', true, true},
    {Action::Duplicate, "Duplicate the line", "Ctrl+D", 'D'},
    {Action::Find, "Find", "Ctrl+F", 'F'},
    {Action::Replace, "Replace", "Ctrl+H", 'H'},
    // A Mac keeps Command+H for itself.
    {Action::Replace, "", "", 'F', true, true},
    {Action::FindNext, "Find the next", "F3", key::f3, false},
    {Action::FindPrevious, "Find the previous", "Shift+F3", key::f3, false, true},
    {Action::GoToLine, "Go to a line", "Ctrl+G", 'G'},
    {Action::NextError, "Go to the next error", "F8", key::f8, false},
    {Action::Complete, "Complete the word", "Ctrl+Space", key::space},
    {Action::GoToDefinition, "Go to the definition", "Ctrl+J", 'J'},
    {Action::GoBack, "Go back", "Ctrl+Shift+J", 'J', true, true},
    {Action::Rename, "Rename", "F6", key::f6, false},
    {Action::MakeControl, "Make it a control", "Ctrl+K", 'K'},
    {Action::ShowExpression, "Show it as a picture", "Ctrl+I", 'I'},
    {Action::PickPixel, "Show values at a pixel", "Ctrl+U", 'U'},
    {Action::NextFile, "Next file", "Ctrl+Tab", key::tab},
    {Action::NextFile, "", "", key::pageDown},
    {Action::PreviousFile, "Previous file", "Ctrl+Shift+Tab", key::tab, true, true},
    {Action::PreviousFile, "", "", key::pageUp},
    {Action::ZoomIn, "Larger text", "Ctrl+=", key::equal},
    {Action::ZoomIn, "", "", key::equal, true, true},
    {Action::ZoomIn, "", "", key::keypadAdd},
    {Action::ZoomOut, "Smaller text", "Ctrl+-", key::minus},
    {Action::ZoomOut, "", "", key::keypadSubtract},
    {Action::ResetZoom, "Usual text size", "Ctrl+0", '0'},
};

std::optional<editing::Motion> motionOf(const platform::event::Key& keystroke) {
    using editing::Motion;
    const bool byWord = keystroke.chord || keystroke.alt;
    switch (keystroke.code) {
        case key::left:
        case key::backspace: return byWord ? Motion::WordLeft : Motion::Left;
        case key::right:
        case key::erase: return byWord ? Motion::WordRight : Motion::Right;
        case key::home: return keystroke.chord ? Motion::TextStart : Motion::LineStart;
        case key::end: return keystroke.chord ? Motion::TextEnd : Motion::LineEnd;
        default: return std::nullopt;
    }
}

bool isErasing(const platform::event::Key& keystroke) {
    return keystroke.code == key::backspace || keystroke.code == key::erase;
}

}  // namespace

std::span<const EditorKey> editorKeys() {
    return editorKeyTable;
}

const EditorKey& keyOf(EditorAction action) {
    return *std::ranges::find(editorKeyTable, action, &EditorKey::action);
}

std::optional<EditorAction> actionOf(const platform::event::Key& keystroke) {
    for (const EditorKey& each : editorKeyTable) {
        if (each.code == keystroke.code && each.chord == keystroke.chord && each.shift == keystroke.shift)
            return each.action;
    }
    return std::nullopt;
}

bool isEditorsKey(const platform::event::Key& keystroke) {
    if (actionOf(keystroke) || motionOf(keystroke)) return true;
    return !keystroke.chord && !key::isFunctionKey(keystroke.code) && !key::isModifier(keystroke.code);
}

bool moveByKey(editing::TextBuffer& buffer, const platform::event::Key& keystroke, int page) {
    if (const auto motion = motionOf(keystroke); motion && !isErasing(keystroke)) {
        editing::move(buffer, *motion, keystroke.shift);
        return true;
    }
    const int code = keystroke.code;
    const int lines = code == key::up         ? -1
                      : code == key::down     ? 1
                      : code == key::pageUp   ? -page
                      : code == key::pageDown ? page
                                              : 0;
    if (lines == 0 || keystroke.alt) return false;
    editing::moveByLines(buffer, lines, keystroke.shift);
    return true;
}

bool eraseByKey(editing::TextBuffer& buffer, const platform::event::Key& keystroke) {
    const std::optional<editing::Motion> motion = motionOf(keystroke);
    if (!motion || !isErasing(keystroke)) return false;
    editing::erase(buffer, *motion);
    return true;
}

bool changeLinesByKey(editing::TextBuffer& buffer, const platform::event::Key& keystroke) {
    if (keystroke.code == key::enter) {
        editing::breakLine(buffer);
    } else if (keystroke.code == key::tab && !keystroke.alt) {
        keystroke.shift ? editing::unindent(buffer) : editing::indent(buffer);
    } else if (keystroke.code == key::up || keystroke.code == key::down) {
        editing::shiftLines(buffer, keystroke.code == key::up);
    } else {
        return false;
    }
    return true;
}

void copySelection(editing::TextBuffer& buffer, bool cuts) {
    const editing::Selection now = buffer.selection();
    const editing::Selection taken = now.empty() ? editing::wholeLines(buffer, now) : now;
    if (taken.empty()) return;
    ImGui::SetClipboardText(std::string(buffer.slice(taken.begin(), taken.end())).c_str());
    if (cuts) buffer.apply({{taken.begin(), taken.end(), ""}});
}

std::string clipboardText() {
    const char* text = ImGui::GetClipboardText();
    return text ? text : "";
}

}  // namespace raytoy::ui
