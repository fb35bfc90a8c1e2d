#include "ui/shortcuts.h"

#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

namespace command = command;
namespace key = platform::key;

bool isFunctionKey(int code) {
    return code >= key::f1 && code <= key::f12;
}

void takeChord(int code, const State& state, UiOutput& out) {
    if (code == 'R') out.commands.emplace_back(command::Reload{});
    if (code == 'Z') out.commands.emplace_back(command::UndoEdit{});
    if (code == 'O') out.dialog = DialogKind::Open;
    if (code == 'E' && state.project) out.dialog = DialogKind::Export;
    if (code == 'P') out.commands.emplace_back(command::SetPaused{!state.paused});
    if (code == 'B') out.togglePanel = true;
    if (code == 'Q') out.quit = true;
}

void takePlainKey(int code, const State& state, UiOutput& out) {
    if (code == key::space) out.commands.emplace_back(command::SetPaused{!state.paused});
    if (code == key::backspace) out.commands.emplace_back(command::Rewind{});
    if (code == key::left || code == key::pageUp) out.commands.emplace_back(command::Step{-1});
    if (code == key::right || code == key::pageDown) out.commands.emplace_back(command::Step{1});
    if (code == key::tab) out.togglePanel = true;
    if (code == key::f1) out.dialog = DialogKind::Help;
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

void takeKey(const platform::event::Key& keystroke, const State& state, bool busy, UiOutput& out) {
    const bool shaderListens = state.project && state.project->readsKeyboard();
    if (shaderListens && !keystroke.down) out.commands.emplace_back(command::PressKey{keystroke.code, false});
    const bool worksAnywhere = isFunctionKey(keystroke.code) || (keystroke.chord && keystroke.code == 'Q');
    if (!keystroke.down || keystroke.repeated || (busy && !worksAnywhere)) return;
    if (keystroke.chord) return takeChord(keystroke.code, state, out);
    if (keystroke.code == key::escape) out.leaveFullscreen = true;
    const bool viewerKeeps =
        isFunctionKey(keystroke.code) || keystroke.code == key::pageUp || keystroke.code == key::pageDown;
    if (shaderListens && !viewerKeeps) {
        out.commands.emplace_back(command::PressKey{keystroke.code, true});
    } else {
        takePlainKey(keystroke.code, state, out);
    }
}

void drawKeyHelp() {
    drawHelpRows("Keys", {{"Space, Ctrl+P", "Play or pause"},
                          {"Backspace", "Rewind"},
                          {"Left, Page Up", "Previous step"},
                          {"Right, Page Down", "Next step"},
                          {"Tab, Ctrl+B", "Hide or show the panel"},
                          {"F12", "Save a screenshot in the working directory"},
                          {"F11, Esc", "Enter and leave full screen"},
                          {"Ctrl+O, Ctrl+E", "Open, export"},
                          {"Ctrl+R", "Reload"},
                          {"Ctrl+Z", "Undo a number changed in the Source tab"},
                          {"Ctrl+Q", "Quit"}});
    paragraph("A shader that reads the keyboard gets the plain keys.", color::dim);
    drawHelpRows("Pointer", {{"Drag, right-drag, scroll", "Orbit, pan and zoom a shader's camera"},
                             {"Double-click the picture", "Reset the camera"},
                             {"Click a number", "Type a value; Tab moves to the next"},
                             {"Shift while dragging", "Finer steps"},
                             {"Drop a file or a folder", "Open it"}});
}

}  // namespace raytoy::ui
