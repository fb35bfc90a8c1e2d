#include "render/drawn.h"

namespace raytoy::test {
namespace {

const Files controlledShader = {{"fs.glsl", R"(#version 330
struct Light { vec3 color; float power; };
uniform float zeta = .5;  // @range 0 2  How much.
uniform int count = 3;
uniform uint mask = 2u;
uniform bool on = true;
uniform vec3 tint = vec3(1, .3, .3);  // @color
uniform int show = 1;  // @choice one two
uniform float weights[2] = float[](.25, .75);
uniform Light light = Light(vec3(.5), 2.);
uniform float unused, iTime;
out vec4 o;
void main() {
    o = vec4(zeta * count + float(mask), (on ? tint.g : 0.) + show + iTime,
             weights[0] + weights[1] * light.power + light.color.b, 1);
})"}};

TEST(Controls, ComeInSourceOrderWithTheFilesDefaults) {
    TestShader shader(controlledShader);
    const Controls& controls = shader.ready.pipeline->controls;
    std::vector<std::string> names;
    for (const Control& control : controls) names.push_back(control.name);
    ASSERT_THAT(names, testing::ElementsAre("zeta", "count", "mask", "on", "tint", "show", "weights[0]",
                                            "weights[1]", "light.color", "light.power"));
    EXPECT_EQ(controls[0].annotation.tooltip, "How much.");
    EXPECT_EQ(controls[3].kind, ControlKind::Toggle);
    EXPECT_EQ(controls[4].kind, ControlKind::Color);
    EXPECT_EQ(controls[5].kind, ControlKind::Choice);
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(3.5F, 1.3F, 2.25F));
}

TEST(Controls, SetReachesEveryKind) {
    EXPECT_THAT(firstPixel(controlledShader, {.settings = {"zeta=2", "count=-1", "mask=7", "on=false",
                                                           "show=0", "weights[1]=1", "light.color=0,0,4"}}),
                isColor(5, 0, 6.25F));
}

TEST(Controls, AWrongSetSaysWhatIsRight) {
    EXPECT_THAT(faultOf(controlledShader, {.settings = {"zota=1"}}), testing::HasSubstr("zeta, count, mask"));
    for (const char* setting : {"count=1.5", "mask=-1", "tint=1,2", "zeta=nan", "zeta"}) {
        EXPECT_THROW(firstPixel(controlledShader, {.settings = {setting}}), UsageError) << setting;
    }
}

TEST(LiveNumbers, ANewNumberNeedsNoCompileAndDrawsWhatThePlainProgramWould) {
    const auto textWith = [](const std::string& number) {
        return toy("float a[int(2.)]; a[1] = k; o = vec4(a[1] + " + number + ");", "const float k = .25;");
    };
    TestShader shader({{"a.glsl", textWith(".1")}});
    const auto before = render::buildPipeline(
        shader.ready.loaded.project, {.liveNumbers = 4096, .context = [] { return headless().context(); }});
    shader.folder.write("a.glsl", textWith("5e-1"));
    const auto after =
        render::buildPipeline(loader::loadShader(shader.folder.path(), {}).project,
                              {.liveNumbers = 4096, .earlier = {before}, .context = [] { return nullptr; }});
    ASSERT_TRUE(after);
    shader.renderer.setPipeline(after);
    shader.draw();
    EXPECT_THAT(shader.at(), isGrey(0.75F));
}

}  // namespace
}  // namespace raytoy::test
