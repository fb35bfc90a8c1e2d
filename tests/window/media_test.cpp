#include <arpa/inet.h>
#include <gmock/gmock.h>

#include "support/shadertoy_export.h"
#include "window/driven_workspace.h"
#include "window/real_window.h"
#include "window/sound_server.h"

namespace raytoy::test {
namespace {

/// The server outlives the workspace that plays to it.
struct HasSoundServer {
    SoundServer server;
};

class Loudspeakers : public HasSoundServer, public DrivenWorkspace {
protected:
    bool hears(float left) {
        return until([&] { return std::abs(server.newest().left - left) < 1e-3; });
    }

    /// The right channel tells the time in hundreds of seconds.
    void writeSound(const std::string& left) const {
        folder.write("s/Sound.glsl",
                     "uniform float level = .5;\nvec2 mainSound(int samp, float time) { return vec2(" + left +
                         ", time / 100.); }");
    }
};

using IsfInTheWindow = DrivenWorkspace;

TEST_F(IsfInTheWindow, AnEventLastsOneFrame) {
    folder.write(
        "a.fs",
        R"(/*{"INPUTS": [{"NAME": "go", "TYPE": "event"}], "PASSES": [{"TARGET": "sum", "PERSISTENT": true}]}*/
                            void main() { gl_FragColor = IMG_THIS_PIXEL(sum) + (go ? .2 : 0.); })");
    open("a.fs");
    ASSERT_TRUE(shows({0, 0, 0}));
    for (const int level : {51, 102, 153}) {
        apply(command::SetPaused{level == 102});
        apply(command::SetValue{"go", {1}});
        ASSERT_TRUE(shows({level, level, level}));
        apply(command::SetPaused{false});
        const int frame = state().shown.frame;
        ASSERT_TRUE(until([&] { return state().shown.frame > frame + 3; }));
        EXPECT_EQ(cornerOf(state().picture)[0], level);
    }
}

TEST_F(IsfInTheWindow, ADroppedPngIsBoundUnlessItHoldsAShader) {
    folder.write("a.fs", R"(/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}]}*/
                            void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage).bgra; })");
    open("a.fs");
    ASSERT_TRUE(until([&] { return state().project != nullptr; }));
    apply(command::TakePng{{"", "inputImage", toUtf8(folder.write("b.png", pngOf({1, 1}, {{10, 20, 30}})))}});
    ASSERT_TRUE(shows({30, 20, 10}));
    folder.write("red.glsl", toy("o = vec4(1, 0, 0, 1);"));
    ASSERT_EQ(runRaytoy({"render", "red.glsl", "--size", "8x8", "-o", "red.png"}, {folder.path()}).status, 0);
    apply(command::TakePng{{"", "inputImage", "red.png"}});
    EXPECT_TRUE(shows({255, 0, 0}));
}

TEST_F(Loudspeakers, ASoundPassPlaysAndFollowsASaveAControlASeekAndTheVolume) {
    folder.write("s/Image.glsl", painting(red));
    writeSound("level");
    server.startRecording();
    open("s");
    ASSERT_TRUE(hears(0.5));
    writeSound("-level");
    ASSERT_TRUE(hears(-0.5));
    // The two are one sample apart at each step of the fade between them, unless the time has jumped.
    const std::vector<sound::Sample> heard = server.heard();
    int fading = 0;
    for (size_t index = 1; index < heard.size(); ++index) {
        const bool crossesZero =
            heard[index - 1].left > 0 && heard[index].left <= 0 && heard[index].right > 0;
        if (!crossesZero) continue;
        ++fading;
        EXPECT_LT(heard[index - 1].left - heard[index].left, 0.01);
        EXPECT_NEAR(heard[index + 100].right - heard[index - 100].right, 200 / 44100.0 / 100, 1e-6);
    }
    EXPECT_EQ(fading, 1);

    apply(command::SetValue{"level", {7}});
    EXPECT_TRUE(hears(-1));
    apply(command::Seek{50});
    EXPECT_TRUE(until([&] {
        return server.newest().right > 0.5 && std::abs(server.newest().right * 100 - state().time) < 0.3;
    }));
    EXPECT_TRUE(until([&] { return state().soundPassPeaks && state().soundPassPeaks->at(0) == 255; }));
    apply(command::ChangeSettings{{.volume = 0.5}});
    EXPECT_TRUE(hears(-0.25));
    apply(command::SetPaused{true});
    EXPECT_TRUE(hears(0));
    apply(command::SetPaused{false});
    EXPECT_TRUE(hears(-0.25));
    apply(command::ChangeSettings{{.muted = true}});
    EXPECT_TRUE(hears(0));
}

