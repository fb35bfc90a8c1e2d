#pragma once

#include <gmock/gmock.h>

#include "support/pictures.h"
#include "support/program.h"

namespace raytoy::test {

/// An X server of the test's own, whose screen is a file.
class Display {
public:
    Display()
        : server_({"Xvfb", "-displayfd", "2", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset",
                   "-nocursor", "-fbdir", toUtf8(folder_.path())}) {
        const bool started = comesTrue([&] {
            const std::string output = server_.errSoFar();
            for (const std::string_view line : splitLines(output)) {
                if (output.ends_with('\n') && parseInteger(line)) name_ = std::string(":").append(line);
            }
            return !name_.empty();
        });
        if (!started) throw std::runtime_error("Xvfb did not start: " + server_.errSoFar());
    }
    ~Display() {
        server_.signal(SIGTERM);
        server_.wait();
    }
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    const std::string& name() const { return name_; }

    /// Runs xdotool with `line`, which is split at its spaces.
    void act(const std::string& line) const {
        Words command = {"xdotool"};
        for (const std::string_view word : split(line, ' ')) command.emplace_back(word);
        const Outcome outcome = runProgram(command, {.environment = {{"DISPLAY", name_}}});
        ASSERT_EQ(outcome.status, 0) << outcome;
    }

    /// `area` counts from the top left.
    Image grab(Rect area) const {
        std::ifstream file(folder_ / "Xvfb_screen0", std::ios::binary);
        const auto headerWord = [&](std::streamoff index) {
            file.seekg(4 * index);
            std::streamoff word = 0;
            for (int byte = 0; byte < 4; ++byte) word = word << 8 | file.get();
            return word;
        };
        // The XWD format: a header, a colour table, then rows of blue, green, red and a spare byte.
        const std::streamoff start = headerWord(0) + 12 * headerWord(19);
        const std::streamoff stride = headerWord(12);
        Image image(area.size(), 3);
        for (int row = 0; row < area.height; ++row) {
            file.seekg(start + (area.y + row) * stride + std::streamoff{4} * area.x);
            for (int column = 0; column < area.width; ++column, file.ignore()) {
                for (int part = 2; part >= 0; --part)
                    image.at(column, row)[part] = static_cast<uint8_t>(file.get());
            }
        }
        return image;
    }

    Rgb pixel(int x, int y) const { return rgbAt(grab({x, y, 1, 1}), 0, 0); }

private:
    TempFolder folder_;
    Program server_;
    std::string name_;
};

/// A shader that paints one colour, whose parts are written as float literals.
inline std::string painting(Rgb color, const std::string& more = "") {
    return toy("o = vec4(" + std::to_string(color[0]) + ".0, " + std::to_string(color[1]) + ".0, " +
               std::to_string(color[2]) + ".0, 255.0) / 255.0;" + more);
}

constexpr Rgb red = {200, 20, 20};
constexpr Rgb green = {20, 200, 20};
constexpr Rgb blue = {20, 20, 200};

}  // namespace raytoy::test
