#include "cli/workbench.h"
#include "support/shadertoy_export.h"
#include "support/sounds.h"

namespace raytoy::test {
namespace {

class Media : public Workbench {
protected:
    void make(const std::string& line) const { ffmpeg(folder.path(), line); }

    /// A tone on bin 64, which has the level 242 there.
    void makeTone(const std::string& name) const {
        make("-f lavfi -i aevalsrc=0.1*sin(2*PI*1378.125*t):s=44100:d=2 -c:a pcm_f32le " + name);
    }

    void expectColor(const std::string& arguments, Rgb color, int tolerance = 1) const {
        succeed("render " + arguments + " --strict --size 2x2 -o seen.png");
        EXPECT_LE(difference(rgbAt(picture("seen.png"), 0, 0), color), tolerance)
            << arguments << ": " << testing::PrintToString(rgbAt(picture("seen.png"), 0, 0));
    }

    /// The picture, its PNG, and copies of both must agree.
    void expectEverywhere(const std::string& arguments, const std::string& time, Rgb color,
                          int tolerance = 1) {
        expectColor(arguments + " --time " + time, color, tolerance);
        const std::string name = "copy" + std::to_string(++copies);
        rename(folder / "seen.png", folder / (name + ".png"));
        expectColor(name + ".png", color, tolerance);
        for (const std::string& source : {arguments, name + ".png"}) {
            remove_all(folder / name);
            succeed(std::string("new ").append(name).append(" --from ").append(source));
            expectColor(std::string(name).append(" --time ").append(time), color, tolerance);
        }
    }

    int copies = 0;
};

const std::string listening =
    toy("o = vec4(texelFetch(iChannel0, ivec2(64, 0), 0).x, texelFetch(iChannel0, ivec2(0, 1), 0).x, "
        "iChannelTime[0] * iChannelResolution[0].y / 5., 1);");
constexpr Rgb toneAtOneSecond = {242, 137, 102};

TEST_F(Media, ATrackReachesShadertoysTextureByEveryWay) {
    makeTone("tone.wav");
    folder.write("s/a.glsl", listening);
    expectEverywhere("s --channel0 tone.wav", "1", toneAtOneSecond);
    folder.write("d/a.glsl", "#iChannel0 \"file://../tone.wav\"\n" + listening);
    expectEverywhere("d", "3", toneAtOneSecond);
    folder.write("a.json",
                 exportOf({tab("image", listening, {channel(0, "mic", "/presets/mic.png")})}).dump());
    expectEverywhere("a.json --audio tone.wav", "1", toneAtOneSecond);
    folder.write("b.json",
                 exportOf({tab("image", listening, {channel(0, "music", "/media/a/tone.wav")})}).dump());
    expectEverywhere("b.json", "1", toneAtOneSecond);
    expectColor("b.json --frame 24 --fps 24", toneAtOneSecond);
}

TEST_F(Media, TheOtherHostsGetTheirOwnValues) {
    makeTone("tone.wav");
    folder.write("bonzo.glsl",
                 "#version 410 core\nuniform float fGlobalTime;\nuniform sampler1D texFFT, texFFTSmoothed, "
                 "texFFTIntegrated;\n"
                 "out vec4 o;\nvoid main() { o = vec4(texelFetch(texFFT, 64, 0).x, 2. * "
                 "texelFetch(texFFTSmoothed, 64, 0).x, "
                 "texelFetch(texFFTIntegrated, 64, 0).x / 20., 1); }");
    // Each frame adds 0.2 to the integral, less 0.9 frames for the first blocks and 1.5 for the damping.
    expectEverywhere("bonzo.glsl --audio tone.wav", "1", {51, 102, 147});
    folder.write("veda.frag",
                 "/*{ \"audio\": true }*/\nprecision mediump float;\nuniform float volume;\nuniform "
                 "sampler2D spectrum, samples;\n"
                 "void main() { gl_FragColor = vec4(texture2D(spectrum, vec2(64.5 / 1024., .5)).g, "
                 "texture2D(samples, vec2(0)).b, volume / 2., 1); }");
    // The volume is the mean of the levels 167, 225, 242, 225 and 167 over 1024 bins.
    expectColor("veda.frag --audio tone.wav --time 1", {242, 137, 128});
    expectColor("veda.frag --audio tone.wav --time 1 --set volume=0.4", {242, 137, 51});
}

const std::string watching =
    toy("o = vec4(texture(iChannel0, vec2(.5, .8)).r, iChannelTime[0] / 5., "
        "texture(iChannel0, vec2(.5, .2)).b * iChannelResolution[0].x / 160., 1);");

TEST_F(Media, AVideoAndASequenceAreUprightAndLoopByEveryWay) {
    create_directory(folder / "frames");
    make(countingVideo(20) + " -c:v ffv1 a.mkv");
    make(countingVideo(20) + " frames/%03d.png");
    folder.write("s/a.glsl", watching);
    expectEverywhere("s --channel0 a.mkv", "3.05", {80, 54, 51});
    expectEverywhere("s --channel0 frames/%03d.png --sequence-fps 10", "3.05", {80, 54, 51});
    folder.write("d/a.glsl", "#iChannel0 \"file://../frames/%03d.png\"\n" + watching);
    expectEverywhere("d", "0.25", {120, 13, 51});
    folder.write("a.json",
                 exportOf({tab("image", watching, {channel(0, "video", "/media/a/a.mkv")})}).dump());
    expectEverywhere("a.json", "1", {80, 51, 51});
    make(countingVideo(2) + " b.mp4");
    expectRefusal("render s --channel0 b.mp4 --duration 1 -o b.mp4", 2, "would replace");
}

TEST_F(Media, ABrokenFileIsNamedAndTheShaderStillDraws) {
    folder.write("s/a.glsl", toy("o = vec4(.2, .4, .6, texture(iChannel0, p).x);"));
    folder.write("bad.mp3", "no sound at all");
    folder.write("empty.mp4", "");
    make(countingVideo(2) + " mute.mp4");
    make("-f lavfi -i sine=d=0.1 blind.mp4");
    for (const std::string flags : {"--channel0 bad.mp3", "--channel0 empty.mp4", "--channel0 blind.mp4",
                                    "--channel0 gone.webm", "--audio mute.mp4", "--audio gone.ogg"}) {
        const Outcome outcome = raytoy("render s --size 1x1 -o a.png " + flags);
        EXPECT_EQ(outcome.status, 0) << flags;
        EXPECT_THAT(outcome.err, HasSubstr(flags.substr(flags.find(' ') + 1) + ": warning: ")) << flags;
        EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{51, 102, 153}));
    }
    environment["PATH"] = "/nowhere";
    expectRefusal("render s --channel0 mute.mp4 --strict -o a.png", 1, "ffmpeg, which is not on PATH");
}

