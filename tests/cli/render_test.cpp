#include "cli/workbench.h"

namespace raytoy::test {
namespace {

using Render = Workbench;

TEST_F(Render, APictureIsUprightOpaqueAndOfTheSizeAsked) {
    folder.write("a.glsl", toy("o = vec4(floor(p) * 10., iTime * 20., 0) / 255.;"));
    succeed("render a.glsl -o deep/er/a.png --size 7x5 --time 2");
    const Image image = picture("deep/er/a.png");
    ASSERT_EQ(image.size(), (Size{7, 5}));
    EXPECT_EQ(rgbAt(image, 6, 0), (Rgb{60, 40, 40}));
    EXPECT_EQ(rgbAt(image, 1, 4), (Rgb{10, 0, 40}));
    EXPECT_EQ(image.at()[3], 255);
}

TEST_F(Render, EachFormatHoldsTheColour) {
    folder.write("a.frag", "#version 330\nout vec4 o; void main() { o = vec4(.2, .4, 4, .6); }");
    for (const std::string name : {"a.PNG", "a.jpg", "a.ppm"}) {
        succeed("render a.frag --size 9x9 -o " + name);
        EXPECT_LE(difference(rgbAt(picture(name), 4, 4), {51, 102, 255}), name == "a.jpg" ? 2 : 0) << name;
    }
    succeed("render a.frag --size 9x9 -o a.hdr");
    EXPECT_FLOAT_EQ(picture("a.hdr").at<float>()[2], 4);
    succeed("render a.frag --size 9x9 -o alpha.png --alpha");
    EXPECT_EQ(rgbAt(picture("alpha.png"), 0, 0), (Rgb{51, 102, 255}));
    EXPECT_EQ(picture("alpha.png").at()[3], 153);
    EXPECT_EQ(raytoy("render a.frag --size 1x1 -o - --frames 0:2").out, "\x33\x66\xFF\x33\x66\xFF");
}

TEST_F(Render, TimeFrameDateAndMouseReachTheShader) {
    folder.write("a.glsl", toy("o.rgb = (p.x < 1. ? vec3(iFrame, iTime * 10., iMouse.y) : vec3(iDate.x - "
                               "2000., iDate.yw)) / 255.;"));
    succeed("render a.glsl -o a.png --size 2x9 --time 2 --fps 30 --mouse 1,7 --date 2031-03-09T00:01:00");
    EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{60, 20, 7}));
    EXPECT_EQ(rgbAt(picture("a.png"), 1, 0), (Rgb{31, 2, 62}));
}

TEST_F(Render, AFrameIsAsPlaybackReachesIt) {
    folder.write("a.glsl", countingShader());
    succeed("render a.glsl -o a.png --size 2x2 --frame 4");
    EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{50, 0, 0}));
}

TEST_F(Render, SamplesAverageBothThePixelAndTheVaryings) {
    folder.write("a/vs.glsl",
                 "varying float x; void main() { gl_Position = gl_Vertex; x = gl_Vertex.x * 2. + 2.; }");
    folder.write("a/fs.glsl",
                 "varying float x; uniform vec3 iResolution;\n"
                 "void main() { gl_FragColor = vec4(step(x, 1.25), step(gl_FragCoord.x, 1.75), iResolution.x "
                 "/ 255., 1); }");
    succeed("render a -o a.png --size 4x4 --samples 256");
    EXPECT_LE(difference(rgbAt(picture("a.png"), 1, 1), {64, 191, 4}), 3);
    EXPECT_EQ(rgbAt(picture("a.png"), 0, 1), (Rgb{255, 255, 4}));
}

TEST_F(Render, AShutterSpreadsTheSamplesInTime) {
    folder.write("a.glsl", toy("o = vec4(iTime < 1., iTime < 1.125, iTime - 1., 1);"));
    succeed("render a.glsl -o a.png --size 1x1 --time 1 --fps 1 --samples 256 --shutter .5");
    // The shutter opens at 1 and closes at 1.5: no sample is earlier, a quarter are before 1.125, and
    // their mean is 1.25.
    EXPECT_LE(difference(rgbAt(picture("a.png"), 0, 0), {0, 64, 64}), 1);
}

