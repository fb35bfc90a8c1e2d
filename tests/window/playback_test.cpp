#include "loader/loading.h"
#include "window/driven_workspace.h"

namespace raytoy::test {
namespace {

using Playback = DrivenWorkspace;

TEST_F(Playback, RestingControlsBecomeConstantsAndAChangeStillShows) {
    folder.write("a.glsl", toy("float x = p.x; for (int i = 0; i < 30000; i++) x = sin(x + iTime);\n"
                               "o = vec4(tint / 255. + x * 1e-4, 1);",
                               "uniform vec3 tint = vec3(200, 20, 20);"));
    open("a.glsl");
    ASSERT_TRUE(shows(red));
    const auto savesSpecialized = [&] {
        remove(folder / "a.png");
        apply(command::Screenshot{});
        EXPECT_TRUE(until([&] { return exists(folder / "a.png"); }));
        return loader::loadShader(folder / "a.png", {}).savedView.value().specialized;
    };
    ASSERT_TRUE(until(savesSpecialized));
    apply(command::SetValue{"tint", {20, 200, 20}});
    ASSERT_TRUE(shows(green));
    ASSERT_TRUE(until(savesSpecialized));
    EXPECT_LE(difference(rgbAt(loadPicture(folder / "a.png"), 0, 0), green), 1);
    apply(command::SetPaused{true});
    EXPECT_TRUE(until([&] { return !savesSpecialized(); }));
}

TEST_F(Playback, ASessionBringsBackTheValuesTheTimeAndARunningExport) {
    folder.write("a.glsl", toy("o = vec4(tint / 255., iTime);", "uniform vec3 tint = vec3(200, 20, 20);"));
    open("a.glsl", true);
    ASSERT_TRUE(shows(red));
    apply(command::SetValue{"tint", {20, 200, 20}});
    apply(command::Seek{7});
    ASSERT_TRUE(shows(green));
    apply(command::StartExport{{.output = "out.png", .inputs = state().shown}});
    const auto session = space->session();
    space.reset();
    remove(folder / "out.png");

    open("a.glsl", false, {}, session);
    ASSERT_TRUE(shows(green));
    EXPECT_TRUE(state().paused);
    EXPECT_EQ(state().shown.time, 7);
    ASSERT_TRUE(tells("Saved"));
    EXPECT_EQ(rgbAt(loadPicture(folder / "out.png"), 0, 0), green);
}

}  // namespace
}  // namespace raytoy::test
