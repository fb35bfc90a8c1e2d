#include "ui/shortcuts.h"

#include <algorithm>

#include "ui/source/editing_keys.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

namespace command = command;
namespace key = platform::key;

void takeChord(const platform::event::Key& keystroke, const State& state, UiOutput& out) {
    const int code = keystroke.code;
    if (code == 'R') out.commands.emplace_back(command::Reload{});
    if (code == 'Z') out.undo = true;
    if (code == 'Y') out.redo = true;
    if (code == 'S') save(state, out);
    if (code == 'N') out.dialog = DialogKind::New;
    if (code == 'V') out.commands.emplace_back(command::NewSketch{.text = clipboardText()});
    if (code == 'O') out.dialog = DialogKind::Open;
    if (code == 'E' && state.project)
        out.dialog = keystroke.shift ? DialogKind::Conversion : DialogKind::Export;
    if (code == 'P') out.commands.emplace_back(command::SetPaused{!state.paused});
    if (code == 'B') out.togglePanel = true;
    if (code == 'T') out.toggleTimeline = true;
    if (code == 'M') out.commands.push_back(changeOfSetting(state, &Settings::muted, !state.settings.muted));
    if (code == 'Q') quitOrAsk(state, out);
}

void takePlainKey(int code, const State& state, UiOutput& out) {
    if (code == key::space) out.commands.emplace_back(command::SetPaused{!state.paused});
    if (code == key::backspace) out.commands.emplace_back(command::Rewind{});
    if (code == key::left || code == key::pageUp) out.commands.emplace_back(command::Step{-1});
    if (code == key::right || code == key::pageDown) out.commands.emplace_back(command::Step{1});
    if (code == key::comma || code == key::period)
        out.commands.emplace_back(command::StepFrame{code == key::comma ? -1 : 1});
    if (code == key::tab) out.togglePanel = true;
    if (code == key::f1) out.dialog = DialogKind::Help;
    if (code == key::f2) out.toggleEditor = true;
    if (code == key::f11) out.toggleFullscreen = true;
    if (code == key::f12) out.commands.emplace_back(command::Screenshot{});
}

void drawHelpRows(std::string_view title, std::initializer_list<std::pair<const char*, const char*>> rows) {
    sectionTitle(title);
    for (const auto& [keys, meaning] : rows) {
        label(keys, color::accent);
        ImGui::SameLine(px(210));
        paragraph(meaning);
    }
}

}  // namespace

void save(const State& state, UiOutput& out) {
    out.commands.emplace_back(command::SaveText{});
    if (!state.unsavedTimelines.empty()) out.commands.emplace_back(command::SaveAnimation{true});
    if (!state.lesson.empty()) {
        out.commands.emplace_back(command::Notify{
            "Your work here is kept as you type. \"Edit a copy\" in the menu makes a folder of it."});
        return;
    }
    const auto needsCopy = [](const EditedFile& file) {
        return file.needsCopy && (file.isUnsaved || file.isMain);
    };
    if (std::ranges::any_of(state.files, needsCopy)) out.dialog = DialogKind::SaveAs;
}

void quitOrAsk(const State& state, UiOutput& out) {
    out.quit = !state.hasUnsavedWork();
    if (!out.quit) out.dialog = DialogKind::Quit;
}

void takeKey(const platform::event::Key& keystroke, const State& state, bool busy, UiOutput& out) {
    const bool shaderListens = state.project && state.project->readsKeyboard();
    if (shaderListens && !keystroke.down) out.commands.emplace_back(command::PressKey{keystroke.code, false});
    const bool worksAnywhere =
        key::isFunctionKey(keystroke.code) || (keystroke.chord && keystroke.code == 'Q');
    const bool repeats = !shaderListens && (keystroke.code == key::comma || keystroke.code == key::period);
    if (!keystroke.down || (keystroke.repeated && !repeats) || (busy && !worksAnywhere)) return;
    if (keystroke.chord) return takeChord(keystroke, state, out);
    if (keystroke.code == key::escape) out.leaveFullscreen = true;
    const bool viewerKeeps = key::isFunctionKey(keystroke.code) || keystroke.code == key::pageUp ||
                             keystroke.code == key::pageDown;
    if (shaderListens && !viewerKeeps) {
        out.commands.emplace_back(command::PressKey{keystroke.code, true});
    } else {
        takePlainKey(keystroke.code, state, out);
    }
}

void drawKeyHelp() {
    drawHelpRows("Keys", {{"Space, Ctrl+P", "Play or pause"},
                          {"Backspace", "Rewind"},
                          {"Comma, full stop", "One frame back or on"},
                          {"Ctrl+T, Ctrl+M", "Show or hide the timeline; mute"},
                          {"Left, Right", "Previous or next step; also Page Up and Down"},
                          {"Tab, Ctrl+B", "Hide or show the panel"},
                          {"F12", "Save a screenshot in the working directory"},
                          {"F11, Esc", "Enter and leave full screen"},
                          {"F2, Esc", "Show or hide the editor; take the keys from it"},
                          {"Ctrl+N, Ctrl+V", "A new shader, from a starter or the clipboard"},
                          {"Ctrl+O, Ctrl+S, Ctrl+E", "Open, save, export; with Shift, the shader itself"},
                          {"Ctrl+R", "Reload"},
                          {"Ctrl+Z", "Undo the last change to the text"},
                          {"Ctrl+Q", "Quit"}});
    paragraph(
        "A shader that reads the keyboard gets the plain keys. The editor lists its own keys under its "
        "arrow.",
        color::dim);
    drawHelpRows("Pointer", {{"Drag, right-drag, scroll", "Orbit, pan and zoom a shader's camera"},
                             {"Double-click the picture", "Reset the camera"},
                             {"Click a number", "Type a value; Tab moves to the next"},
                             {"Shift while dragging", "Finer steps"},
                             {"Drop a file or a folder", "Open it, or bind an image, a sound or a video"}});
}

}  // namespace raytoy::ui