TEST_F(Loudspeakers, ATrackPlaysMovesABandAndEndsWithItsShader) {
    ffmpeg(folder.path(), "-f lavfi -i aevalsrc=0.25:s=44100:d=1 a.wav");
    folder.write("s/a.glsl", toy("o = vec4(level, 0, 0, 1);", "uniform float level = .2;"));
    folder.write("t/a.glsl", painting(green));
    server.startRecording();
    open("s");
    ASSERT_TRUE(shows({51, 0, 0}));
    apply(command::SetWiring{{.audio = "a.wav"}});
    EXPECT_TRUE(hears(0.25));
    // A steady level fills the lowest bins.
    apply(command::SetAnimation{{{{"level", {"float", {}, SoundBand{0, 20, 0.4}}}}}});
    EXPECT_TRUE(shows({153, 0, 0}));
    apply(command::Open{"t"});
    EXPECT_TRUE(hears(0));
}

TEST_F(Loudspeakers, TheMicrophoneIsOffUntilItIsChosenWhateverTheShaderAsks) {
    ffmpeg(folder.path(), "-f lavfi -i aevalsrc=0.1*sin(2*PI*1378.125*t):s=44100:d=60 a.wav");
    const std::string code = toy("o = vec4(texelFetch(iChannel0, ivec2(64, 0), 0).x, 0, .2, 1);");
    folder.write("a.json", exportOf({tab("image", code, {channel(0, "mic", "mic.png")})}).dump());
    const Program player({"paplay", "a.wav"}, {folder.path()});
    open("a.json");
    ASSERT_TRUE(shows({0, 0, 51}));
    apply(command::ListDevices{});
    ASSERT_TRUE(until([&] { return !state().soundInputs.empty(); }));
    EXPECT_FALSE(server.isRecorded());
    apply(command::SetMicrophone{state().soundInputs[0]});
    EXPECT_TRUE(shows({242, 0, 51}));
    EXPECT_TRUE(until([&] { return state().diagnostics.empty(); }));
    apply(command::SetMicrophone{"none of that name"});
    EXPECT_TRUE(tells("no sound input called"));
    EXPECT_TRUE(shows({0, 0, 51}));
    EXPECT_FALSE(state().microphone);
    EXPECT_FALSE(server.isRecorded());
}

class Playing : public DrivenWorkspace {
protected:
    Playing() {
        setenv("PULSE_SERVER", ("unix:" + toUtf8(home / "no-server")).c_str(), 1);
        setenv("ALSA_CONFIG_PATH", toUtf8(home.write("no-devices.conf", "")).c_str(), 1);
    }

    const std::string dimmer = toy("o = vec4(level, 0, 0, 1);", "uniform float level = .2; // @range 0 2");
};

TEST_F(Playing, AVideoFollowsSeeksAndStepsAndWithNoSoundDeviceAllElseWorks) {
    ffmpeg(folder.path(), countingVideo(30) + " -c:v ffv1 a.mkv");
    ffmpeg(folder.path(), "-f lavfi -i sine=d=1 a.wav");
    folder.write("s/a.glsl", toy("o = texture(iChannel0, vec2(.5, .8));", "#iChannel0 \"file://../a.mkv\""));
    open("s", false, {.load = {{.audio = "a.wav"}}});
    EXPECT_TRUE(tells("Nothing can be heard"));
    EXPECT_TRUE(until([&] { return state().time > 0.5; }));
    apply(command::SetPaused{true});
    apply(command::Seek{5});
    EXPECT_TRUE(shows({160, 160, 160}));
    apply(command::StepFrame{-1});
    EXPECT_TRUE(shows({152, 152, 152}));
}

