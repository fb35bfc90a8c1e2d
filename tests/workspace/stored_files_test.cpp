#include <gmock/gmock.h>

#include <thread>

#include "model/settings.h"
#include "storage/draft_store.h"
#include "storage/preset_file.h"
#include "storage/settings_file.h"
#include "support/temp_folder.h"

namespace raytoy::workspace {
namespace {

class StoredFiles : public testing::Test {
protected:
    StoredFiles() {
        setenv("XDG_CONFIG_HOME", folder.path().c_str(), 1);
        setenv("XDG_STATE_HOME", folder.path().c_str(), 1);
    }

    test::TempFolder folder;
    Path shader = folder.write("shader/fs.glsl", "void main() {}");
    Values values = {{"gain", {"float", {0.1}}}};
};

TEST_F(StoredFiles, TheSettingsOfVersionOneOpenWhole) {
    folder.write("raytoy/settings.json",
                 "\xEF\xBB\xBF" + test::readFile(RAYTOY_SOURCE_DIR "/tests/data/formats/v1/settings.json"));
    EXPECT_EQ(
        storage::readSettings(),
        (Settings{{900, 500}, false, 420, "Source", "kate --line {line} {file}", true, {"/shaders/waves"}}));
}

TEST_F(StoredFiles, ADraftOfVersionOneComesBackToOneRaytoyAndOthersAreLeftAlone) {
    const std::string record = test::readFile(RAYTOY_SOURCE_DIR "/tests/data/formats/v1/drafts/1.draft");
    const std::string newer = replaceAll(record, "\"version\":1", "\"version\":2");
    folder.write("drafts/1.draft", newer);
    folder.write("drafts/2.draft", record.substr(0, 90));
    folder.write("drafts/3.draft", record);
    storage::DraftStore first(folder / "drafts");
    const std::vector<storage::Draft> drafts = first.adopt({"/shaders/waves/fs.glsl"});
    ASSERT_EQ(drafts.size(), 1U);
    EXPECT_EQ(drafts[0].shader, "/shaders/waves");
    EXPECT_EQ(*drafts[0].text, "// caf\xE9!\r\n");
    EXPECT_EQ(*drafts[0].saved, "// caf\xE9\r\n");

    storage::DraftStore second(folder / "drafts");
    EXPECT_TRUE(second.abandoned().empty());
    second.put(drafts[0]);
    second.flush();
    EXPECT_EQ(test::readFile(folder / "drafts/4.draft"), record);
    EXPECT_EQ(test::readFile(folder / "drafts/1.draft"), newer);
}

TEST_F(StoredFiles, OneThatIsDamagedOrNewerIsReportedAndKept) {
    for (const char* text : {R"({"version": 1, "shaders")", R"({"version": 4})", "[]",
                             R"({"version": 1, "shaders": 3, "editor": 3})"}) {
        const Path presets = folder.write("shader/raytoy.json", text);
        const Path settings = folder.write("raytoy/settings.json", text);
        EXPECT_THROW(storage::readPresets(shader), Error) << text;
        EXPECT_THROW(storage::savePreset(shader, "a", values), Error) << text;
        EXPECT_THROW(storage::changeSettings([](Settings& all) { all.editor = "ed"; }), Error) << text;
        EXPECT_EQ(test::readFile(presets), text);
        EXPECT_EQ(test::readFile(settings), text);
    }
}

TEST_F(StoredFiles, TwoWritersLoseNothing) {
    const auto saveMany = [&](const std::string& prefix) {
        for (int index = 0; index < 25; ++index)
            storage::savePreset(shader, prefix + std::to_string(index), values);
    };
    std::thread other(saveMany, "a");
    saveMany("b");
    other.join();
    EXPECT_EQ(storage::readPresets(shader).size(), 50U);
    EXPECT_EQ(storage::readPresets(shader).at("a7"), values);
    EXPECT_EQ(storage::deletePreset(shader, "a7").size(), 49U);
}

}  // namespace
}  // namespace raytoy::workspace
