#include <algorithm>
#include <cstdlib>
#include <utility>

#include "app/gui_painter.h"
#include "app/options.h"
#include "base/attempt.h"
#include "base/exit_cleanup.h"
#include "gl/driver.h"
#include "loader/resolved_path.h"
#include "platform/system.h"
#include "platform/window.h"
#include "storage/settings_file.h"
#include "storage/wiring_file.h"
#include "ui/frame_request.h"
#include "ui/gui.h"
#include "workspace/workspace.h"

namespace raytoy::app {
namespace {

platform::Cursor cursorOfGui() {
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return platform::Cursor::Text;
        case ImGuiMouseCursor_Hand: return platform::Cursor::Hand;
        case ImGuiMouseCursor_ResizeEW: return platform::Cursor::Sideways;
        default: return platform::Cursor::Arrow;
    }
}

/// Passes input to the panels and their wishes to the workspace, and sleeps while neither has news.
class FrameLoop {
public:
    FrameLoop(platform::Window& window, workspace::Workspace& workspace, bool panelShown)
        : window_(window),
          workspace_(workspace),
          gui_({window.scale(), panelShown, platform::Window::clipboard, platform::Window::setClipboard},
               workspace.state().settings) {}

    void run() {
        // A signal cannot wake the wait for events.
        constexpr double longestSleep = 0.25;
        const std::atomic<bool>& interrupted = platform::catchInterrupts();
        showFirstPictureEarly();
        while (!window_.closeRequested() && !interrupted && !quit_) {
            followWindowSize();
            outdated_ |= workspace_.update();
            outdated_ |= window_.takeDamage();
            const std::optional<double> wait = secondsUntilFrame();
            if (wait == 0.0) drawFrame();
            gui_.take(window_.waitForInput(std::min(wait.value_or(longestSleep), longestSleep)));
        }
    }

private:
    /// A shader that builds at once need not wait for the panel.
    void showFirstPictureEarly() {
        const Stopwatch stopwatch;
        const State& state = workspace_.state();
        followWindowSize();
        GuiPainter::warmUp();
        // The warm-up is a small compile, and so tells how long a small shader takes on this machine.
        const double patience = 0.04 + 2.5 * stopwatch.seconds();
        for (workspace_.update(); state.picture.id == 0; workspace_.update()) {
            if (stopwatch.seconds() > patience) return;
            gui_.take(window_.waitForInput(patience - stopwatch.seconds()));
        }
        if (state.shown.size != room_) return;
        const Size pixels = window_.pixels();
        GuiPainter::paintViewport({state.picture, {pixels.width - room_.width, 0, room_.width, room_.height}},
                                  pixels);
        window_.swapBuffers();
    }

    void followWindowSize() {
        const Size room = gui_.pictureRoom(window_.pixels());
        if (std::exchange(room_, room) != room) workspace_.apply(command::Resize{room});
    }

    std::optional<double> secondsUntilFrame() const {
        const std::optional<double> due = outdated_ ? 0 : gui_.secondsUntilDue();
        if (!due || room_.area() == 0) return std::nullopt;
        return std::max({0.0, *due, shortestFrame_ - sinceFrame_.seconds()});
    }

    void drawFrame() {
        sinceFrame_.restart();
        // Scroll bars follow new contents a frame late. A slow frame's next report of progress comes sooner.
        if (std::exchange(outdated_, false)) ui::requestFrameIn(0.25);
        workspace_.framePresented();
        painter_.beginFrame(gui_.prepare(window_.scale()));
        const ui::UiOutput out = gui_.draw(workspace_.state(), window_.pixels());
        // Before the commands, which may let go of textures that the draw lists name.
        GuiPainter::paint(out.blit, window_.pixels());
        window_.swapBuffers();
        for (const Command& command : out.commands) workspace_.apply(command);
        window_.setCursor(cursorOfGui());
        window_.setTitle(workspace_.state().title + " - raytoy");
        if (out.toggleFullscreen || (out.leaveFullscreen && window_.isFullscreen()))
            window_.toggleFullscreen();
        quit_ = out.quit;
    }

    platform::Window& window_;
    workspace::Workspace& workspace_;
    ui::Gui gui_;
    GuiPainter painter_;
    /// The cap where there is no vsync; a little short, so that it never fights with one.
    double shortestFrame_ = 0.95 / platform::Window::refreshRate();
    Stopwatch sinceFrame_;
    Size room_;
    bool outdated_ = true;
    bool quit_ = false;
};

}  // namespace

int runWindow(const Options& options) {
    workspace::Launch launch = {loader::resolvePath(options.path()), options.shader, options.paused};
    // The workspace reports a file that cannot be read.
    Settings settings;
    attempt([&] { settings = storage::readSettings(); });

    platform::Window window({settings.windowSize, options.frame.size, options.fullscreen});
    gl::loadDriver(platform::Window::loader());
    workspace::Workspace workspace(launch,
                                   {[&] { return window.makeSharedContext(); }, platform::Window::wake});
    workspace.update();
    FrameLoop(window, workspace, settings.panelShown && !options.noPanel).run();

    settings = workspace.state().settings;
    if (!options.frame.size) settings.windowSize = window.size().value_or(settings.windowSize);
    if (settings != workspace.state().settings) workspace.apply(command::ChangeSettings{settings});
    if (!workspace.close()) exitAfterCleanups(0);
    return 0;
}

}  // namespace raytoy::app
