#include <gmock/gmock.h>

#include "platform/command_line_quoting.h"
#include "platform/desktop.h"

namespace raytoy::platform {
namespace {

using testing::ElementsAre;

TEST(Editor, KnownOnesGetTheirSyntaxForALine) {
    EXPECT_THAT(editorCommand("vim", "/a b.glsl", 7), ElementsAre("vim", "+7", "/a b.glsl"));
    EXPECT_THAT(editorCommand("code", "/a.glsl", 7), testing::Contains("/a.glsl:7"));
    EXPECT_THAT(editorCommand("unheard-of -w", "/a.glsl", 7), ElementsAre("unheard-of", "-w", "/a.glsl"));
}

TEST(Editor, AFilesNameStaysText) {
    EXPECT_THAT(editorCommand("\"/my apps/ed\" {file}:{line}", "/$(x) {line}\".glsl", 7),
                ElementsAre("/my apps/ed", "/$(x) {line}\".glsl:7"));
}

TEST(Editor, WindowsGetsQuotesAndBackslashesBack) {
    EXPECT_EQ(quotedForWindows(R"(C:\a b\)"), R"("C:\a b\\")");
    EXPECT_EQ(quotedForWindows(R"(a\"b)"), R"("a\\\"b")");
}

}  // namespace
}  // namespace raytoy::platform
