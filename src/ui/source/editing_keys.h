#pragma once

#include <span>

#include "editing/text_buffer.h"
#include "platform/input_event.h"

namespace raytoy::ui {

/// What the editor does besides moving the cursor and typing.
enum class EditorAction {
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    SelectAll,
    ToggleComment,
    Duplicate,
    Find,
    Replace,
    FindNext,
    FindPrevious,
    GoToLine,
    NextError,
    Complete,
    GoToDefinition,
    GoBack,
    Rename,
    MakeControl,
    ShowExpression,
    PickPixel,
    NextFile,
    PreviousFile,
    ZoomIn,
    ZoomOut,
    ResetZoom
};

struct EditorKey {
    EditorAction action;
    /// Both are empty for a second key of the same action.
    std::string_view title;
    std::string_view keys;
    int code = 0;
    bool chord = true;
    bool shift = false;
};

std::span<const EditorKey> editorKeys();
/// The first entry for the action.
const EditorKey& keyOf(EditorAction action);
std::optional<EditorAction> actionOf(const platform::event::Key& key);

/// Whether a key that goes down is the editor's while it has the keyboard, and not the window's.
bool isEditorsKey(const platform::event::Key& key);

/// Each returns whether the key is one of its kind. `page` is how many lines are in sight.
bool moveByKey(editing::TextBuffer& buffer, const platform::event::Key& key, int page);
bool eraseByKey(editing::TextBuffer& buffer, const platform::event::Key& key);
/// Enter, Tab, and Alt with Up or Down.
bool changeLinesByKey(editing::TextBuffer& buffer, const platform::event::Key& key);

/// Cut and Copy take the cursor's line if nothing is selected.
void copySelection(editing::TextBuffer& buffer, bool cuts);
std::string clipboardText();

}  // namespace raytoy::ui
