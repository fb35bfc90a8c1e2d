#include "app/frame_loop.h"

#include <algorithm>
#include <utility>

#include "base/attempt.h"
#include "gl/driver.h"
#include "platform/system.h"
#include "ui/frame_request.h"

namespace raytoy::app {
namespace {

/// A signal cannot wake the wait for events.
constexpr double longestSleep = 0.25;

platform::Cursor cursorOfGui() {
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return platform::Cursor::Text;
        case ImGuiMouseCursor_Hand: return platform::Cursor::Hand;
        case ImGuiMouseCursor_ResizeEW: return platform::Cursor::Sideways;
        default: return platform::Cursor::Arrow;
    }
}

}  // namespace

FrameLoop::FrameLoop(platform::Window& window, workspace::Workspace& workspace, bool panelShown,
                     std::shared_ptr<ui::OpenFiles> files)
    : window_(window),
      workspace_(workspace),
      gui_({window.scale(), panelShown, platform::Window::clipboard, platform::Window::setClipboard,
            std::move(files)},
           workspace.state().settings) {
    workspace_.useWindowContext([this] { painter_.emplace(); });
}

FrameLoop::~FrameLoop() {
    attempt([this] {
        workspace_.useWindowContext([this] {
            second_.reset();
            painter_.reset();
        });
    });
}

FrameLoop::End FrameLoop::run() {
    const std::atomic<bool>& interrupted = platform::catchInterrupts();
    showFirstPictureEarly();
    while (!interrupted && !quit_) {
        if (window_.takeCloseRequest()) {
            // A minimised window cannot ask. Its unsaved text is kept for next time, as after a signal.
            if (!workspace_.state().hasUnsavedWork() || window_.pixels().area() == 0) break;
            gui_.askToQuit();
        }
        if (gl::wasReset()) return End::DriverReset;
        // Not in `step`, as GLFW allows no window to be destroyed inside a callback.
        followSecondWindow();
        gui_.take(window_.waitForInput(step(), [this] { step(); }));
    }
    return End::Closed;
}

/// A shader that builds at once need not wait for the panel.
void FrameLoop::showFirstPictureEarly() {
    const Stopwatch stopwatch;
    const State& state = workspace_.state();
    followWindowSize();
    workspace_.useWindowContext([this] { painter_->viewport.warmUp(); });
    // The warm-up is a small compile, and so tells how long a small shader takes on this machine.
    const double patience = 0.04 + 2.5 * stopwatch.seconds();
    for (workspace_.update(); state.picture.id == 0; workspace_.update()) {
        if (stopwatch.seconds() > patience) return;
        gui_.take(window_.waitForInput(patience - stopwatch.seconds()));
    }
    if (state.shown.size != room_) return;
    const Size pixels = window_.pixels();
    workspace_.useWindowContext([&] {
        painter_->viewport.paint({state.picture, gui_.pictureRoom(state, pixels)}, pixels);
        window_.swapBuffers();
    });
}

double FrameLoop::step() {
    followWindowSize();
    outdated_ |= workspace_.update();
    // Another shader may have another layout.
    followWindowSize();
    outdated_ |= window_.takeDamage();
    if (second_) outdated_ |= second_->window.takeDamage();
    const std::optional<double> wait = secondsUntilFrame();
    if (wait == 0.0) drawFrame();
    // A reset leaves the window black, even if its picture is still.
    if (!wait && gl::driver().reportsResets) workspace_.useWindowContext(gl::pollReset);
    return gl::wasReset() ? 0 : std::min(wait.value_or(longestSleep), longestSleep);
}

void FrameLoop::followSecondWindow() {
    if (second_ && second_->window.wasClosed()) workspace_.apply(command::SetOutputWindow{});
    const std::optional<int> wanted = workspace_.state().outputWindow;
    if (wanted == (second_ ? std::optional(second_->monitor) : std::nullopt)) return;
    const Diagnostics faults = attempt([&] {
        workspace_.useWindowContext([&] {
            second_.reset();
            if (wanted) second_.emplace(*wanted);
        });
    });
    if (faults.empty()) return;
    printDiagnostics(faults);
    workspace_.apply(command::SetOutputWindow{});
    workspace_.apply(command::Notify{faults.front().message, true});
}

void FrameLoop::followWindowSize() {
    // The audience gets the pixels, and the main window shows them scaled.
    const bool isOnStage = second_ && second_->window.pixels().area() > 0;
    const Size room =
        isOnStage ? second_->window.pixels() : gui_.pictureRoom(workspace_.state(), window_.pixels()).size();
    if (std::exchange(room_, room) != room) workspace_.apply(command::Resize{room});
}

std::optional<double> FrameLoop::secondsUntilFrame() const {
    const std::optional<double> due = outdated_ ? 0 : gui_.secondsUntilDue();
    // With the main window minimised, only the second one is drawn.
    if (!due || room_.area() == 0 || (!outdated_ && window_.pixels().area() == 0)) return std::nullopt;
    return std::max(*due, pacer_.secondsUntilDue(clock_.seconds()));
}

void FrameLoop::drawFrame() {
    pacer_.beginFrame(clock_.seconds(), window_.refreshRate());
    // Scroll bars follow new contents a frame late. A slow frame's next report of progress comes sooner.
    if (std::exchange(outdated_, false)) ui::requestFrameIn(0.25);
    workspace_.framePresented();
    if (second_) workspace_.useWindowContext([this] { second_->paint(workspace_.state().picture); });
    if (window_.pixels().area() == 0) return;
    ui::UiOutput out;
    workspace_.useWindowContext([&] {
        painter_->beginFrame(gui_.prepare(window_.scale()));
        out = gui_.draw(workspace_.state(), window_.pixels());
        // Before the commands, which may let go of textures that the draw lists name.
        painter_->paint(out.blit, window_.pixels());
        window_.swapBuffers();
        gl::pollReset();
    });
    for (const Command& command : out.commands) workspace_.apply(command);
    window_.setCursor(cursorOfGui());
    const State& state = workspace_.state();
    window_.setTitle((std::ranges::any_of(state.files, &EditedFile::isUnsaved) ? "*" : "") + state.title +
                     " - raytoy");
    if (out.toggleFullscreen || (out.leaveFullscreen && window_.isFullscreen())) window_.toggleFullscreen();
    quit_ = quit_ || out.quit;
}

}  // namespace raytoy::app
