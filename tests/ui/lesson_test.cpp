#include <gmock/gmock.h>

#include "support/analyzed.h"
#include "support/driven_gui.h"
#include "support/temp_folder.h"
#include "ui/notes/formula.h"
#include "ui/notes/typesetter.h"

namespace raytoy::test {
namespace {

class Lesson : public testing::Test, public DrivenGui {
protected:
    Lesson() {
        const std::string code =
            "uniform float gain;\n" + std::string(200, '\n') + "void main() { gain * 2.; }";
        state.steps =
            state.listing = {{"a", "raytrace/a", "A", "raytrace"}, {"b", "raytrace/b", "B", "raytrace"}};
        state.listIndex = 0;
        state.lesson = state.step = "raytrace/a";
        state.exercises = &exercises;
        state.files = {{"fs.glsl", "fs.glsl", "/fs.glsl", shareText(code), true}};
        state.analysis = std::make_shared<const glsl::ShaderAnalysis>(Analyzed(code).shader);
        state.controls = {sliderNamed("gain", 0.5)};
        state.notes = "Turn [`gain`](#control) up, and see `gain * 2.` grow.";
    }

    Exercises exercises = {
        {"raytrace/a/1", "raytrace/a", "a", "Fill the gap", "x", "Do it.", {"One.", "Two."}}};
};

TEST_F(Lesson, ShowsNotesCodeAndPictureTogetherWithAControlInItsSentence) {
    for (const char* part : {"picture", "line 1", "destination", "Ray tracing 1 of 2"})
        EXPECT_TRUE(shows(part)) << part;
    const auto [x, y] = pointIn("note gain", 1);
    play({platform::event::Move{x + 30, y}, platform::event::Press{{}, true},
          platform::event::Move{x + 300, y}, platform::event::Press{{}, false}});
    EXPECT_EQ(state.values.at("gain").value, Value{1});
    click("note gain * 2.");
    EXPECT_TRUE(shows("line 202"));
    click("Go to the exercise");
    EXPECT_EQ(given<command::Open>().at(0).path, "raytrace/a/1");
}

TEST_F(Lesson, GivesTheAnswerOnlyAfterTheHints) {
    state.exercise = exercises.data();
    state.lesson = exercises[0].id;
    click("A hint");
    EXPECT_EQ(given<command::ShowHint>().size(), 1U);
    EXPECT_FALSE(shows("The answer"));
    state.progress.lessons[state.lesson].hintsShown = 2;
    click("The answer");
    click("Put it in the code");
    EXPECT_TRUE(given<command::ResetLesson>().at(0).toAnswer);
    state.verdict = Verdict{true};
    click("Next step");
    EXPECT_EQ(given<command::Step>().at(0).by, 1);
}

TEST_F(Lesson, AClickOnThePictureAsksForItsRayAndTheDiagramTellsIt) {
    click("picture");
    EXPECT_TRUE(state.inspectRequest.pinned && state.inspectRequest.followsRay);
    state.inspectResult.ray = std::make_shared<RayPath>(
        RayPath{{{{0, 0, 0}, {0, 0, -1}, false, 2.5}, {{0, 0, -2.5}, {0, 1, 0}, true, 1}}});
    EXPECT_TRUE(shows("A hit at t = 2.5; in shadow."));
    click("unpin");
    EXPECT_FALSE(state.inspectRequest.wantsAnything());
}

TEST_F(Lesson, TheStartPageOffersToGoOn) {
    state.isStartPage = true;
    state.lesson.clear();
    EXPECT_FALSE(shows("Go on"));
    click("Samples");
    EXPECT_THAT(given<command::WantThumbnails>().back().indices, testing::ElementsAre(0, 1));
    state.progress.last = "raytrace/b";
    play();
    click("Go on");
    click("Learn");
    EXPECT_EQ(given<command::Open>().at(0).path, "raytrace/b");
    EXPECT_EQ(given<command::Open>().at(1).path, "raytrace/a");
}

TEST_F(Lesson, AFractionStandsAboveAndBelowItsBar) {
    play();
    ImGui::NewFrame();
    const ui::Figure figure = ui::typesetFormula(R"(\frac{a^2}{b})");
    EXPECT_THAT(ui::typesetFormula(std::string(5000, '{')).strokes, testing::IsEmpty());
    ImGui::EndFrame();
    const float bar = figure.strokes.at(0).points.at(0).y;
    ASSERT_EQ(figure.labels.size(), 3U);
    EXPECT_LT(figure.labels[1].corner.y, figure.labels[0].corner.y);
    EXPECT_LE(figure.labels[0].corner.y + figure.labels[0].size, bar);
    EXPECT_GE(figure.labels[2].corner.y, bar);
}

TEST_F(Lesson, EveryStepHasADrawingAndItsFiguresFitThePanel) {
    constexpr float width = 380;
    play();
    ImGui::NewFrame();
    int steps = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(RAYTOY_SOURCE_DIR "/shaders")) {
        if (entry.path().filename() != "README.md") continue;
        ++steps;
        const std::string notes = readFile(entry.path());
        EXPECT_THAT(notes, testing::HasSubstr("```drawing"));
        const ui::Page page = ui::typeset(notes, "", {}, width);
        for (const ui::Figure::Stroke& stroke : page.figures.strokes) {
            const auto holdsStroke = [&](ImVec2 fence) {
                return std::ranges::all_of(stroke.points,
                                           [&](ImVec2 at) { return at.y >= fence.x && at.y <= fence.y; });
            };
            EXPECT_TRUE(std::ranges::any_of(page.fences, holdsStroke)) << entry.path();
        }
        for (const ui::Figure::Label& label : page.figures.labels) {
            const float right =
                label.corner.x +
                label.font->CalcTextSizeA(label.size * label.scale, FLT_MAX, 0, label.text.c_str()).x;
            EXPECT_TRUE(label.corner.x >= 0 && right <= width) << entry.path() << label.text;
            // A line that is not understood is shown as it is written.
            EXPECT_EQ(notes.find("\n" + label.text + "\n"), std::string::npos) << entry.path() << label.text;
        }
    }
    ImGui::EndFrame();
    EXPECT_EQ(steps, 25);
}

}  // namespace
}  // namespace raytoy::test
