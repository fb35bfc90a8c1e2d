#include "doctor/driver_checks.h"

#include <fmt/format.h>

#include "base/attempt.h"
#include "doctor/trial_shader.h"
#include "gl/driver.h"
#include "inspect/probes.h"
#include "platform/thread.h"
#include "render/frame_texture.h"
#include "render/specialization.h"

namespace raytoy::doctor {
namespace {

using compile::Headless;

Rgba rgba(double red, double green, double blue, double alpha) {
    return {static_cast<float>(red), static_cast<float>(green), static_cast<float>(blue),
            static_cast<float>(alpha)};
}

auto everywhere(Rgba color) {
    return [color](int /*x*/, int /*y*/) { return color; };
}

constexpr std::string_view rampStatement = "o = vec4(floor(p) * 5.0 / 255.0, 0.2, 1.0);";

Rgba ramp(int x, int y) {
    return rgba(x * 5 / 255.0, y * 5 / 255.0, 0.2, 1);
}

/// Expects `work` to fail with an error on this line.
void expectErrorOnLine(int line, const std::function<void()>& work) {
    const Diagnostics faults = attempt(work);
    if (faults.empty()) throw Error(fmt::format("the mistake on line {} was not noticed", line));
    if (faults.front().place.line != line)
        throw Error(fmt::format("the mistake on line {} was put on line {}: {}", line,
                                faults.front().place.line, faults.front().message));
}

std::string checkReadBack(Headless& headless) {
    TrialShader shader(headless, imageShader(rampStatement));
    shader.renderer.draw(shader.inputs);
    expectPixels(shader.renderer.read(0, 4, SampleType::Byte), ramp);
    const Image packed = shader.renderer.read(0, 3, SampleType::Byte);
    if (packed.at(36, 20)[0] != 36 * 5) throw Error("rows of three bytes a pixel come back shifted");
    shader.expect(ramp);
    return "bytes and floats come back in their places";
}

std::string checkFormats(Headless& headless) {
    headless.context()->makeCurrent();
    const std::pair<PixelFormat, Rgba> formats[] = {{PixelFormat::Byte, {0.2F, 0, 1, 0.6F}},
                                                    {PixelFormat::Half, {-2.5F, 1000, 0.125F, 3}},
                                                    {PixelFormat::Float, {-2.5F, 16777215, 1e20F, 3}}};
    for (const auto& [format, color] : formats) {
        render::RenderTarget target(render::shapeOf(format, {1, 1}, false));
        Image pixel({1, 1}, 4, SampleType::Float);
        std::ranges::copy(color, pixel.at<float>());
        target.write(pixel);
        expectPixels(target.read({0, 0, 1, 1}, 4, SampleType::Float), everywhere(color));
    }
    const render::RenderTarget cube(render::shapeOf(PixelFormat::Half, {4, 4}, true));
    return fmt::format("8-bit, half and float buffers keep their values; a side may be {} pixels",
                       gl::driver().largestSide);
}

std::string checkFeedback(Headless& headless) {
    // The second frame reads halfway between two texels of the first.
    TrialShader shader(
        headless,
        imageShader(
            "o = iFrame == 0 ? vec4(floor(p.x) * 10.0) : texture(iChannel0, vec2(4.0, p.y) / "
            "iResolution.xy);",
            "#iChannel0 \"self\"\n#iChannel0::MagFilter \"Linear\"\n#iChannel0::MinFilter \"Linear\"\n"));
    shader.renderer.draw(shader.inputs);
    shader.inputs.frame = 1;
    shader.renderer.draw(shader.inputs);
    // Filtering has as few as eight bits of precision.
    expectPixels(shader.renderer.read(0, 4, SampleType::Float), everywhere({35, 35, 35, 35}), 0.1F);
    return "a float buffer reads its last frame, and can be filtered";
}

std::string checkControls(Headless& headless) {
    TrialShader shader(
        headless,
        imageShader("o = vec4(tint.y * float(count), turn[0][1], on ? 1.0 : 0.0, weights[1]);",
                    "uniform vec3 tint; uniform int count; uniform mat2 turn; uniform bool on; uniform float "
                    "weights[2];"),
        {.settings = {"tint=1,0.25,3", "count=-6", "turn=1,2,3,4", "on=true", "weights[1]=7"}});
    const auto answer = everywhere({-1.5, 2, 1, 7});
    shader.expect(answer);
    const auto variant = render::specialize(shader.ready.pipeline, shader.ready.values, {},
                                            [&] { return headless.context(); });
    if (!variant->general) throw Error("the variant with the controls as constants does not compile");
    shader.renderer.setPipeline(variant);
    shader.expect(answer);
    return "each type arrives, as a uniform and as a constant";
}

std::string checkVertexShader(Headless& headless) {
    TrialShader shader(headless, "#version 330\nin vec2 uv; out vec4 o; void main() { o = vec4(uv, 0, 1); }",
                       {},
                       "#version 330\nin vec2 corner; out vec2 uv;\n"
                       "void main() { uv = corner; gl_Position = vec4(corner * 2.0 - 1.0, 0, 1); }");
    shader.expect([](int x, int y) { return rgba((x + 0.5) / 37, (y + 0.5) / 21, 0, 1); });
    return "transform feedback finds a 0..1 quad, and varyings are interpolated";
}

std::string checkLoopGuard(Headless& headless) {
    const std::string loop = "o = vec4(0.0);\nwhile (o.x < 5000.0 + iTime) o += 1.0;";
    TrialShader(headless, imageShader(loop + " if (p.x < 9.0) discard;"), {.loopLimit = 5000})
        .expect([](int x, int /*y*/) {
            const double count = x < 9 ? 0 : 5000;
            return rgba(count, count, count, count);
        });
    for (const std::string& endless :
         {loop, std::string("o = vec4(0.0);\nwhile (p == vec2(30.5, 7.5)) o += 1.0;")}) {
        TrialShader shader(headless, imageShader(endless), {.loopLimit = 4999});
        expectErrorOnLine(3, [&] { shader.renderer.draw(shader.inputs); });
    }
    return gl::driver().cutsLoops
               ? "loops run to the limit and no further; the driver itself ends them at 65535"
               : "loops run to the limit and no further";
}

std::string checkSlices(Headless& headless) {
    TrialShader shader(
        headless, imageShader("o = vec4(p, dFdx(p.x * 3.0), 0.0); while (o.w < 2.0 + iTime) o.w += 1.0;"));
    shader.inputs.size = {131, 66};
    const auto answer = [](int x, int y) { return rgba(x + 0.5, y + 0.5, 3, 2); };
    shader.expect(answer, {.budget = {.sliceSeconds = 1e-9}});
    shader.expect(answer, {.band = Rect{0, 20, 131, 30}});
    return "a picture in slices or bands equals the whole one";
}

std::string checkSharedContexts(Headless& headless) {
    std::shared_ptr<render::RenderContext> other = headless.makeSharedContext();
    if (!other)
        throw Error("the driver refuses a second context, so the window will wait while a shader compiles");
    const TrialShader shader(headless, imageShader(rampStatement));
    render::FrameTexture picture;
    Diagnostics faults;
    render::RenderContext::release();
    {
        const platform::Thread thread([&] {
            faults = attempt([&] {
                render::Renderer renderer;
                renderer.setPipeline(render::buildPipeline(shader.ready.pipeline->project,
                                                           {.context = [&] { return other; }}));
                renderer.draw(shader.inputs);
                picture = render::FrameTexturePool().ofPass(renderer, 0, shader.inputs.size);
            });
            render::RenderContext::release();
        });
    }
    if (!faults.empty()) throw Error(faults);
    headless.context()->makeCurrent();
    Image image = picture->read({0, 0, picture->size().width, picture->size().height}, 4, SampleType::Byte);
    image.flipRows();
    expectPixels(image, ramp);
    return "a picture that another thread's context drew can be read";
}

std::string checkErrorLines(Headless& headless) {
    for (const char* mistake : {"o = vec4(unknown);", "o = vec3(1.0);", "o = vec4(1.0) + ;"})
        expectErrorOnLine(
            4, [&] { TrialShader(headless, imageShader(fmt::format("\n// A comment.\n{}", mistake))); });
    return "the compiler's messages are put on the right lines";
}

std::string checkBrowserBehaviour(Headless& headless) {
    TrialShader(headless, imageShader("float unset[2]; float three[3] = float[3](1.0, 2.0, 3.0);\n"
                                      "o = vec4(unset[iFrame], three[iFrame + 7], pow(iTime - 3.0, 2.0), "
                                      "smoothstep(1.0, 0.0, iTime + 0.25));"))
        .expect(everywhere({0, 3, 9, 0.84375}));
    return "unset variables, indices out of range, pow and smoothstep act as in a browser";
}

std::string checkInspector(Headless& headless) {
    TrialShader shader(headless, imageShader("o = vec4(0.0); while (o.x < p.x) o += 1.0;"));
    shader.renderer.draw(shader.inputs);
    const inspect::Probe probe =
        inspect::buildPixelProbe(*shader.ready.pipeline->project, 0, headless.context());
    const PixelReading reading = inspect::readPixel(shader.renderer, 0, &probe, {11, 3}, {}).value();
    if (reading.colorAt({11, 3})[0] != 12 || reading.loopRounds != 12) {
        throw Error(fmt::format("a pixel reads {} after {} iterations, and both should be 12",
                                reading.colorAt({11, 3})[0], reading.loopRounds.value_or(0)));
    }
    return "a pixel's values come back through an integer buffer";
}

std::string checkResets(Headless& headless) {
    headless.context()->makeCurrent();
    gl::checkForReset();
    return gl::driver().reportsResets
               ? "the driver reports them, and there was none"
               : "the driver does not report them, so raytoy could not recover from one";
}

}  // namespace

std::vector<CheckResult> checkDriver(Headless& headless) {
    const std::pair<const char*, std::string (*)(Headless&)> checks[] = {
        {"read-back", checkReadBack},
        {"formats", checkFormats},
        {"feedback", checkFeedback},
        {"controls", checkControls},
        {"vertex shader", checkVertexShader},
        {"loop guard", checkLoopGuard},
        {"slices", checkSlices},
        {"shared contexts", checkSharedContexts},
        {"error lines", checkErrorLines},
        {"browser behaviour", checkBrowserBehaviour},
        {"inspector", checkInspector},
        {"resets", checkResets}};
    std::vector<CheckResult> results;
    for (const auto& check : checks) {
        CheckResult& result = results.emplace_back(CheckResult{check.first});
        const Diagnostics faults = attempt([&] { result.detail = check.second(headless); });
        result.ok = faults.empty();
        if (!result.ok) result.detail = faults.front().message;
    }
    return results;
}

}  // namespace raytoy::doctor
