#pragma once

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "ui/gui.h"
#include "ui/imgui_compat.h"
#include "ui/widgets/widget_map.h"

namespace raytoy::test {

/// The panels at 1280x720 with no window. It finds widgets by name, and keeps the commands that input gives.
class DrivenGui {
public:
    DrivenGui() {
#if RAYTOY_IMGUI_MANAGES_TEXTURES
        ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
        ui::recordWidgetsIn(&widgets_);
        state.project = std::make_shared<Project>();
        state.picture = {1, {920, 720}};
        state.shown.size = {920, 720};
    }
    ~DrivenGui() {
        ui::recordWidgetsIn(nullptr);
    }
    DrivenGui(const DrivenGui&) = delete;
    DrivenGui& operator=(const DrivenGui&) = delete;

    /// Draws until the panels are at rest. Changes of values, texts and the inspector reach `state`, as they
    /// do in the workspace.
    void play(const platform::InputEvents& events = {}) {
        gui.take(events);
        do {
            widgets_.clear();
            gui.prepare(1);
            const ui::UiOutput out = gui.draw(state, {1280, 720});
            for (const Command& each : out.commands) {
                commands.push_back(each);
                if (const auto* set = std::get_if<command::SetValue>(&each))
                    state.values[set->name] = {"float", set->value};
                if (const auto* edit = std::get_if<command::EditText>(&each)) takeEdit(*edit);
                if (const auto* inspect = std::get_if<command::Inspect>(&each))
                    state.inspectRequest = inspect->request;
            }
            quit = quit || out.quit;
            leftFullscreen = leftFullscreen || out.leaveFullscreen;
        } while (gui.secondsUntilDue() == 0.0);
    }

    bool shows(std::string_view name) {
        play();
        return std::ranges::count(widgets_, name, &ui::NamedWidget::name) > 0;
    }

    /// A point in the widget, `across` of the way from its left. Of several with the name, the last is on
    /// top.
    platform::event::Move pointIn(std::string_view name, double across = 0.5) {
        play();
        for (auto widget = widgets_.rbegin(); widget != widgets_.rend(); ++widget) {
            if (widget->name != name) continue;
            const auto [corner, size] = widget->box;
            return {std::floor(corner.x + size.x * across), std::floor(corner.y + size.y / 2)};
        }
        throw std::runtime_error("no widget is named " + std::string(name));
    }

    void clickAt(platform::event::Move point, platform::Button button = platform::Button::Left) {
        play({point, platform::event::Press{button, true}, platform::event::Press{button, false}});
    }

    void click(std::string_view name, double across = 0.5) {
        clickAt(pointIn(name, across));
    }

    void press(int code, bool chord = false, bool shift = false) {
        play({platform::event::Key{code, true, chord, false, shift},
              platform::event::Key{code, false, chord}});
    }

    /// All at once, as a fast typist's keys arrive. `\t` is Tab and `\n` is Enter.
    void type(std::string_view text) {
        platform::InputEvents events;
        for (const char letter : text) {
            if (letter == '\t' || letter == '\n') {
                const int code = letter == '\t' ? platform::key::tab : platform::key::enter;
                events.emplace_back(platform::event::Key{code, true});
                events.emplace_back(platform::event::Key{code, false});
            } else {
                events.emplace_back(platform::event::Type{static_cast<char32_t>(letter)});
            }
        }
        play(events);
    }

    template <typename Wanted>
    std::vector<Wanted> given() const {
        std::vector<Wanted> found;
        for (const Command& each : commands) {
            if (const auto* one = std::get_if<Wanted>(&each)) found.push_back(*one);
        }
        return found;
    }

    State state;
    static inline std::string clipboard;
    ui::Gui gui{{1, true, [] { return clipboard.c_str(); }, [](const char* text) { clipboard = text; }},
                state.settings};
    /// Called after a text has changed.
    std::function<void()> edited = [] {};
    Commands commands;
    bool quit = false;
    bool leftFullscreen = false;

private:
    void takeEdit(const command::EditText& edit) {
        EditedFile& file = *std::ranges::find(state.files, edit.file, &EditedFile::path);
        file.text = edit.text;
        file.isUnsaved = true;
        state.unsavedFiles = {{edit.file}};
        edited();
    }

    std::vector<ui::NamedWidget> widgets_;
};

/// A float control from 0 to 1.
inline Control sliderNamed(const std::string& name, double initial) {
    Control control = {.name = name, .type = *glsl::parseType("float"), .initial = {initial}};
    control.annotation.range = {{0, 1}};
    return control;
}

}  // namespace raytoy::test
