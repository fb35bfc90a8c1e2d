#pragma once

#include <array>

#include "compile/headless.h"
#include "render/renderer.h"
#include "support/temp_folder.h"

namespace raytoy::test {

/// The one context of a test program.
inline compile::Headless& headless() {
    static auto* const instance = new compile::Headless();
    return *instance;
}

using Files = std::map<std::string, std::string>;
using Color = std::array<float, 4>;

/// A shader from files written for one test, opened as the commands open it. Throws their Errors.
class TestShader {
public:
    /// Opens the folder, or the file `entry` in it.
    explicit TestShader(const Files& files, const loader::ShaderOptions& options = {},
                        const std::string& entry = {}) {
        for (const auto& [name, text] : files) folder.write(name, text);
        ready = headless().open(entry.empty() ? folder.path() : folder / entry, options);
        renderer.setPipeline(ready.pipeline);
        inputs.size = {8, 8};
        inputs.values = ready.values;
    }

    /// Draws `inputs` as the next frame, unclamped where no pass reads the picture.
    void draw() { renderer.draw(inputs, {.floatPicture = true}); }

    /// Of the picture as last drawn, from the bottom left.
    Color at(int x = 0, int y = 0) {
        const Image pixel = renderer.read(renderer.picturePass(), 4, SampleType::Float, Rect{x, y, 1, 1});
        const auto* color = pixel.at<float>();
        return {color[0], color[1], color[2], color[3]};
    }

    TempFolder folder;
    compile::ReadyShader ready;
    render::Renderer renderer;
    FrameInputs inputs;
};

}  // namespace raytoy::test
