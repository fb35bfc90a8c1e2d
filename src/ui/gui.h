#pragma once

#include <deque>
#include <memory>

#include "base/stopwatch.h"
#include "ui/main_view.h"

namespace raytoy::ui {

/// The ImGui context with all panels. It makes draw lists, which the caller hands to OpenGL.
class Gui {
public:
    struct Setup {
        float scale = 1;
        bool panelShown = true;
        const char* (*readClipboard)() = nullptr;
        void (*writeClipboard)(const char*) = nullptr;
        /// The editor's buffers, if they are to outlast this Gui.
        std::shared_ptr<OpenFiles> files;
    };

    Gui(const Setup& setup, const Settings& settings);

    void take(const platform::InputEvents& events);
    /// Has the next frame ask about unsaved text.
    void askToQuit() { asksToQuit_ = true; }
    /// Seconds until the panels need another frame; nothing if they need none until new input comes.
    std::optional<double> secondsUntilDue() const;

    /// Call before each frame. Returns whether the fonts were built anew.
    bool prepare(float scale);
    /// Leaves its draw lists in ImGui::GetDrawData.
    UiOutput draw(const State& state, Size pixels);

    /// The room that the picture has in a window of this size.
    Rect pictureRoom(const State& state, Size pixels) const { return view_.pictureRoom(state, pixels); }

private:
    /// Feeds as many events as one frame can tell apart, and returns the path that was dropped, if any.
    std::optional<Path> feedEvents(const State& state, UiOutput& out);

    /// Takes the next event if it is the editor's.
    bool feedEditor();

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    Fonts fonts_;
    MainView view_;
    std::deque<platform::InputEvent> events_;
    float scale_;
    bool asksToQuit_ = false;
    /// Popups and scrolling take a frame or two to follow what the user did.
    int framesToSettle_ = 2;
    std::optional<double> requestedFrame_;
    Stopwatch sinceFrame_;
};

}  // namespace raytoy::ui
