#include "base/text.h"

#include <gmock/gmock.h>

#include "base/diagnostic.h"

namespace raytoy {
namespace {

TEST(Text, LinesEndInAnyWay) {
    EXPECT_THAT(splitLines("\xEF\xBB\xBF"
                           "a\r\nb\rc\n\nd"),
                testing::ElementsAre("a", "b", "c", "", "d"));
}

TEST(Text, ANumberIsTheWholeTextAndFinite) {
    EXPECT_EQ(parseNumber("-1.5e2"), -150);
    for (const char* text : {"", "1x", "nan", "inf", "1e999", "1,5"})
        EXPECT_EQ(parseNumber(text), std::nullopt) << text;
    EXPECT_EQ(parseInteger("99999999999"), std::nullopt);
}

TEST(Text, NumbersInNamesSortByValue) {
    EXPECT_TRUE(naturalLess("step2", "Step10"));
    EXPECT_FALSE(naturalLess("step10", "step2"));
}

TEST(Text, InsideIsJudgedByWholeNames) {
    EXPECT_EQ(pathInside("a/b/c", "a"), Path("b/c"));
    EXPECT_EQ(pathInside("ab/c", "a"), std::nullopt);
    EXPECT_EQ(pathInside("a/../c", "a"), std::nullopt);
}

TEST(Diagnostics, LeaveOutWhatIsUnknown) {
    EXPECT_EQ(describe(errorAt({"a.glsl", 3, 7}, "no")), "a.glsl:3:7: error: no");
    EXPECT_EQ(describe(warningAt({"a.glsl", 3}, "no")), "a.glsl:3: warning: no");
    EXPECT_EQ(describe(errorAt({"a.glsl"}, "no")), "a.glsl: error: no");
}

}  // namespace
}  // namespace raytoy
