#include "storage/progress_file.h"
#include "window/driven_workspace.h"

namespace raytoy::test {
namespace {

class Lessons : public DrivenWorkspace {
protected:
    bool opens(const std::string& lesson) {
        apply(command::Open{lesson});
        return until([&] {
            return state().lesson.ends_with(lesson) && state().picture.id != 0 && !state().files.empty();
        });
    }

    const EditedFile& file(std::string_view label) const {
        return *std::ranges::find(state().files, label, &EditedFile::label);
    }

    void change(std::string_view label, std::string_view from, std::string_view to) {
        apply(command::EditText{file(label).path, shareText(replaceAll(*file(label).text, from, to))});
    }

    std::string verdict() {
        until([&] { return !state().verdict; });
        until([&] { return state().verdict.has_value(); });
        return state().verdict.value().solved ? "solved" : state().verdict->difference;
    }
};

TEST_F(Lessons, AnExerciseIsJudgedAsItIsTypedAndStaysSolved) {
    open("raymarch/01-uv");
    ASSERT_TRUE(opens("raytrace/02-sphere/1"));
    EXPECT_THAT(verdict(), testing::EndsWith("with the controls as they start"));
    apply(command::Compare{Comparison::Target});
    EXPECT_TRUE(until([&] { return state().comparedPicture.id != 0; }));
    apply(command::Compare{Comparison::Difference});
    EXPECT_TRUE(until([&] { return state().difference.id != 0 && state().target.id != 0; }));
    change("fs.glsl", "= -1.0;", "= b * b - dot(offset, offset) + 0.25;");
    EXPECT_THAT(verdict(), testing::EndsWith("when radius is 0.95"));
    change("fs.glsl", "+ 0.25", "+ radius * radius");
    EXPECT_EQ(verdict(), "solved");
    apply(command::ResetLesson{});
    EXPECT_NE(verdict(), "solved");
    apply(command::ResetLesson{true});
    EXPECT_EQ(verdict(), "solved");
    space.reset();
    EXPECT_TRUE(storage::readProgress().of("raytrace/02-sphere/1").solved);
}

TEST_F(Lessons, EachKeepsItsOwnChangesAndTheTutorialNone) {
    open("raytrace/06-lambert");
    ASSERT_TRUE(opens("raytrace/06-lambert"));
    const EditedFile installed = file("floor.glsl");
    change("floor.glsl", "vec3(0.5)", "vec3(0.25)");
    apply(command::SetValue{"radius", {0.75}});
    apply(command::SaveText{});
    apply(command::SavePreset{"mine"});
    EXPECT_TRUE(tells("never changed"));
    EXPECT_TRUE(state().unsavedFiles.empty());
    ASSERT_TRUE(opens("raytrace/07-shadow"));
    EXPECT_EQ(*file("floor.glsl").text, *installed.text);

    open("raymarch/01-uv");
    ASSERT_TRUE(opens("raytrace/06-lambert"));
    EXPECT_THAT(*file("floor.glsl").text, testing::HasSubstr("vec3(0.25)"));
    EXPECT_EQ(state().values.at("radius").value, Value{0.75});
    EXPECT_EQ(readFile(installed.path), *installed.text);
    apply(command::ResetLesson{});
    EXPECT_EQ(*file("floor.glsl").text, *installed.text);
    space.reset();
    EXPECT_EQ(storage::readProgress().of("raytrace/06-lambert"), LessonWork());
}

TEST_F(Lessons, TheProgressOfVersionOneOpensWholeAndIsCopiedWithItsChanges) {
    home.write("raytoy/tutorial.json", readFile(RAYTOY_SOURCE_DIR "/tests/data/formats/v1/tutorial.json"));
    open(toUtf8(folder.write("a.glsl", painting(red))));
    apply(command::Open{});
    EXPECT_TRUE(shows({0, 102, 0}));
    EXPECT_EQ(state().progress.of(state().lesson).hintsShown, 1);
    EXPECT_TRUE(state().progress.of(state().lesson).solved);
    open("a.glsl", false, {}, space->session());
    EXPECT_TRUE(shows({0, 102, 0}));
    apply(command::EditCopy{"mine"});
    ASSERT_TRUE(tells("Your copy"));
    EXPECT_THAT(readFile(folder / "mine/fs.glsl"), testing::HasSubstr("level"));
    EXPECT_FALSE(state().progress.of("raymarch/01-uv/1").files.empty());
}

}  // namespace
}  // namespace raytoy::test
