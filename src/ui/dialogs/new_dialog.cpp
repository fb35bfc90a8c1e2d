#include "ui/dialogs/new_dialog.h"

#include <map>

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
    std::map<Path, SharedText> unsaved;
    for (const auto* files : {&state.unsavedFiles, &state.abandonedFiles}) {
        for (const UnsavedFile& file : *files)
            unsaved[file.orphanedText ? file.path : file.shader] = file.orphanedText;
    }
    const size_t count = starters.size() + unsaved.size();
    if (compat::keyPressed(ImGuiKey_DownArrow)) chosen_ = (chosen_ + 1) % count;
    if (compat::keyPressed(ImGuiKey_UpArrow)) chosen_ = (chosen_ + count - 1) % count;
    size_t row = 0;
    const auto isPicked = [&](std::string_view title, std::string_view about) {
        const bool isChosen = row == chosen_;
        return listRow(static_cast<int>(row++), title, isChosen, about) ||
               (isChosen && compat::keyPressed(ImGuiKey_Enter));
    };
    for (const Starter& starter : starters) {
        if (!isPicked(starter.title, starter.about)) continue;
        out.commands.emplace_back(
            command::NewSketch{std::string(starter.sample), starter.sample.empty() ? clipboardText() : ""});
        return true;
    }
    if (!unsaved.empty()) sectionTitle("Go back to unsaved text");
    for (const auto& [path, text] : unsaved) {
        if (!isPicked(toUtf8(path.parent_path().filename() / path.filename()),
                      text ? "Gone; opens as a sketch" : ""))
            continue;
        out.commands.push_back(text ? Command(command::NewSketch{.text = *text})
                                    : command::Open{toUtf8(path)});
        out.showEditor = true;
        return true;
    }
    return false;
}

}  // namespace raytoy::ui