const std::string dimmer = toy("o = vec4(level, float(count) / 10., iCamera[0][0] * .5 + .5, 1);",
                               "uniform float level = .1; uniform int count = 1; uniform mat4 iCamera;");

TEST_F(Media, KeysAreLinearBetweenAndHeldOutsideAlsoInAClip) {
    folder.write("s/a.glsl", dimmer);
    const std::string keyed =
        "s --key level@3=1 --key level@1=0.2 --key iCamera@0=0,0,0,0,0 --key iCamera@4=360,0,0,0,0 --key "
        "count@9=4";
    expectEverywhere(keyed, "2", {153, 102, 0});
    expectColor(keyed + " --time 0", {51, 102, 255});
    expectColor(keyed + " --frame 7 --fps 1", {255, 102, 255});
    expectColor("copy1 --time 2 --set level=0 --key count@0=2", {0, 51, 0});
    expectRefusal("render s --key level=1 -o a.png", 2, "NAME@SECONDS=VALUE");
    expectRefusal("render s --key lever@1=1 -o a.png", 2, "it has level, count");
    expectRefusal("render s --key count@1=0.5 -o a.png", 2, "--key count=0.5");
}

TEST_F(Media, TheFilesOfVersionThreeOpen) {
    // The level is 0.2 from its keys, and the band adds 0.4215 times 242/255.
    for (const std::string name : {"shader --time 1", "shot.png"})
        expectColor(RAYTOY_SOURCE_DIR "/tests/data/formats/v3/" + name, {153, 242, 0});
    // A buffer of bytes clamps 3 to 1, and is 2 pixels wide. The spectrum has 4 columns.
    expectColor(RAYTOY_SOURCE_DIR "/tests/data/formats/v3/shader/targets.frag", {51, 102, 204});
}

