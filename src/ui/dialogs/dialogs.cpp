#include "ui/dialogs/dialogs.h"

#include <utility>

#include "ui/dialogs/dialog.h"
#include "ui/dropped_file.h"
#include "ui/shortcuts.h"
#include "ui/widgets/area.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

struct DialogLook {
    const char* title;
    float width;
};

/// By DialogKind.
constexpr std::array<DialogLook, 11> dialogLooks = {{{"Open a shader", 640},
                                                     {"Edit a copy", 440},
                                                     {"Export", 460},
                                                     {"Choose the editor", 440},
                                                     {"Keys and gestures", 540},
                                                     {"A new shader", 440},
                                                     {"Some work is not saved", 480},
                                                     {"Save in a new folder", 440},
                                                     {"Choose a track", 640},
                                                     {"Devices", 500},
                                                     {"Export the shader itself", 480}}};

}  // namespace

void Dialogs::draw(const State& state, UiOutput& out) {
    const Area area("dialogs", {{}, {1, 1}}, {});
    const bool wasOpen = ImGui::IsPopupOpen("dialog");
    const bool closes = wasOpen && out.dialog == kind_ && kind_ != DialogKind::Quit;
    if (out.dialog && (!wasOpen || out.dialog == DialogKind::Quit)) {
        kind_ = *out.dialog;
        start(state);
        if (kind_ == DialogKind::Devices) out.commands.emplace_back(command::ListDevices{});
        if (!wasOpen) ImGui::OpenPopup("dialog");
    } else if (!wasOpen && export_.startAskingToReplace(state)) {
        kind_ = DialogKind::Export;
        ImGui::OpenPopup("dialog");
    }
    // The dialog is where a conversion reports, so closing it ends one.
    const bool showsConversion = kind_ == DialogKind::Conversion && ImGui::IsPopupOpen("dialog");
    if (state.converting && !showsConversion) out.commands.emplace_back(command::CancelConversion{});
    const DialogLook& look = dialogLooks.at(static_cast<size_t>(kind_));
    if (!beginDialog("dialog", look.title, px(look.width))) return;
    if (drawContents(state, out) || closes) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void Dialogs::start(const State& state) {
    focusesField_ = true;
    new_.start();
    quit_.start();
    if (kind_ == DialogKind::Open) browser_.start(state, FileBrowser::Wanted::Shader);
    if (kind_ == DialogKind::Track) browser_.start(state, FileBrowser::Wanted::Track);
    if (kind_ == DialogKind::EditCopy || kind_ == DialogKind::SaveAs) typed_ = toUtf8(state.copyFolder);
    if (kind_ == DialogKind::Export) export_.start(state);
    if (kind_ == DialogKind::Conversion) conversion_.start(state);
    if (kind_ == DialogKind::Editor) typed_ = state.settings.editor;
}

bool Dialogs::drawContents(const State& state, UiOutput& out) {
    Commands& commands = out.commands;
    switch (kind_) {
        case DialogKind::Track:
        case DialogKind::Open: {
            const std::optional<std::string> chosen = browser_.draw(state, commands);
            if (chosen)
                commands.push_back(kind_ == DialogKind::Open ? command::Open{*chosen}
                                                             : choiceOfTrack(toPath(*chosen), state));
            return chosen.has_value();
        }
        case DialogKind::SaveAs:
        case DialogKind::EditCopy: return drawEditCopy(commands);
        case DialogKind::Export: return export_.draw(state, commands);
        case DialogKind::Conversion: return conversion_.draw(state, commands);
        case DialogKind::Editor: return drawEditor(state, commands);
        case DialogKind::Devices: devices_.draw(state, commands); break;
        case DialogKind::Help: drawKeyHelp(); break;
        case DialogKind::New: return new_.draw(state, out);
        case DialogKind::Quit:
            if (!quit_.draw(state, out)) break;
            kind_ = DialogKind::SaveAs;
            start(state);
    }
    return false;
}

bool Dialogs::drawField(const char* hint) {
    if (std::exchange(focusesField_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    return textField("##typed", typed_, hint);
}

bool Dialogs::drawEditCopy(Commands& commands) {
    paragraph(
        "Puts this shader, with your changes and all that it includes, into a new folder, and opens that. "
        "Nothing is overwritten.",
        color::dim);
    const bool entered = drawField("The new folder");
    if (!dialogButtons(kind_ == DialogKind::SaveAs ? "Save" : "Make the copy") && !entered) return false;
    commands.emplace_back(command::EditCopy{typed_});
    return true;
}

bool Dialogs::drawEditor(const State& state, Commands& commands) {
    paragraph(
        "The command that opens your own editor at a line. Use {file} and {line} if raytoy does not know "
        "your editor. Left empty, it is $VISUAL, or else the desktop's default, and a click on an error "
        "opens the built-in editor.",
        color::dim);
    const bool entered = drawField("code --goto {file}:{line}");
    if (!dialogButtons("Save") && !entered) return false;
    commands.push_back(changeOfSetting(state, &Settings::editor, typed_));
    return true;
}

}  // namespace raytoy::ui
