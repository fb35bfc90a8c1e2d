#include <fmt/format.h>

#include "loader/loading.h"
#include "loader/sketches.h"
#include "storage/draft_store.h"
#include "window/driven_workspace.h"

namespace raytoy::test {
namespace {

class Documents : public DrivenWorkspace {
protected:
    const EditedFile& file(std::string_view label) const {
        return *std::ranges::find(state().files, label, &EditedFile::label);
    }
    void edit(std::string_view label, const std::string& text) {
        apply(command::EditText{file(label).path, shareText(text)});
    }

    void openAndEdit() {
        folder.write("a.glsl", painting(red));
        open("a.glsl");
        ASSERT_TRUE(shows(red));
        edit("a.glsl", painting(green));
        ASSERT_TRUE(shows(green));
    }

    bool hasConflict() {
        return until([&] { return file("a.glsl").hasConflict; });
    }
};

TEST_F(Documents, ThePictureFollowsUnsavedTextAndKeepsTheLastGoodOne) {
    openAndEdit();
    edit("a.glsl", painting(blue, "o.a = iTim;"));
    ASSERT_TRUE(until([&] { return !state().diagnostics.empty(); }));
    EXPECT_THAT(state().diagnostics[0].message, testing::EndsWith("did you mean 'iTime'?"));
    EXPECT_TRUE(shows(green));
    EXPECT_EQ(readFile(folder / "a.glsl"), painting(red));
}

TEST_F(Documents, ASaveKeepsALinkAndThePermissions) {
    using std::filesystem::perms;
    folder.write("a.glsl", "#include \"link.glsl\"\n");
    permissions(folder.write("real/lib.glsl", painting(red)), perms::owner_all);
    create_symlink(folder / "real/lib.glsl", folder / "link.glsl");
    open("a.glsl");
    ASSERT_TRUE(shows(red));
    edit("link.glsl", painting(green));
    EXPECT_TRUE(shows(green));
    apply(command::SaveText{});
    ASSERT_TRUE(tells("Saved"));
    EXPECT_EQ(readFile(folder / "real/lib.glsl"), painting(green));
    EXPECT_TRUE(is_symlink(folder / "link.glsl"));
    EXPECT_EQ(status(folder / "link.glsl").permissions(), perms::owner_all);
    folder.write("real/lib.glsl", painting(blue));
    EXPECT_TRUE(shows(blue));
    EXPECT_EQ(*file("link.glsl").text, painting(blue));
}

TEST_F(Documents, NeitherSideOfAConflictIsLostUnasked) {
    openAndEdit();
    folder.write("a.glsl", painting(blue));
    apply(command::SaveText{});
    ASSERT_TRUE(hasConflict());
    EXPECT_EQ(readFile(folder / "a.glsl"), painting(blue));
    EXPECT_EQ(*file("a.glsl").text, painting(green));
    apply(command::ResolveConflict{folder / "a.glsl", true});
    apply(command::SaveText{});
    ASSERT_TRUE(tells("Saved"));
    EXPECT_EQ(readFile(folder / "a.glsl"), painting(green));

    edit("a.glsl", painting(blue));
    folder.write("a.glsl", painting(red));
    ASSERT_TRUE(hasConflict());
    apply(command::ResolveConflict{folder / "a.glsl", false});
    EXPECT_TRUE(shows(red));
    EXPECT_TRUE(state().unsavedFiles.empty());
}

TEST_F(Documents, UnsavedTextOutlastsAnotherShaderAResetAndTheProcess) {
    openAndEdit();
    apply(command::Open{toUtf8(folder.write("b.glsl", painting(blue)))});
    ASSERT_TRUE(shows(blue));
    apply(command::Open{"a.glsl"});
    EXPECT_TRUE(shows(green));
    open("a.glsl", false, {}, space->session());
    EXPECT_TRUE(shows(green));
    folder.write("a.glsl", painting(blue));
    open("a.glsl");
    EXPECT_TRUE(shows(green));
    EXPECT_TRUE(hasConflict());
    apply(command::DiscardText{});
    open("b.glsl");
    EXPECT_TRUE(storage::DraftStore(home / "raytoy/drafts").abandoned().empty());
}

TEST_F(Documents, TheTextOfAFileThatWasRenamedComesBackInATab) {
    folder.write("a/fs.glsl", painting(red));
    open("a");
    ASSERT_TRUE(shows(red));
    edit("fs.glsl", "typed");
    space.reset();
    std::filesystem::rename(folder / "a/fs.glsl", folder / "a/Image.glsl");
    open("a");
    EXPECT_TRUE(until([&] {
        return std::ranges::any_of(state().files,
                                   [](const EditedFile& each) { return *each.text == "typed"; });
    }));
}

TEST_F(Documents, ASampleIsSavedOnlyAsACopy) {
    open(RAYTOY_SOURCE_DIR "/samples/starter");
    ASSERT_TRUE(until([&] { return state().picture.id != 0; }));
    const EditedFile sample = file("fs.glsl");
    edit("fs.glsl", painting(green));
    apply(command::SaveText{});
    apply(command::EditCopy{"mine"});
    ASSERT_TRUE(tells("Your copy"));
    EXPECT_EQ(readFile(folder / "mine/fs.glsl"), painting(green));
    EXPECT_EQ(readFile(sample.path), *sample.text);
    EXPECT_TRUE(state().unsavedFiles.empty());
}

TEST_F(Documents, ASketchIsSavedEvenIfBrokenAndThenLeavesNothingBehind) {
    openAndEdit();
    apply(command::NewSketch{.text = "o = vec4(20, 20, 200, 255) / 255.;"});
    ASSERT_TRUE(shows(blue));
    EXPECT_EQ(state().project->dialect, "twigl");
    edit("fs.glsl", "#if");
    apply(command::EditCopy{"mine"});
    ASSERT_TRUE(tells("Your copy"));
    EXPECT_EQ(readFile(folder / "mine/fs.glsl"), "#if");
    EXPECT_TRUE(until([&] { return is_empty(loader::sketchesFolder()); }));
}

TEST_F(Documents, AScreenshotHoldsTheUnsavedText) {
    openAndEdit();
    apply(command::Screenshot{});
    ASSERT_TRUE(tells(".png"));
    const std::vector<Path> files = io::DiskFiles().list(folder.path());
    const Path saved = *std::ranges::find(files, ".png", endingOf);
    EXPECT_EQ(loader::loadShader(saved, {}).sources->files().at(0).text, painting(green));
}

class SourceValues : public DrivenWorkspace {
protected:
    SourceValues() {
        folder.write("a.glsl",
                     "struct S { float t; ivec2 n; };\n"
                     "void both(float x, out float y) { y = 2. * x; }\n"
                     "void mainImage(out vec4 o, vec2 p) {\n"
                     "    float sum = 0.;\n"
                     "    for (int i = 0; i < 3; i++)\n"
                     "        sum += pow(p.x, 2.);\n"
                     "    if (p.y > 8.)\n"
                     "        sum = -1.;\n"
                     "    S s = S(sum, ivec2(p));\n"
                     "    both(s.t, sum);\n"
                     "    o = vec4(p / iResolution.xy, sum, 1);\n"
                     "}\n");
        open("a.glsl");
    }

