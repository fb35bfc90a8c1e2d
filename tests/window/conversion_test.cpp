#include <gmock/gmock.h>

#include "window/driven_workspace.h"

namespace raytoy::test {
namespace {

using Converting = DrivenWorkspace;
using testing::HasSubstr;

constexpr std::string_view exportedShader =
    "#version 330\nuniform float level = 1.0;\nout vec4 color;\nvoid main() { color = vec4(level, 0, 0, 1); "
    "}\n";

TEST_F(Converting, AnExportHasTheUnsavedTextAndThePanelsValues) {
    const Path file = folder.write("a.glsl", exportedShader);
    folder.write("b.glsl", "mine");
    open("a.glsl");
    ASSERT_TRUE(shows({255, 0, 0}));
    apply(command::SetValue{"level", {0.2}});
    apply(command::EditText{file,
                            shareText(replaceAll(std::string(exportedShader), "level, 0,", "0, level,"))});
    ASSERT_TRUE(shows({0, 51, 0}));
    apply(command::StartConversion{{ShaderForm::Min, "b.glsl"}});
    ASSERT_TRUE(until([&] { return state().converted.existing.has_value(); }));
    EXPECT_EQ(readFile(folder / "b.glsl"), "mine");
    apply(command::StartConversion{{ShaderForm::Min, "b.glsl"}, true});
    ASSERT_TRUE(tells("after deflate"));
    EXPECT_THAT(readFile(folder / "b.glsl"),
                testing::AllOf(HasSubstr("level=.2;"), HasSubstr("vec4(0,level,0,1)")));
    apply(command::StartConversion{{ShaderForm::Glsl, "a.glsl"}, true});
    ASSERT_TRUE(until([&] { return state().converted.failed; }));
    EXPECT_EQ(readFile(file), exportedShader);
}

TEST_F(Converting, TheMinifiedSizeFollowsTheText) {
    const Path file = folder.write("a.glsl", exportedShader);
    open("a.glsl");
    ASSERT_TRUE(shows({255, 0, 0}));
    apply(command::WantAnalysis{});
    const size_t size =
        std::string_view("#version 330\nuniform float level=1;out vec4 a;void main(){a=vec4(level,0,0,1);}")
            .size();
    ASSERT_TRUE(until([&] { return state().minifiedSize.has_value(); }));
    EXPECT_EQ(state().minifiedSize->plain, size);
    apply(command::EditText{file, shareText(replaceAll(std::string(exportedShader), "0, 1)", "0.250, 1)"))});
    EXPECT_TRUE(until([&] { return state().minifiedSize->plain == size + 2; }));
}

}  // namespace
}  // namespace raytoy::test
