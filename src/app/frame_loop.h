#pragma once

#include "app/gui_painter.h"
#include "app/second_window.h"
#include "platform/window.h"
#include "playback/frame_pacer.h"
#include "ui/gui.h"
#include "workspace/workspace.h"

namespace raytoy::app {

/// Passes input to the panels and their commands to the workspace, and sleeps while neither has news.
class FrameLoop {
public:
    FrameLoop(platform::Window& window, workspace::Workspace& workspace, bool panelShown,
              std::shared_ptr<ui::OpenFiles> files);
    FrameLoop(const FrameLoop&) = delete;
    FrameLoop& operator=(const FrameLoop&) = delete;
    ~FrameLoop();

    enum class End { Closed, DriverReset };
    End run();

private:
    void showFirstPictureEarly();
    /// Draws a frame if one is due. Returns how long the loop may then sleep.
    double step();
    void followWindowSize();
    /// Opens or closes it as the state says.
    void followSecondWindow();
    std::optional<double> secondsUntilFrame() const;
    void drawFrame();

    platform::Window& window_;
    workspace::Workspace& workspace_;
    ui::Gui gui_;
    std::optional<GuiPainter> painter_;
    std::optional<SecondWindow> second_;
    playback::FramePacer pacer_;
    Stopwatch clock_;
    Size room_;
    bool outdated_ = true;
    bool quit_ = false;
};

}  // namespace raytoy::app
