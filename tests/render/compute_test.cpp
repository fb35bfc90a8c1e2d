#include "dialects/folder_listing.h"
#include "inspect/probes.h"
#include "io/disk_files.h"
#include "render/drawn.h"

namespace raytoy::test {
namespace {

using testing::HasSubstr;

/// `statements` are on line 4, and run for the pixel `p`.
std::string computing(const std::string& statements,
                      const std::string& images = "layout(rgba32f) uniform image2D image;") {
    return "#version 430\nlayout(local_size_x = 16, local_size_y = 16) in;\n" + images +
           " void main() { ivec2 p = ivec2(gl_GlobalInvocationID.xy);\n" + statements + "\n}\n";
}

std::string scattering(const std::string& statements) {
    return "#version 420 core\nuniform vec2 v2Resolution; layout(r32ui) uniform coherent uimage2D[3] "
           "computeTex;\n"
           "layout(r32ui) uniform coherent restrict uimage2D[3] computeTexBack; out vec4 o; void main() {\n" +
           statements + "\no += vec4(imageLoad(computeTexBack[2], ivec2(3)).x / 255.); }";
}

TEST(Compute, EachPixelIsComputedOnceInAnySlices) {
    TestShader shader(
        {{"a.comp",
          computing(
              "imageStore(image, p, imageLoad(image, p) + vec4(gl_WorkGroupID.xy + 1u,"
              " gl_NumWorkGroups.x * 100u + gl_NumWorkGroups.y, 1)); for (int i = p.x; i > 0; i /= 2);")}});
    shader.inputs.size = {150, 70};
    int slices = 0;
    shader.renderer.draw(shader.inputs,
                         {.floatPicture = true, .budget = {1e-9, [&](double) { return ++slices > 0; }}});
    EXPECT_GT(slices, 20);
    for (int y = 0; y < 70; y += 3) {
        for (int x = 2; x < 150; x += 7)
            ASSERT_THAT(shader.at(x, y),
                        isColor(static_cast<float>(x >> 4) + 1, static_cast<float>(y >> 4) + 1, 1005));
    }
}

TEST(Compute, AnImageThatIsReadAccumulatesOncePerFrame) {
    TestShader shader(
        {{"a.comp",
          computing(
              "vec4 all = imageLoad(sum, p) + step; imageStore(sum, p, all); imageStore(shown, p, all / 2);",
              "layout(rgba32f, binding = 0) uniform image2D sum; writeonly uniform image2D shown; uniform "
              "float step = 2;")}});
    for (int frame = 0; frame < 3; ++frame) shader.draw();
    EXPECT_THAT(shader.at(), isGrey(3));
    shader.renderer.draw(shader.inputs, {.advance = false, .floatPicture = true});
    EXPECT_THAT(shader.at(), isGrey(3));
    shader.renderer.setPipeline(headless().open(shader.folder.path(), {}).pipeline);
    shader.inputs.values["step"] = {"float", {4}};
    int slices = 0;
    ASSERT_EQ(shader.renderer.draw(shader.inputs, {.budget = {1, [&](double) { return ++slices < 2; }}}),
              render::Drawn::Stopped);
    shader.draw();
    EXPECT_THAT(shader.at(), isGrey(5));
    shader.renderer.rewind();
    shader.draw();
    EXPECT_THAT(shader.at(), isGrey(2));
}

TEST(Compute, AFragmentShaderBesideItShowsItWhicheverIsOpened) {
    const std::string compute = computing("imageStore(image, p, vec4(.25));");
    const std::string sampling =
        "#version 330\nuniform sampler2D screen; out vec4 o; void main() { o = 2 * texture(screen, "
        "vec2(.5)); }";
    const std::string loading =
        "#version 430\nlayout(rgba32f) uniform image2D in0; out vec4 o; void main() { o = 2 * imageLoad(in0, "
        "ivec2(1)); }";
    for (const std::string entry : {"", "trace.comp", "show.frag"}) {
        EXPECT_THAT(firstPixel({{"trace.comp", compute}, {"show.frag", sampling}}, {}, entry), isGrey(0.5))
            << entry;
        EXPECT_THAT(firstPixel({{"trace.comp", compute}, {"show.frag", loading}}, {}, entry), isGrey(0.5))
            << entry;
    }
    TempFolder folder;
    for (const char* name : {"a.comp", "b.comp"}) folder.write(name, compute);
    folder.write("b.frag", sampling);
    folder.write("c.glsl", "vec4 transition(vec2 uv) { return vec4(progress); }");
    io::DiskFiles disk;
    std::vector<std::string> ids;
    for (const ListEntry& entry : dialects::shadersIn(folder.path(), disk)) ids.push_back(entry.id);
    EXPECT_THAT(ids, testing::ElementsAre("a.comp", "b.frag", "c.glsl"));
}

TEST(Compute, AFragmentShaderWhoseSamplersAreBoundNeedsNone) {
    EXPECT_THAT(firstPixel({{"a.comp", "broken"},
                            {"a.png", pngOf({1, 1}, {{51, 51, 51}})},
                            {"a.frag",
                             "uniform sampler2D t; // @texture a.png\nvoid main() { gl_FragColor = "
                             "texture2D(t, vec2(0)); }"}}),
                isGrey(0.2F));
}

TEST(Compute, ImagesKeepTheirFormatsAndOneThatIsOnlyReadIsAnInput) {
    EXPECT_THAT(firstPixel({{"a.comp", computing("imageStore(image, p, vec4(2, .2, -1, 1));",
                                                 "layout(rgba8) uniform image2D image;")}}),
                isColor(1, 0.2F, 0));
    EXPECT_THAT(firstPixel({{"a.comp", computing("imageStore(image, p, uvec4(51));",
                                                 "layout(r32ui) uniform uimage2D image;")}}),
                isGrey(0.2F));
    EXPECT_THAT(
        firstPixel(
            {{"a.png", pngOf({1, 1}, {{51, 51, 51}})},
             {"a.comp",
              computing("imageStore(image, p, imageLoad(art, p) + imageLoad(art, p + 1) + imageSize(art).x);",
                        "layout(rgba8) readonly uniform image2D art; // @texture a.png\nwriteonly uniform "
                        "image2D image;")}}),
        isGrey(1.2F));
    TestShader line(
        Files{{"a.comp",
               "#version 430\nlayout(local_size_x = 4, local_size_y = 1) in; writeonly uniform image2D "
               "image; void main() {"
               " uint i = gl_GlobalInvocationID.x; imageStore(image, ivec2(i % 8u, i / 8u), vec4(i)); }"}});
    line.draw();
    EXPECT_THAT(line.at(7, 7), isGrey(63));
}

TEST(Compute, FaultsNameTheirLine) {
    EXPECT_THAT(faultOf({{"a.comp", computing("imageStore(image, p, missing);")}}), HasSubstr("a.comp:4:"));
    EXPECT_THAT(faultOf({{"a.comp", computing("")}}),
                HasSubstr("a.comp: error: this compute shader writes no image2D"));
    EXPECT_THAT(faultOf({{"a.comp", computing("for (int i = 0; i < p.y; i++);\nfloat x = 0; while (p.x == 5) "
                                              "x++;\nimageStore(image, p, vec4(x));")}}),
                HasSubstr("a.comp:5:14: error: this loop may be endless"));
    EXPECT_THAT(
        faultOf({{"a.glsl",
                  scattering("while (v2Resolution.x > 0) imageAtomicAdd(computeTex[2], ivec2(0), 1u);")}}),
        HasSubstr("a.glsl:4:1: error: this loop may be endless"));
    const TestShader shader({{"a.comp", computing("imageStore(image, p, vec4(1));")}});
    EXPECT_THAT(
        [&] {
            inspect::buildWatchProbe(*shader.ready.pipeline->project, 1,
                                     {toUtf8(shader.folder / "a.comp"), 4, "p"}, headless().context());
        },
        testing::ThrowsMessage<Error>(HasSubstr("cannot look inside a compute shader")));
}

TEST(Compute, AFragmentShaderThatCannotReadTheImageIsTold) {
    const std::string whole =
        computing("imageStore(image, p, uvec4(1));", "layout(r32ui) uniform uimage2D image;");
    EXPECT_THAT(
        faultOf({{"a.comp", whole},
                 {"a.frag", "uniform sampler2D t; void main() { gl_FragColor = texture2D(t, vec2(0)); }"}}),
        HasSubstr("a sampler2D cannot read the whole numbers of 'image'"));
    EXPECT_THAT(faultOf({{"a.comp", whole},
                         {"a.frag",
                          "#version 430\nlayout(rgba8) uniform image2D t; out vec4 o; void main() { o = "
                          "imageLoad(t, ivec2(0)); }"}}),
                HasSubstr("a.frag:2:31: error: 't' needs layout(r32ui)"));
}

TEST(Compute, BonzomaticsTexturesShowTheLastFramesWritesOnce) {
    // The long loop makes the pass start anew with more iterations, and a discard would have a slice drawn
    // twice.
    TestShader shader(
        {{"a.glsl", scattering("imageAtomicAdd(computeTex[2], ivec2(3), 1u); if (gl_FragCoord.x > 7) discard;"
                               " float x = 0; while (x < 900 * gl_FragCoord.y) x++; o = vec4(x < 0);")}});
    shader.draw();
    EXPECT_THAT(shader.at(), isGrey(0));
    for (int frame = 1; frame < 4; ++frame) {
        const inspect::Probe probe =
            inspect::buildPixelProbe(*shader.ready.pipeline->project, 0, headless().context());
        ASSERT_TRUE(inspect::readPixel(shader.renderer, 0, &probe, {1, 1}, {}));
        shader.draw();
        EXPECT_THAT(shader.at(), isGrey(64 / 255.F)) << frame;
    }
}

TEST(Compute, ImagesThatOnlyUncalledFunctionsUseMakeNoFeedback) {
    const TestShader shader(Files{{"a.glsl", replaceAll(scattering(""), "void main", "void unused") +
                                                 " void main() { o = v2Resolution.xyxy; }"}});
    EXPECT_FALSE(shader.ready.pipeline->feedsBack());
}

}  // namespace
}  // namespace raytoy::test