TEST_F(Playing, FeedbackStepsBothWays) {
    folder.write("s/a.glsl", toy("o = texelFetch(iChannel0, ivec2(p), 0) + vec4(10. / 255., 0, 0, 0);",
                                 "#iChannel0 \"self\""));
    open("s", true);
    for (const auto& [step, red] : {std::pair{0, 10}, {1, 20}, {1, 30}, {-1, 20}}) {
        if (step != 0) apply(command::StepFrame{step});
        ASSERT_TRUE(shows({red, 0, 0})) << red;
    }
}

TEST_F(Playing, KeyframesAreSetByTheControlAndKeptInTheFolderAPngAndACopy) {
    folder.write("s/a.glsl", dimmer);
    open("s", true);
    ASSERT_TRUE(shows({51, 0, 0}));
    apply(command::SetAnimation{{{{"level", {"float", {{0, {0.2}}}}}}, TimeRange{0, 4}, 0.5}});
    apply(command::Seek{2});
    apply(command::SetValue{"level", {1}});
    apply(command::Seek{1});
    ASSERT_TRUE(shows({153, 0, 0}));
    const Animation animation = *state().animation;
    EXPECT_EQ(state().unsavedTimelines.size(), 1U);
    apply(command::Screenshot{});
    ASSERT_TRUE(tells(".png"));
    const std::string png = state().notice.text.substr(std::string_view("Saved ").size());
    apply(command::SaveAnimation{});
    ASSERT_TRUE(tells("Saved the timeline"));
    EXPECT_TRUE(until([&] { return !state().hasUnsavedWork(); }));
    apply(command::EditCopy{"copy"});
    ASSERT_TRUE(tells("Your copy"));
    for (const std::string& path : {png, std::string("s"), std::string("copy")}) {
        open(path, true);
        EXPECT_TRUE(shows({path == png ? 153 : 51, 0, 0})) << path;
        EXPECT_TRUE(*state().animation == animation) << path;
    }
    // A hand edit shows at once.
    folder.write("copy/raytoy.json", replaceAll(readFile(folder / "copy/raytoy.json"), "0.2", "0.4"));
    EXPECT_TRUE(shows({102, 0, 0}));
}

TEST_F(Playing, ASampleKeepsItsTimelineInACopyOnly) {
    open(RAYTOY_SOURCE_DIR "/samples/julia", true);
    ASSERT_TRUE(until([&] { return state().project != nullptr; }));
    apply(command::SetLoop{TimeRange{0, 1}});
    apply(command::SaveAnimation{});
    EXPECT_TRUE(tells("Edit a copy"));
}

TEST_F(Playing, AKnobIsLearnedAndAProgramChangeSwitchesTheShader) {
    folder.write("set/1/fs.glsl", dimmer);
    folder.write("set/2/fs.glsl", painting(green));
    open("set");
    ASSERT_TRUE(shows({51, 0, 0}));
    const auto send = [&](const std::vector<unsigned char>& bytes) {
        apply(command::ReceiveMidi{platform::parseMidi(bytes).value()});
    };
    apply(command::LearnMidi{MidiTarget{"level"}});
    send({0xB2, 7, 0});
    send({0xB2, 7, 51});
    send({0xB0, 7, 0});
    EXPECT_TRUE(shows({205, 0, 0}));
    apply(command::LearnMidi{MidiTarget{"", 0}});
    send({0x90, 60, 100});
    send({0xC0, 1});
    EXPECT_TRUE(shows(green));
    send({0x90, 60, 100});
    send({0x80, 60, 100});
    EXPECT_TRUE(shows({205, 0, 0}));
}

