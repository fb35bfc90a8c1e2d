#include <gmock/gmock.h>

#include "support/driven_gui.h"

namespace raytoy::test {
namespace {

/// None of these folders exists: the browser knows only what the state lists.
class FileBrowser : public testing::Test, public DrivenGui {
protected:
    using Kind = FolderView::Kind;

    FileBrowser() {
        state.path = "/art/a.glsl";
        state.folder = "/art";
        state.passes = {{.name = "Image", .inputs = {{.uniform = "iChannel0"}}}};
    }

    void list(const Path& folder, const std::map<std::string, Kind>& entries) {
        state.folderView = {folder};
        for (const auto& [name, kind] : entries)
            state.folderView.entries.push_back({folder / name, name, kind});
        play();
    }

    void browseForAnImage() {
        click("Passes");
        click("source");
        click("File…");
    }

    Path lastListed() const { return given<command::ListFolder>().back().folder; }
};

TEST_F(FileBrowser, ItAsksForFoldersAndOpensAShader) {
    press('O', true);
    EXPECT_EQ(lastListed(), "/art");
    list("/art", {{"more", Kind::Folder}, {"notes.txt", Kind::Other}});
    EXPECT_FALSE(shows("notes.txt"));
    click("more");
    EXPECT_EQ(lastListed(), "/art/more");
    EXPECT_FALSE(shows("more"));
    list("/art/more", {{"b.glsl", Kind::Shader}});
    click("##path");
    type("b.glsl\n");
    EXPECT_EQ(given<command::Open>().at(0).path, "/art/more/b.glsl");
}

TEST_F(FileBrowser, ANameThatIsNotListedIsPassedOnAsTyped) {
    press('O', true);
    list("/art", {});
    type("raytrace/02-sphere\n");
    list("/art/raytrace", {});
    EXPECT_EQ(given<command::Open>().at(0).path, "raytrace/02-sphere");
}

TEST_F(FileBrowser, ForAnImageATypedFolderIsEnteredAndEveryReadableFormatIsListed) {
    browseForAnImage();
    list("/art", {});
    type("/maps/\n");
    EXPECT_EQ(lastListed(), "/maps");
    list("/maps",
         {{"a.dds", Kind::Other}, {"b.pgm", Kind::Other}, {"c.mp4", Kind::Other}, {"d.txt", Kind::Other}});
    EXPECT_TRUE(shows("b.pgm"));
    EXPECT_TRUE(shows("c.mp4"));
    EXPECT_FALSE(shows("d.txt"));
    click("a.dds");
    click("Open");
    EXPECT_EQ(given<command::BindChannel>().at(0).choice.source, "/maps/a.dds");
}

}  // namespace
}  // namespace raytoy::test