TEST_F(Media, AnySplitOfTheFramesGivesTheSameFiles) {
    make(countingVideo(20, "640x480") + " -preset ultrafast -g 6 a.mp4");
    make("-f lavfi -i anoisesrc=d=1:a=0.2 a.mp3");
    folder.write("s/a.glsl",
                 toy("o = vec4(texture(iChannel0, p / 8.).r, texture(iChannel1, p / 8.).x, level, 1);",
                     "uniform float level;"));
    const std::string render =
        "render s --size 8x8 --channel0 a.mp4 --channel1 a.mp3 --key level@0=0 --key level@3=1 --fps 7 "
        "--samples 2 --shutter 1 --frames ";
    succeed(render + "8:18 -o whole/%d.png");
    for (const std::string part : {"13:18", "8:9", "9:13"}) succeed(render + part + " -o parts/%d.png");
    ASSERT_EQ(filesIn("whole").size(), 10U);
    for (const std::string& name : filesIn("whole"))
        EXPECT_EQ(bytes("whole/" + name), bytes("parts/" + name)) << name;
    EXPECT_NE(rgbAt(picture("whole/8.png"), 0, 0), rgbAt(picture("whole/9.png"), 0, 0));
}

std::vector<int16_t> samplesOf(const Path& folder, const std::string& name) {
    return numbersIn<int16_t>(ffmpeg(folder, "-i " + name + " -ar 44100 -f s16le -"));
}

TEST_F(Media, ASoundPassIsWrittenSampleForSampleAndClamped) {
    const std::string ramp =
        "vec2 mainSound(int samp, float time) { return vec2(float(samp % 4096 - 2048) / SCALE, time - 1.); }";
    folder.write(
        "a.json",
        exportOf({tab("image", toy("")), tab("sound", ramp), tab("common", "#define SCALE 1024.")}).dump());
    succeed("render a.json --strict --frames 30:180 -o a.wav");
    const std::vector<int16_t> samples = samplesOf(folder.path(), "a.wav");
    ASSERT_EQ(samples.size(), 2U * 110250);
    for (int index = 0; index < 110250; ++index) {
        const int samp = 22050 + index;
        ASSERT_EQ(samples[2 * static_cast<size_t>(index)],
                  std::clamp((samp % 4096 - 2048) * 32, -32768, 32767))
            << index;
        ASSERT_NEAR(samples[2 * static_cast<size_t>(index) + 1],
                    std::min((samp / 44100.0 - 1) * 32768, 32767.0), 1.1)
            << index;
    }
    succeed("render a.json --size 1x1 -o shot.png");
    succeed("new tabs --from shot.png");
    for (const std::string source : {"shot.png", "tabs", "tabs/Sound.glsl"}) {
        succeed("render " + source + " --strict --frames 30:180 -o b.wav");
        EXPECT_TRUE(bytes("a.wav") == bytes("b.wav")) << source;
    }
}

TEST_F(Media, AnOldSoundPassAloneTakesKeysAndWritesNanAsSilence) {
    folder.write(
        "song.glsl",
        "uniform float level, zero;\nvec2 mainSound(float time) { return vec2(level, zero / zero); }");
    succeed("render song.glsl --set zero=0 --key level@0=0 --key level@1=0.5 --duration 1 -o a.wav");
    const std::vector<int16_t> samples = samplesOf(folder.path(), "a.wav");
    EXPECT_NEAR(samples.at(44100), 8192, 100);
    EXPECT_EQ(samples.at(44101), 0);
    folder.write("s/Image.glsl", toy(""));
    expectRefusal("render s --duration 1 -o b.wav", 1, "no mainSound");
    folder.write("s/Sound.glsl", "vec2 mainSound(int s, float t) {\nreturn nonsense; }");
    expectRefusal("check s", 1, "Sound.glsl:2:");
}

TEST_F(Media, AVideoGetsTheSoundOfItsOwnFrames) {
    make("-f lavfi -i aevalsrc=0.5*sin(2*PI*440*t)*between(t\\,1.5\\,1.75):s=44100:d=2 beep.wav");
    folder.write("s/a.glsl", toy("o = vec4(iTime);"));
    for (const std::string name : {"a.mp4", "a.webm"}) {
        succeed("render s --audio beep.wav --size 16x16 --fps 10 --frames 10:20 --quality low -o " + name);
        const std::vector<int16_t> samples = samplesOf(folder.path(), name);
        const auto first = std::ranges::find_if(samples, [](int16_t sample) { return sample > 8000; });
        EXPECT_NEAR(static_cast<double>(first - samples.begin()) / 2 / 44100, 0.5, 0.008) << name;
        EXPECT_NEAR(static_cast<double>(samples.size()) / 2 / 44100, 1, 0.03) << name;
    }
    EXPECT_EQ(filesIn("."), (Words{"a.mp4", "a.webm", "beep.wav", "s"}));
}

}  // namespace
}  // namespace raytoy::test
