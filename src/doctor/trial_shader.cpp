#include "doctor/trial_shader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "platform/system.h"

namespace raytoy::doctor {

TrialShader::TrialShader(compile::Headless& headless, const std::string& fragment,
                         loader::ShaderOptions options, const std::string& vertex) {
    // Nothing is read from this folder or written to it.
    const Path folder = platform::stateFolder() / "doctor";
    std::map<Path, std::string> files = {{folder / "trial.frag", fragment}};
    options.load.wiring.vertex = vertex.empty() ? Path() : folder / "trial.vert";
    if (!vertex.empty()) files[folder / "trial.vert"] = vertex;
    ready = headless.open(folder / "trial.frag", options, files);
    inputs.values = ready.values;
    renderer.setPipeline(ready.pipeline);
}

void TrialShader::expect(const std::function<Rgba(int x, int y)>& answer, render::DrawOptions options) {
    options.floatPicture = true;
    renderer.draw(inputs, options);
    ++inputs.frame;
    expectPixels(renderer.read(renderer.picturePass(), 4, SampleType::Float, options.band), answer, 1e-3F,
                 options.band ? options.band->y : 0);
}

void expectPixels(const Image& image, const std::function<Rgba(int x, int y)>& answer, float tolerance,
                  int firstRow) {
    const auto [width, height] = image.size();
    for (int index = 0; index < width * height; ++index) {
        const int x = index % width;
        const int row = index / width;
        const int y = firstRow + height - 1 - row;
        const Rgba wanted = answer(x, y);
        Rgba found{};
        bool agrees = true;
        for (size_t part = 0; part < found.size(); ++part) {
            found[part] = image.type() == SampleType::Float
                              ? image.at<float>(x, row)[part]
                              : static_cast<float>(image.at(x, row)[part]) / 255;
            agrees = agrees && std::abs(found[part] - wanted[part]) <= tolerance;
        }
        if (!agrees)
            throw Error(fmt::format("pixel {},{} is ({}) and should be ({})", x, y, fmt::join(found, ", "),
                                    fmt::join(wanted, ", ")));
    }
}

std::string imageShader(std::string_view statements, std::string_view declarations) {
    return fmt::format("{} void mainImage(out vec4 o, in vec2 p) {{\n{}\n}}\n", declarations, statements);
}

}  // namespace raytoy::doctor
