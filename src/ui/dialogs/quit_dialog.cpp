#include "ui/dialogs/quit_dialog.h"

#include <algorithm>

#include "ui/imgui_compat.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {

bool QuitDialog::draw(const State& state, UiOutput& out) {
    // A save that fails leaves its file in the list, and so the window open.
    if (!state.hasUnsavedWork()) out.quit = true;
    for (const UnsavedFile& file : state.unsavedFiles)
        fittedLabel(toUtf8(file.path.parent_path().filename() / file.path.filename()),
                    ImGui::GetContentRegionAvail().x);
    for (const Path& shader : state.unsavedTimelines)
        fittedLabel("The timeline of " + toUtf8(shader), ImGui::GetContentRegionAvail().x);
    if (isSaving_ && state.notice.failed) paragraph(state.notice.text, color::error);
    ImGui::Spacing();
    const bool canSave =
        !state.unsavedTimelines.empty() || !std::ranges::all_of(state.unsavedFiles, &UnsavedFile::needsCopy);
    const bool canCopy = !canSave && std::ranges::any_of(state.files, &EditedFile::isUnsaved);
    if (canSave || canCopy) {
        const bool pressed =
            primaryButton(canSave ? "Save" : "Save as…") || compat::keyPressed(ImGuiKey_Enter);
        if (pressed && canCopy) return true;
        if (pressed) out.commands.emplace_back(command::SaveText{.ofAllShaders = true});
        if (pressed && !state.unsavedTimelines.empty())
            out.commands.emplace_back(command::SaveAnimation{true});
        isSaving_ = isSaving_ || pressed;
        ImGui::SameLine();
    }
    // Only text is kept between runs.
    if (state.unsavedTimelines.empty()) {
        if (button("Keep for next time")) out.quit = true;
        tooltip("The files stay as they are, and your text comes back when you open them");
        ImGui::SameLine();
    }
    if (button("Discard")) {
        out.commands.emplace_back(command::DiscardText{});
        out.quit = true;
    }
    ImGui::SameLine();
    if (button("Cancel")) ImGui::CloseCurrentPopup();
    return false;
}

}  // namespace raytoy::ui