TEST_F(Playing, TheCameraIsOffUntilItIsChosen) {
    // In place of a camera, ffmpeg is given a picture that is red above blue.
    const std::string real(trim(runProgram({"which", "ffmpeg"}).out));
    const Path script = folder.write(
        "bin/ffmpeg",
        "#!/bin/bash\ntouch started\nwords=\"$*\"\nexec " + real +
            " ${words/-f v4l2 -i eye/-re -f lavfi -i color=red:s=6x4,format=rgb24,pad=6:8:0:0:blue}\n");
    permissions(script, std::filesystem::perms::owner_all);
    setenv("PATH", (toUtf8(folder / "bin") + ":" + std::getenv("PATH")).c_str(), 1);
    const std::string code = toy("o = texture(iChannel0, vec2(.5, .9)) * iChannelResolution[0].y / 10.;");
    folder.write("a.json", exportOf({tab("image", code, {channel(0, "webcam", "webcam.png")})}).dump());
    open("a.json");
    ASSERT_TRUE(until([&] { return state().picture.id != 0 && !state().diagnostics.empty(); }));
    EXPECT_FALSE(exists(folder / "started"));
    apply(command::SetCamera{"eye"});
    EXPECT_TRUE(until([&] { return difference(cornerOf(state().picture), {204, 0, 0}) < 4; }));
    apply(command::SetCamera{toUtf8(folder / "no-camera")});
    EXPECT_TRUE(tells("no-camera: this camera gives no picture"));
    EXPECT_FALSE(state().camera);
}

using OnStage = RealWindow;

std::string freePort() {
    const int probe = socket(AF_INET, SOCK_DGRAM, 0);
    sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    EXPECT_EQ(bind(probe, reinterpret_cast<sockaddr*>(&address), length), 0);
    getsockname(probe, reinterpret_cast<sockaddr*>(&address), &length);
    close(probe);
    return std::to_string(ntohs(address.sin_port));
}

TEST_F(OnStage, OscSetsControlsAndSwitchesShadersOnLoopback) {
    folder.write("set/1/fs.glsl", toy("o = vec4(tint, 1);", "uniform vec3 tint = vec3(1, 0, 0);"));
    folder.write("set/2/fs.glsl", painting(green));
    const std::string port = freePort();
    const auto send = [&](Words words) {
        words.insert(words.begin(), {"oscsend", "127.0.0.1", port});
        ASSERT_EQ(runProgram(words).status, 0);
    };
    launch({"set", "--osc", port});
    ASSERT_TRUE(shows({255, 0, 0}));
    EXPECT_TRUE(comesTrue([&] {
        return readFile("/proc/net/udp").find(fmt::format("0100007F:{:04X}", std::stoi(port))) !=
               std::string::npos;
    }));
    send({"/tint", "f", "1"});
    send({"/tint", "fff", "nan", "0", "0"});
    send({"/tint", "fdi", "0.2", "0.4", "1"});
    EXPECT_TRUE(shows({51, 102, 255}));
    send({"/raytoy/next"});
    EXPECT_TRUE(shows(green));
    send({"/raytoy/shader", "i", "1"});
    EXPECT_TRUE(shows({51, 102, 255}));
}

TEST_F(OnStage, TheSecondWindowShowsThePictureAloneAtItsOwnSize) {
    folder.write("s/a.glsl", toy("o = vec4(iResolution.xy / vec2(4800, 1350), .6, 1);"));
    launch({"s", "--second-window", "0"});
    EXPECT_TRUE(shows({51, 102, 153}, 20, 300));
    folder.write("s/a.glsl", painting(green));
    EXPECT_TRUE(shows(green, 20, 300));
    EXPECT_TRUE(shows(green, 1150, 400));
    display.act("search --name output windowfocus --sync keydown Escape");
    EXPECT_TRUE(comesTrue([&] { return display.pixel(20, 300) != green; }));
}

}  // namespace
}  // namespace raytoy::test
