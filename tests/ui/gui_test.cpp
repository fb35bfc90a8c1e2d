#include <algorithm>

#include "ui/gui.h"

#include <gmock/gmock.h>

#include "support/temp_folder.h"
#include "ui/imgui_compat.h"

namespace raytoy::ui {
namespace {

namespace command = command;
namespace event = platform::event;

/// The panels at 1280x720 with no window, and the commands that input makes them give.
class Panels : public testing::Test {
protected:
    Panels() {
#if RAYTOY_IMGUI_MANAGES_TEXTURES
        ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
        state.project = std::make_shared<Project>();
        state.path = folder.write("a.glsl", "");
        state.title = "100%s %n ##";
        state.picture = {1, {920, 720}};
        state.shown.size = {920, 720};
        play({});
    }

    void play(const platform::InputEvents& events) {
        gui.take(events);
        do {
            gui.prepare(1);
            const UiOutput out = gui.draw(state, {1280, 720});
            commands.insert(commands.end(), out.commands.begin(), out.commands.end());
            quit = quit || out.quit;
        } while (gui.secondsUntilDue() == 0.0);
    }

    void click(double x, double y) {
        play({event::Move{x, y}, event::Press{platform::Button::Left, true},
              event::Press{platform::Button::Left, false}});
    }

    void press(int code, bool chord = false) {
        play({event::Key{code, true, chord}, event::Key{code, false, chord}});
    }

    template <typename Wanted>
    std::vector<Wanted> given() const {
        std::vector<Wanted> found;
        for (const Command& each : commands) {
            if (const auto* one = std::get_if<Wanted>(&each)) found.push_back(*one);
        }
        return found;
    }

    test::TempFolder folder;
    State state;
    Gui gui{{}, state.settings};
    Commands commands;
    bool quit = false;
};

TEST_F(Panels, TheyAskForNoFramesAtRest) {
    EXPECT_EQ(gui.secondsUntilDue(), std::nullopt);
    EXPECT_TRUE(commands.empty());
}

TEST_F(Panels, TextFollowsAChangeOfScale) {
    gui.prepare(2);
    gui.draw(state, {2560, 1440});
    EXPECT_EQ(ImGui::GetFontSize(), 32);
}

TEST_F(Panels, ADroppedFileOpens) {
    play({event::Drop{"/some/where"}});
    EXPECT_EQ(given<command::Open>().at(0).path, "/some/where");
}

TEST_F(Panels, AnImageDroppedOnAChannelIsBoundToIt) {
    state.passes = {{.name = "Image", .inputs = {{.uniform = "iChannel2"}}}};
    click(245, 82);
    play({event::Move{40, 200}, event::Drop{"/wood.png"}});
    EXPECT_EQ(given<command::BindChannel>().at(0).choice, (ChannelChoice{"", "iChannel2", "/wood.png"}));
    EXPECT_TRUE(given<command::Open>().empty());
}

TEST_F(Panels, TheSetupNeedsNoShaderThatBuilds) {
    state.project = nullptr;
    state.wiring = {.defines = {"A"}, .dialect = "twigl"};
    state.wiringUnsaved = true;
    click(208, 82);
    click(336, 156);
    EXPECT_EQ(given<command::SetWiring>().at(0).wiring, (Wiring{.defines = {"A"}}));
    click(80, 120);
    EXPECT_EQ(given<command::SaveWiring>().size(), 1U);
}

TEST_F(Panels, AControlThatFollowsTheTimeIsTakenOverAndGivenBack) {
    state.controls = {
        {.name = "t", .type = *glsl::parseType("float"), .initial = {0}, .guessedFeed = Feed::Time}};
    click(300, 156);
    EXPECT_EQ(given<command::SetValue>().at(0).value, Value{0});
    state.values["t"] = {"float", {0}};
    click(334, 156);
    EXPECT_EQ(given<command::ResetValue>().at(0).name, "t");
}

TEST_F(Panels, ThePointerCountsFromThePicturesBottomLeft) {
    click(370, 719);
    EXPECT_NEAR(given<command::MovePointer>().at(0).point.x, 10.5, 1e-6);
    EXPECT_NEAR(given<command::MovePointer>().at(0).point.y, 0.5, 1e-6);
    click(312, 82);
    click(370, 0);
    EXPECT_TRUE(std::ranges::any_of(given<command::Inspect>(), [](const command::Inspect& each) {
        return each.request.pinned && each.request.pixel == Pixel{10, 719};
    }));
}

TEST_F(Panels, ADoubleClickOnASliderLeavesItsValue) {
    state.controls = {{.name = "level", .type = *glsl::parseType("float"), .initial = {0.25}}};
    state.controls[0].annotation.range = {{0, 1}};
    const auto follow = [&] {
        for (const command::SetValue& each : given<command::SetValue>())
            state.values[each.name] = {"float", each.value};
    };
    click(280, 160);
    follow();
    ASSERT_GT(state.values.at("level").value.at(0), 0.5);
    click(280, 160);
    follow();
    EXPECT_EQ(state.values.at("level").value, Value{0.25});
}

TEST_F(Panels, ABufferOnScreenHasALabelThatBringsThePictureBack) {
    state.passes = {{.name = "Buffer A"}, {.name = "Image"}};
    state.shownPass = 0;
    click(382, 698);
    EXPECT_EQ(given<command::ShowPass>().at(0).pass, std::nullopt);
}

TEST_F(Panels, APictureOfAnotherShapeIsCentredInItsRoom) {
    state.shown.size = {460, 100};
    EXPECT_EQ(gui.draw(state, {1280, 720}).blit.place, (Rect{360, 260, 920, 200}));
}

TEST_F(Panels, EnterInTheFileNameStartsAnExport) {
    current_path(folder.path());
    press('E', true);
    click(700, 263);
    for (const char letter : std::string_view("b.jpg")) play({event::Type{static_cast<char32_t>(letter)}});
    press(platform::key::enter);
    EXPECT_EQ(given<command::StartExport>().at(0).request.output, "b.jpg");
}

TEST_F(Panels, ADialogKeepsTheChordsButForQuitting) {
    press('O', true);
    press('R', true);
    EXPECT_TRUE(given<command::Reload>().empty());
    press('Q', true);
    EXPECT_TRUE(quit);
}

TEST_F(Panels, TheExportDialogAsksBeforeItOverwritesAndKeepsTheKeys) {
    current_path(folder.path());
    folder.write("a.png", "the user's");
    press('E', true);
    press(platform::key::space);
    EXPECT_TRUE(given<command::SetPaused>().empty());
    click(825, 480);
    EXPECT_TRUE(given<command::StartExport>().empty());
    click(825, 392);
    const ExportRequest request = given<command::StartExport>().at(0).request;
    EXPECT_EQ(request.output, "a.png");
    EXPECT_EQ(request.inputs.size, (Size{920, 720}));
}

}  // namespace
}  // namespace raytoy::ui
