#include "ui/shortcuts.h"

#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

namespace command = command;
namespace key = platform::key;

bool isFunctionKey(int code) {
    return code >= key::f1 && code <= key::f12;
}

void takeChord(int code, const State& state, Wishes& wishes) {
    if (code == 'R') wishes.commands.emplace_back(command::Reload{});
    if (code == 'Z') wishes.commands.emplace_back(command::UndoEdit{});
    if (code == 'O') wishes.dialog = DialogKind::Open;
    if (code == 'E' && state.project) wishes.dialog = DialogKind::Export;
    if (code == 'P') wishes.commands.emplace_back(command::SetPaused{!state.paused});
    if (code == 'B') wishes.togglePanel = true;
    if (code == 'Q') wishes.quit = true;
}

void takePlainKey(int code, const State& state, Wishes& wishes) {
    if (code == key::space) wishes.commands.emplace_back(command::SetPaused{!state.paused});
    if (code == key::backspace) wishes.commands.emplace_back(command::Rewind{});
    if (code == key::left || code == key::pageUp) wishes.commands.emplace_back(command::Step{-1});
    if (code == key::right || code == key::pageDown) wishes.commands.emplace_back(command::Step{1});
    if (code == key::tab) wishes.togglePanel = true;
    if (code == key::f1) wishes.dialog = DialogKind::Help;
    if (code == key::f11) wishes.toggleFullscreen = true;
    if (code == key::f12) wishes.commands.emplace_back(command::Screenshot{});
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

void takeKey(const platform::event::Key& stroke, const State& state, bool busy, Wishes& wishes) {
    const bool shaderListens = state.project && state.project->readsKeyboard();
    if (shaderListens && !stroke.down) wishes.commands.emplace_back(command::PressKey{stroke.code, false});
    const bool worksAnywhere = isFunctionKey(stroke.code) || (stroke.chord && stroke.code == 'Q');
    if (!stroke.down || stroke.repeated || (busy && !worksAnywhere)) return;
    if (stroke.chord) return takeChord(stroke.code, state, wishes);
    const bool viewerKeeps =
        isFunctionKey(stroke.code) || stroke.code == key::pageUp || stroke.code == key::pageDown;
    if (shaderListens && !viewerKeeps) {
        wishes.commands.emplace_back(command::PressKey{stroke.code, true});
    } else {
        takePlainKey(stroke.code, state, wishes);
    }
}

void drawKeyHelp() {
    drawHelpRows("Keys", {{"Space, Ctrl+P", "Play or pause"},
                          {"Backspace", "Rewind"},
                          {"Left, Page Up", "Previous step"},
                          {"Right, Page Down", "Next step"},
                          {"Tab, Ctrl+B", "Hide or show the panel"},
                          {"F12", "Save a screenshot in the working directory"},
                          {"F11", "Full screen"},
                          {"Ctrl+O, Ctrl+E", "Open, export"},
                          {"Ctrl+R", "Reload"},
                          {"Ctrl+Z", "Undo a number changed in the Source tab"},
                          {"Ctrl+Q", "Quit"}});
    paragraph("A shader that reads the keyboard gets the plain keys.", color::dim);
    drawHelpRows("Pointer", {{"Drag, right-drag, scroll", "Orbit, pan and zoom a shader's camera"},
                             {"Double-click the picture", "Reset the camera"},
                             {"Double-click a slider", "Type a value"},
                             {"Shift while dragging", "Finer steps"},
                             {"Drop a file or a folder", "Open it"}});
}

}  // namespace raytoy::ui
