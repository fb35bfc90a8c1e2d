#pragma once

#include <fmt/format.h>

#include "window/display.h"

namespace raytoy::test {

/// The program in its window at 1280x720, driven as a user drives it.
class RealWindow : public testing::Test {
protected:
    static constexpr Rect pictureArea = {360, 0, 920, 720};

    void launch(Words arguments, std::map<std::string, std::string> environment = {}) {
        arguments.insert(arguments.begin(), raytoyPath());
        environment.emplace("DISPLAY", display.name());
        environment.emplace("HOME", toUtf8(home.path()));
        program.emplace(arguments, Launch{folder.path(), environment});
    }

    void TearDown() override {
        if (program) quit();
    }

    void quit() {
        program->signal(SIGTERM);
        const Outcome outcome = program->wait();
        EXPECT_EQ(outcome.status, 0) << outcome;
        program.reset();
    }

    testing::AssertionResult shows(Rgb color, int x = 1150, int y = 610) const {
        if (comesTrue([&] { return difference(display.pixel(x, y), color) <= 1; }))
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << testing::PrintToString(display.pixel(x, y)) << "\n"
                                           << program->errSoFar();
    }

    bool prints(const std::string& words) const {
        return comesTrue([&] { return program->errSoFar().find(words) != std::string::npos; });
    }

    bool appears(std::string_view name) const {
        return comesTrue([&] { return exists(folder / name); });
    }

    void click(int x, int y, int button = 1) const {
        display.act(fmt::format("mousemove {} {} click {}", x, y, button));
    }

    void drag(int x, int y, int toX, int toY) const {
        display.act(
            fmt::format("mousemove {} {} mousedown 1 sleep 0.1 mousemove {} {} sleep 0.1 mousemove {} {} "
                        "sleep 0.1 mouseup 1",
                        x, y, (x + toX) / 2, (y + toY) / 2, toX, toY));
    }

    Display display;
    TempFolder folder;
    TempFolder home;
    std::optional<Program> program;
};

}  // namespace raytoy::test
