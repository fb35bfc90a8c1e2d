#include <thread>

#include "app/frame_loop.h"
#include "app/options.h"
#include "base/attempt.h"
#include "base/exit_cleanup.h"
#include "gl/driver.h"
#include "loader/resolved_path.h"
#include "storage/settings_file.h"
#include "tutorial/exercises.h"

namespace raytoy::app {
namespace {

/// Everything that holds GL objects. A reset of the driver ends all contexts that share objects, so all of it
/// is then made anew.
struct OpenWindow {
    OpenWindow(const platform::WindowRequest& request, const workspace::Launch& launch) : window(request) {
        gl::loadDriver(platform::Window::loader());
        workspace.emplace(launch, workspace::Host{{[this] { return window.makeSharedContext(); },
                                                   [this] { return window.lendContext(); }},
                                                  platform::Window::wake,
                                                  platform::monitorNames});
        workspace->update();
    }

    platform::Window window;
    std::optional<workspace::Workspace> workspace;
};

/// A driver may refuse new contexts for some seconds while it recovers.
std::unique_ptr<OpenWindow> reopenWindow(const platform::WindowRequest& request,
                                         const workspace::Launch& launch) {
    constexpr int tries = 40;
    std::unique_ptr<OpenWindow> opened;
    for (int count = 1;; ++count) {
        const Diagnostics faults = attempt([&] { opened = std::make_unique<OpenWindow>(request, launch); });
        if (opened) return opened;
        if (count == tries) throw Error(faults);
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
    }
}

}  // namespace

int runWindow(const Options& options) {
    // A value to set can only be meant for the tutorial's first step, not for the start page's scene.
    const bool showsStartPage = options.paths.empty() && !options.noPanel &&
                                options.shader.settings.empty() && options.shader.preset.empty() &&
                                options.shader.keys.empty();
    workspace::Launch launch = {
        showsStartPage ? loader::startPage() : tutorial::resolveLesson(options.path()), options.shader,
        options.paused, nullptr, options.devices};
    // The workspace reports a file that cannot be read.
    Settings settings;
    attempt([&] { settings = storage::readSettings(); });

    auto open = std::make_unique<OpenWindow>(
        platform::WindowRequest{settings.windowSize, options.frame.size, options.fullscreen}, launch);
    bool threadsAreStuck = false;
    // The undo history outlasts a reset.
    const auto files = std::make_shared<ui::OpenFiles>();
    while (FrameLoop(open->window, *open->workspace, settings.panelShown && !options.noPanel, files).run() ==
           FrameLoop::End::DriverReset) {
        launch.session = open->workspace->session();
        settings = open->workspace->state().settings;
        const platform::WindowRequest request = open->window.requestForTheSame();
        if (!open->workspace->close()) {
            // A thread is still inside the old driver, so what it uses must stay.
            threadsAreStuck = true;
            open.release()->window.hide();  // NOLINT(*-unused-return-value)
        }
        open.reset();
        open = reopenWindow(request, launch);
    }

    workspace::Workspace& workspace = *open->workspace;
    settings = workspace.state().settings;
    if (!options.frame.size) settings.windowSize = open->window.size().value_or(settings.windowSize);
    if (settings != workspace.state().settings) workspace.apply(command::ChangeSettings{settings});
    if (!workspace.close() || threadsAreStuck) exitAfterCleanups(0);
    return 0;
}

}  // namespace raytoy::app
