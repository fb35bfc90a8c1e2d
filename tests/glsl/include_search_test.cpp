#include <gtest/gtest.h>

#include "glsl/edits.h"
#include "glsl/preprocess/preprocessor.h"

namespace raytoy::glsl {
namespace {

constexpr const char* deepMain = "top/a/b/c/d/main.glsl";

Code preprocessDeep(const std::string& text, std::map<Path, std::string> others,
                    const PreprocessOptions& options = {}) {
    others[deepMain] = text;
    MemoryFiles files(others);
    const auto sources = std::make_shared<Sources>();
    return preprocess({&sources->open(deepMain, files)}, options, sources, files).code;
}

std::string includedText(const std::string& text, const std::map<Path, std::string>& others) {
    try {
        const Code code = preprocessDeep(text, others);
        return spell(code, {0, code.tokens.size()});
    } catch (const Error& error) {
        return error.diagnostics()[0].message;
    }
}

TEST(IncludeSearch, TakesEachWayToWriteAName) {
    for (const char* line :
         {"#include my-lib/2d.glsl // why", "#include 'my-lib/2d.glsl'", "#include my-lib/2d.glsl;",
          "#pragma include \"my-lib/2d.glsl\"", "#include \"My-Lib\\2D.glsl\"",
          "#define LIB \"my-lib/2d.glsl\"\n#include LIB"}) {
        EXPECT_EQ(includedText(line, {{"top/a/b/c/d/my-lib/2d.glsl", "found"}}), "found") << line;
    }
}

TEST(IncludeSearch, GoesUpFourFoldersFromTheMainFileNearestFirst) {
    EXPECT_EQ(includedText("#include \"x\"", {{"top/x", "far"}}), "far");
    EXPECT_EQ(includedText("#include \"/lib/X\"", {{"top/lib/x", "far"}}), "far");
    EXPECT_EQ(includedText("#include \"x\"", {{"top/x", "far"}, {"top/a/b/x", "near"}}), "near");
    EXPECT_TRUE(includedText("#include \"x\"", {{"x", "too far"}}).starts_with("cannot find"));
    EXPECT_EQ(includedText("#include \"lib/one\"",
                           {{"top/a/b/c/d/lib/one", "#include \"lib/two\""}, {"top/a/b/c/d/lib/two", "two"}}),
              "two");
}

TEST(IncludeSearch, SuggestsThreeJs) {
    EXPECT_NE(includedText("#include <common>", {}).find("three.js"), std::string::npos);
    EXPECT_EQ(includedText("#include <common.h>", {}).find("three.js"), std::string::npos);
}

TEST(IncludeSearch, TellsUsedFilesFromSkippedOnes) {
    const std::string text =
        "#if 0\n#include \"off\"\n#include \"gone\"\n#endif\n#include \"on\"\n#include \"on\"";
    const std::map<Path, std::string> others = {
        {"top/off", ""}, {"top/on", "#ifndef G\n#define G\n#include \"inner\"\n#endif"}, {"top/inner", ""}};
    const Code code = preprocessDeep(text, others);
    EXPECT_EQ(Edits(code).apply().files, (std::vector<FileId>{0, 1, 2}));
    EXPECT_EQ(code.sources->files().size(), 3U);
    const std::vector<Reference> skipped = code.sources->skippedIncludes();
    ASSERT_EQ(skipped.size(), 2U);
    EXPECT_EQ(skipped[0].target, "top/off");
    EXPECT_EQ(skipped[1].spelling, "gone");
    EXPECT_TRUE(skipped[1].target.empty());
    EXPECT_TRUE(preprocessDeep(text, others, {.forgiving = true}).sources->references().empty());
}

TEST(IncludeSearch, AVersionMayFollowOtherDirectives) {
    const Code code =
        preprocessDeep("// note\n#define A\n#include \"x\"\n#version 400\n", {{"top/x", "int x;"}});
    EXPECT_EQ(code.version.number, 400);
    EXPECT_EQ(declaredVersion(code.sources->files()[0]), Version{400});
    Sources sources;
    EXPECT_FALSE(declaredVersion(sources.add("a", "#ifdef A\n#version 400\n#endif")));
}

}  // namespace
}  // namespace raytoy::glsl
