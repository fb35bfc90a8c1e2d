#pragma once

#include "base/stopwatch.h"
#include "gl/driver.h"
#include "platform/window.h"
#include "render/render_target.h"
#include "window/display.h"
#include "workspace/workspace.h"

namespace raytoy::test {

namespace command = command;

/// A workspace in this process, on a display and in folders of its own, with commands in place of panels.
class DrivenWorkspace : public testing::Test {
protected:
    DrivenWorkspace() {
        setenv("DISPLAY", display.name().c_str(), 1);
        unsetenv("WAYLAND_DISPLAY");
        setenv("XDG_CONFIG_HOME", home.path().c_str(), 1);
        setenv("XDG_STATE_HOME", home.path().c_str(), 1);
        // Mesa then reports each GL error of any context on standard error.
        setenv("MESA_DEBUG", "1", 1);
        current_path(folder.path());
    }

    /// As a launch of the program does.
    void open(const std::string& path, bool paused = false, const loader::ShaderOptions& options = {},
              std::shared_ptr<const workspace::Session> session = {}) {
        space.reset();
        window.emplace(platform::WindowRequest{{320, 200}});
        gl::loadDriver(platform::Window::loader());
        space.emplace(workspace::Launch{loader::resolvePath(path), options, paused, std::move(session)},
                      workspace::Host{{[this] {
                                          ++contextsMade;
                                          return window->makeSharedContext();
                                      }},
                                      platform::Window::wake});
        apply(command::Resize{{32, 16}});
    }

    const State& state() const { return space->state(); }
    void apply(const Command& command) { space->apply(command); }

    /// Runs the frame loop until `condition` holds.
    bool until(const std::function<bool()>& condition) {
        for (const Stopwatch stopwatch; stopwatch.seconds() < 60; window->waitForInput(0.005)) {
            space->update();
            if (condition()) return true;
            space->framePresented();
        }
        return false;
    }

    static Rgb cornerOf(const TextureView& texture) {
        if (texture.id == 0) return {-9, -9, -9};
        Image image(texture.size, 4);
        glBindTexture(GL_TEXTURE_2D, texture.id);
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.at());
        glBindTexture(GL_TEXTURE_2D, 0);
        return rgbAt(image, 0, 0);
    }

    bool shows(Rgb color) {
        return until([&] { return difference(cornerOf(state().picture), color) <= 1; });
    }

    bool tells(const std::string& words) {
        return until([&] { return state().notice.text.find(words) != std::string::npos; });
    }

    int contextsMade = 0;
    Display display;
    TempFolder folder;
    TempFolder home;
    std::optional<platform::Window> window;
    std::optional<workspace::Workspace> space;
};

}  // namespace raytoy::test
