#include "ui/dialogs/new_dialog.h"

#include <set>

#include "ui/imgui_compat.h"
#include "ui/source/editing_keys.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

struct Starter {
    std::string_view title;
    std::string_view about;
    /// Its folder among the samples; empty for the clipboard.
    std::string_view sample;
};

constexpr std::array<Starter, 5> starters = {{
    {"2D", "A colour for each pixel", "starter"},
    {"Ray marcher", "A distance field with light", "starter-marcher"},
    {"Ray tracer", "A vertex shader makes the rays", "starter-tracer"},
    {"Feedback", "Each frame reads the last", "starter-feedback"},
    {"From the clipboard", "Ctrl+V", ""},
}};

}  // namespace

bool NewDialog::draw(const State& state, UiOutput& out) {
    paragraph("It needs no name until you save it.", color::dim);
    if (compat::keyPressed(ImGuiKey_DownArrow)) chosen_ = (chosen_ + 1) % starters.size();
    if (compat::keyPressed(ImGuiKey_UpArrow)) chosen_ = (chosen_ + starters.size() - 1) % starters.size();
    int row = 0;
    for (const Starter& starter : starters) {
        const bool isChosen = &starter == &starters.at(chosen_);
        if (!listRow(row++, starter.title, isChosen, starter.about) &&
            !(isChosen && compat::keyPressed(ImGuiKey_Enter)))
            continue;
        out.commands.emplace_back(
            command::NewSketch{std::string(starter.sample), starter.sample.empty() ? clipboardText() : ""});
        return true;
    }
    std::set<Path> shaders;
    for (const auto* files : {&state.unsavedFiles, &state.abandonedFiles}) {
        for (const UnsavedFile& file : *files) shaders.insert(file.shader);
    }
    if (!shaders.empty()) sectionTitle("Go back to unsaved text");
    for (const Path& shader : shaders) {
        if (!listRow(row++, toUtf8(shader.parent_path().filename() / shader.filename()))) continue;
        out.commands.emplace_back(command::Open{toUtf8(shader)});
        out.showEditor = true;
        return true;
    }
    return false;
}

}  // namespace raytoy::ui
