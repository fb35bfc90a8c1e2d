#include <cstring>

#include "cli/workbench.h"

namespace raytoy::test {
namespace {

/// ffmpeg is the other side of each exchange, so that no codec is checked against itself.
class DeepImages : public Workbench {
protected:
    void ffmpeg(std::string_view line) const {
        std::vector<std::string> command = {"ffmpeg", "-y"};
        for (const std::string_view word : split(line, ' ')) command.emplace_back(word);
        ASSERT_EQ(runProgram(command, {folder.path()}).status, 0) << line;
    }

    template <typename Sample>
    std::vector<Sample> samplesIn(const std::string& file, const std::string& layout) const {
        ffmpeg("-i " + file + " -f rawvideo -pix_fmt " + layout + " raw");
        const std::string raw = bytes("raw");
        std::vector<Sample> samples(raw.size() / sizeof(Sample));
        std::memcpy(samples.data(), raw.data(), raw.size());
        return samples;
    }
};

using testing::ElementsAre;

TEST_F(DeepImages, AnExrHoldsTheShadersFloats) {
    folder.write("a.glsl",
                 "#version 330\nout vec4 o;\nvoid main() { o = vec4(1000.125 * floor(gl_FragCoord.y), -2.5, "
                 "1e-9, .5); }");
    for (const std::string samples : {"1", "4"}) {
        succeed("render a.glsl --size 1x2 --alpha -o a.exr --samples " + samples);
        // The planes are green, blue, red and alpha.
        EXPECT_THAT(samplesIn<float>("a.exr", "gbrapf32le"),
                    ElementsAre(-2.5F, -2.5F, 1e-9F, 1e-9F, 1000.125F, 0, .5F, .5F));
    }
}

TEST_F(DeepImages, ADeepPngHasSixteenBitsAndStillHoldsItsShader) {
    folder.write("a.glsl", toy("o = vec4(floor(p.x) * 300. / 65535., floor(p.y) * 7., -1, 1);"));
    for (const std::string samples : {"1", "4"}) {
        succeed("render a.glsl --size 2x2 --depth 16 -o a.png --samples " + samples);
        EXPECT_THAT(samplesIn<uint16_t>("a.png", "rgb48le"),
                    ElementsAre(0, 65535, 0, 300, 65535, 0, 0, 0, 0, 300, 0, 0));
    }
    succeed("render a.png -o again.png");
    EXPECT_EQ(rgbAt(picture("again.png"), 1, 0), (Rgb{1, 255, 0}));
    expectRefusal("render a.glsl --depth 16 -o a.jpg", 2, "only PNG has a choice");
    expectRefusal("render a.glsl --depth 8 -o a.exr", 2, "only PNG has a choice");
    expectRefusal("render a.glsl --depth 12 -o a.png", 2, "8 or 16");
}

TEST_F(DeepImages, AnExrIsATextureOfFloats) {
    const std::array<float, 6> greenBlueRed = {2, 0, 0, 8, 40, 0};
    folder.write("raw", std::string(reinterpret_cast<const char*>(greenBlueRed.data()), sizeof greenBlueRed));
    folder.write("a.glsl", toy("o = texelFetch(iChannel0, ivec2(p), 0) / 40.;"));
    const std::string input = "-f rawvideo -s 1x2 -pix_fmt gbrpf32le -i raw ";
    for (const std::string options : {"-format half -compression rle", "-format float -compression zip16"}) {
        ffmpeg(input + options + " t.exr");
        succeed("render a.glsl --size 1x2 --channel0 t.exr -o a.png");
        EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{255, 13, 0}));
        EXPECT_EQ(rgbAt(picture("a.png"), 0, 1), (Rgb{0, 0, 51}));
    }
    ffmpeg("-f rawvideo -s 1x2 -pix_fmt grayf32le -i raw -frames:v 1 grey.exr");
    succeed("render a.glsl --size 1x2 --channel0 grey.exr -o a.png");
    EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{13, 13, 13}));
    folder.write("cut.exr", bytes("t.exr").substr(0, bytes("t.exr").size() - 5));
    expectRefusal("render a.glsl --channel0 cut.exr -o a.png", 1, "cut.exr: error: cannot read the image");
}

TEST_F(DeepImages, AWebpIsATexture) {
    folder.write("t.png", pngOf({1, 2}, {{250, 10, 30}, {5, 60, 200}}));
    ffmpeg("-i t.png -lossless 1 -pix_fmt bgra t.webp");
    folder.write("a.glsl", toy("o = texelFetch(iChannel0, ivec2(p), 0);"));
    succeed("render a.glsl --size 1x2 --channel0 t.webp -o a.png");
    EXPECT_EQ(likeness(picture("a.png"), picture("t.png")), 1);
    folder.write("book.frag",
                 "uniform sampler2D u_tex0; // t.webp\n"
                 "void main() { gl_FragColor = texture2D(u_tex0, gl_FragCoord.xy / vec2(1, 2)); }");
    succeed("render book.frag --size 1x2 -o a.png");
    EXPECT_EQ(likeness(picture("a.png"), picture("t.png")), 1);
    folder.write("cut.webp", bytes("t.webp").substr(0, 28));
    expectRefusal("render a.glsl --channel0 cut.webp -o a.png", 1, "cut short");
    ffmpeg("-f lavfi -i testsrc=s=16x16:d=2:r=2 moving.webp");
    expectRefusal("render a.glsl --channel0 moving.webp -o a.png", 1, "animated WebP");
}

}  // namespace
}  // namespace raytoy::test