TEST_F(Render, APosterHasEveryRowInItsPlace) {
    folder.write(
        "a.glsl",
        toy("o.rgb = vec3(mod(floor(p.y), 256.), floor(p.y / 256.), mod(floor(p.x), 256.)) / 255.;"));
    succeed("render a.glsl -o a.png --size 2100x16384");
    const Image image = picture("a.png");
    for (int y = 0; y < 16384; ++y)
        ASSERT_EQ(rgbAt(image, 2099, 16383 - y), (Rgb{y % 256, y / 256, 2099 % 256}));
}

TEST_F(Render, AnySplitOfTheFramesGivesTheSameFiles) {
    folder.write("a.glsl", countingShader());
    succeed("render a.glsl --size 4x4 --frames 0:6 -o whole/%04d.png");
    const Outcome split =
        runProgram({"parallel", "--will-cite", raytoyPath(), "render", "a.glsl", "--size", "4x4", "--frames",
                    "{}", "-o", "split/%04d.png", ":::", "0:1", "1:4", "4:6"},
                   {folder.path()});
    ASSERT_EQ(split.status, 0) << split;
    ASSERT_EQ(filesIn("split").size(), 6U);
    for (const std::string& name : filesIn("whole"))
        EXPECT_EQ(bytes("split/" + name), bytes("whole/" + name)) << name;
    EXPECT_EQ(rgbAt(picture("split/0005.png"), 0, 0), (Rgb{60, 0, 0}));
}

TEST_F(Render, SkipExistingResumes) {
    folder.write("a.glsl", countingShader());
    folder.write("1.png", "kept");
    folder.write("2.png", "");
    succeed("render a.glsl --size 4x4 --frames 0:3 -o %d.png --skip-existing");
    EXPECT_EQ(bytes("1.png"), "kept");
    EXPECT_EQ(rgbAt(picture("2.png"), 0, 0), (Rgb{30, 0, 0}));
}

TEST_F(Render, VideosHaveTheirFramesAndColoursAtOddSizes) {
    folder.write("a.glsl", toy("o = vec4(200, 40 + iFrame * 30, 90, 255) / 255.;"));
    for (const std::string name : {"a.mp4", "a.webm", "a.gif"}) {
        succeed("render a.glsl --size 33x17 --fps 10 --frames 0:4 -o " + name);
        ASSERT_EQ(runProgram({"ffmpeg", "-i", name, name + "%d.png"}, {folder.path()}).status, 0);
        EXPECT_LE(difference(rgbAt(picture(name + "4.png"), 8, 8), {200, 130, 90}), 5) << name;
        EXPECT_FALSE(exists(folder / (name + "5.png")));
    }
}

TEST_F(Render, ASteadyBarMovesEvenlyInAGif) {
    folder.write("a.glsl", toy("o = vec4(p.x < iTime * 100.);"));
    const std::pair<std::string, size_t> cases[] = {{"--frames 0:36", 4},
                                                    {"--duration .6", 4},
                                                    {"--frames 0:36 --fps 60", 2},
                                                    {"--duration .6 --fps 30", 3}};
    for (const auto& [flags, delay] : cases) {
        const Outcome outcome = raytoy("render a.glsl --size 64x1 -o a.gif " + flags);
        ASSERT_EQ(outcome.status, 0) << outcome;
        EXPECT_EQ(outcome.err.find("frames a second") == std::string::npos, flags == "--duration .6");
        // Played back at 100 frames a second, the bar is as long as the time at which its frame began.
        const std::string rows =
            runProgram({"ffmpeg", "-i", "a.gif", "-vf", "fps=100", "-f", "rawvideo", "-pix_fmt", "gray", "-"},
                       {folder.path()})
                .out;
        ASSERT_GT(rows.size() / 64, 60 - delay) << flags;
        ASSERT_LE(rows.size() / 64, 60U) << flags;
        for (size_t tick = 0; tick < rows.size() / 64; ++tick)
            ASSERT_EQ(rows.find('\0', tick * 64) - tick * 64, tick / delay * delay) << flags;
    }
}

