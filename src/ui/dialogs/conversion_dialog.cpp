#include "ui/dialogs/conversion_dialog.h"

#include <fmt/format.h>

#include <utility>

#include "ui/dialogs/dialog.h"
#include "ui/setup/setup_rows.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

/// In the order of ShaderForm.
constexpr std::array<std::string_view, 4> formHelp = {
    "One file that draws the shader in a browser, with its controls. It uses no network.",
    "Code for Shadertoy's tabs, with the controls as constants. The file is JSON, as the site exports it.",
    "GLSL 3.30 with your comments and names, and with what it needs of its includes. Several stages or "
    "passes go into a new folder.",
    "The fewest bytes after compression. It is drawn beside the original before it is written. Several "
    "stages or passes go into a new folder."};

const ShaderFormRow& rowOfForm(ShaderForm form) {
    return shaderForms.at(static_cast<size_t>(form));
}

/// A folder gets no file's ending.
std::string endingFor(ShaderForm form, const State& state) {
    const std::string_view ending = rowOfForm(form).ending;
    const bool isFolder = form >= ShaderForm::Glsl && state.project && !state.project->passes.empty() &&
                          (state.project->passes.size() > 1 || state.project->passes.back().writtenVertex);
    return std::string(isFolder ? ending.substr(0, ending.find('.')) : ending);
}

}  // namespace

void ConversionDialog::copyPart(size_t index, Commands& commands) {
    const TextPart& part = shown_.parts.at(copied_ = index);
    ImGui::SetClipboardText(part.text.c_str());
    commands.emplace_back(command::Notify{fmt::format("Copied {} bytes to the clipboard", part.text.size())});
}

void ConversionDialog::start(const State& state) {
    if (std::exchange(shader_, state.path) != state.path)
        request_.output = state.fileStem + endingFor(request_.form, state);
    seenSerial_ = state.converted.serial;
    shown_ = {};
}

void ConversionDialog::drawChoices(const State& state) {
    formLabel("Form", px(60));
    std::vector<std::string> labels;
    labels.reserve(shaderForms.size());
    for (const ShaderFormRow& row : shaderForms) labels.emplace_back(row.label);
    if (const auto picked = pickFrom("form", rowOfForm(request_.form).label, labels)) {
        std::string& output = request_.output;
        const std::string old =
            endingFor(std::exchange(request_.form, static_cast<ShaderForm>(*picked)), state);
        output.resize(output.size() - (output.ends_with(old) ? old.size() : endingOf(toPath(output)).size()));
        output += endingFor(request_.form, state);
        shown_ = {};
    }
    paragraph(formHelp.at(static_cast<size_t>(request_.form)), color::dim);
}

bool ConversionDialog::takeOutcome(const State& state, Commands& commands) {
    if (std::exchange(seenSerial_, state.converted.serial) == state.converted.serial) return false;
    shown_ = state.converted;
    if (!shown_.parts.empty()) copyPart(0, commands);
    return !shown_.existing && shown_.messages.empty() && shown_.parts.size() <= 1;
}

void ConversionDialog::drawOutcome(const State& state, Commands& commands) {
    if (state.converting) paragraph("Working…", color::dim);
    if (shown_.parts.size() > 1)
        paragraph(fmt::format("This export has {} parts. {} is on the clipboard.", shown_.parts.size(),
                              shown_.parts[copied_].name));
    for (size_t index = 0; index < shown_.parts.size() && shown_.parts.size() > 1; ++index) {
        ImGui::PushID(static_cast<int>(index));
        if (button("Copy")) copyPart(index, commands);
        ImGui::PopID();
        ImGui::SameLine();
        fittedLabel(shown_.parts[index].name, ImGui::GetContentRegionAvail().x);
    }
    if (!shown_.failed && !shown_.messages.empty())
        paragraph(shown_.parts.empty() ? "It is saved, but:" : "It is copied, but:");
    for (Diagnostic message : shown_.messages) {
        message.place.file = toUtf8(toPath(message.place.file).filename());
        paragraph(describe(message), message.severity == Severity::Error ? color::error : color::warning);
    }
}

void ConversionDialog::send(bool toClipboard, bool replaces, Commands& commands) {
    command::StartConversion start{request_, replaces};
    if (toClipboard) start.request.output.clear();
    commands.emplace_back(std::move(start));
    shown_ = {};
}

bool ConversionDialog::draw(const State& state, Commands& commands) {
    if (takeOutcome(state, commands)) return true;
    if (shown_.existing) {
        paragraph(toUtf8(*shown_.existing) + " exists already. Replace it?", color::warning);
        if (dialogButtons("Replace")) send(false, true, commands);
        return false;
    }
    drawChoices(state);
    formLabel("File", px(60));
    const bool entered = textField("##output", request_.output);
    checkbox("Keep the author's name and the licence", request_.keepsCredits);
    ImGui::BeginDisabled(state.converting);
    const bool copies = button("Copy to the clipboard");
    ImGui::EndDisabled();
    drawOutcome(state, commands);
    const bool canSave = !state.converting && !request_.output.empty();
    if (dialogButtons("Export", canSave) || (entered && canSave) || copies) send(copies, false, commands);
    return false;
}

}  // namespace raytoy::ui