    /// What is painted at pixel (7, 3) for the text between two columns of a line.
    std::string paint(int line, int begin, int end) {
        apply(command::Inspect{});
        until([&] { return state().picture.id != 0 && !result().overlay; });
        apply(command::Inspect{{.overlay = Overlay::Expression,
                                .expression = {{"a.glsl", line, begin}, {"a.glsl", line, end}}}});
        until([&] { return result().overlay || result().sourceProblem; });
        if (result().scale) return fmt::format("{} to {}", result().scale->low, result().scale->high);
        return result().overlay ? testing::PrintToString(rgbAt(*result().overlay, 7, 3))
                                : result().sourceProblem->message;
    }

    const InspectResult& result() const { return state().inspectResult; }
};

TEST_F(SourceValues, EachLineHasWhatItLastComputedAtThePixel) {
    apply(command::Inspect{{.pixel = Pixel{1, 2}, .lines = LineRange{"a.glsl", 3, 10}}});
    ASSERT_TRUE(until([&] { return !result().lineValues.empty(); }));
    std::vector<std::string> found;
    for (const LineValue& each : result().lineValues)
        found.push_back(fmt::format("{} {} {:.4g} x{}", each.line, each.target, fmt::join(each.values, ","),
                                    each.visits));
    EXPECT_THAT(found, testing::ElementsAre("4 sum 0 x1", "6 sum 6.75 x3", "7  0 x1", "9 s 6.75,1,2 x1",
                                            "10 sum 13.5 x1"));
}

TEST_F(SourceValues, AnExpressionIsPaintedAsAColourOrOverItsRange) {
    EXPECT_EQ(paint(11, 14, 32), "{ 60, 56, 0 }");
    EXPECT_EQ(paint(7, 9, 12), "0.5 to 15.5");
    EXPECT_EQ(paint(4, 11, 14), "{ 0, 0, 0 }");
    EXPECT_THAT(paint(6, 16, 28), testing::StartsWith("0.25 to 992.2"));
    EXPECT_THAT(paint(11, 16, 37), testing::HasSubstr("not one whole expression"));
}

}  // namespace
}  // namespace raytoy::test