TEST_F(Render, AShortGifHasOnePalette) {
    folder.write("a.glsl", toy("o = vec4(iTime, .5, 1. - iTime, 1);"));
    succeed("render a.glsl --size 2x2 --duration 1 -o a.gif");
    // A palette takes 768 bytes, and each of the 25 frames some 30.
    EXPECT_LT(bytes("a.gif").size(), 3U * 768);
}

TEST_F(Render, ADurationRunsFromTheTime) {
    folder.write("a.glsl", toy("o = vec4(iTime * 10., iFrame, iDate.w * 10., 255) / 255.;"));
    EXPECT_EQ(raytoy("render a.glsl --size 1x1 -o - --time 2 --duration 1 --fps 2 --date 2030-01-01").out,
              "\x14\x04\x14\x19\x05\x19");
    expectRefusal("render a.glsl -o a.mp4 --duration 1 --frames 0:2", 2, "--frames");
    expectRefusal("render a.glsl -o a.mp4 --duration 1 --time -1", 2, "0 or more");
    expectRefusal("render a.glsl -o a.mp4 --duration 1e12 --time 1e12", 2, "limit");
    expectRefusal("render a.glsl -o a.png --duration 1", 2, "%04d");
}

TEST_F(Render, AVideoWithNoLengthAsksForOne) {
    const Outcome outcome = raytoy("render raymarch/01-uv --size 8x8 -o a.mp4");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("warning"), HasSubstr("--duration")));
    EXPECT_TRUE(exists(folder / "a.mp4"));
    EXPECT_EQ(raytoy("render raymarch/01-uv --size 8x8 -o a.mp4 --duration .1").err, "");
}

TEST_F(Render, AnFfmpegThatIsMissingOrDiesIsReported) {
    const Words command = {"render",   "raymarch/01-uv", "--size", "64x64",
                           "--frames", "0:99",           "-o",     "out/a.mp4"};
    const Launch launch = {folder.path(), {{"PATH", toUtf8(folder / "bin")}}};
    Outcome outcome = runRaytoy(command, launch);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("ffmpeg"));
    permissions(folder.write("bin/ffmpeg", "#!/bin/sh\necho out of order >&2\nexit 3\n"),
                std::filesystem::perms::owner_all);
    outcome = runRaytoy(command, launch);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("out of order"));
    EXPECT_THAT(filesIn("out"), testing::IsEmpty());
}

TEST_F(Render, AWriteThatFailsHalfWayLeavesTheOldFile) {
    folder.write("out/a.ppm", "old");
    const Outcome outcome =
        runProgram({"prlimit", "--fsize=100000", raytoyPath(), "render", "raymarch/01-uv", "-o", "out/a.ppm"},
                   {folder.path()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("a.ppm"));
    EXPECT_THAT(filesIn("out"), testing::ElementsAre("a.ppm"));
    EXPECT_EQ(bytes("out/a.ppm"), "old");
}

TEST_F(Render, ASignalLeavesOnlyWholeFiles) {
    for (const int signal : {SIGINT, SIGKILL}) {
        const std::string out = std::to_string(signal);
        Program program(
            {raytoyPath(), "render", "raymarch/01-uv", "--frames", "0:100000", "-o", out + "/%d.png"},
            {folder.path()});
        ASSERT_TRUE(comesTrue([&] { return exists(folder / (out + "/2.png")); }));
        program.signal(signal);
        EXPECT_NE(program.wait().status, 0);
        for (const std::string& name : filesIn(out)) {
            if (signal == SIGKILL && name.starts_with('.')) continue;
            EXPECT_EQ(loadPicture(folder / out / name).size(), (Size{1280, 720}));
        }
    }
}

}  // namespace
}  // namespace raytoy::test
