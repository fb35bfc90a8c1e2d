#include "glsl/analysis/annotation.h"

#include <gmock/gmock.h>

namespace raytoy::glsl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

TEST(Annotation, ReadsARangeAndLeavesTheRestAsTheTooltip) {
    const Annotation annotation = parseAnnotation("// @range 1e-6 1e-1 @log @step .5  How close is a hit.");
    EXPECT_THAT(annotation.range, Optional(ElementsAre(1e-6, 0.1)));
    EXPECT_TRUE(annotation.logarithmic);
    EXPECT_EQ(annotation.step, 0.5);
    EXPECT_EQ(annotation.tooltip, "How close is a hit.");
    EXPECT_TRUE(annotation.faults.empty());
}

TEST(Annotation, ReadsEveryFormOfComment) {
    for (const char* comment :
         {"//@color Tint", "/// @colour Tint\r", "/* Tint @color*/", "/** @color\tTint */"}) {
        const Annotation annotation = parseAnnotation(comment);
        EXPECT_TRUE(annotation.color) << comment;
        EXPECT_EQ(annotation.tooltip, "Tint") << comment;
    }
    EXPECT_EQ(parseAnnotation("/**/").tooltip, "");
}

TEST(Annotation, SpacesPastedFromAPageCountAsSpaces) {
    const Annotation annotation = parseAnnotation("//\xC2\xA0@range\xE3\x80\x80-1\xC2\xA0+2 \xE3\x81\xA0");
    EXPECT_THAT(annotation.range, Optional(ElementsAre(-1, 2)));
    EXPECT_EQ(annotation.tooltip, "\xE3\x81\xA0");
}

TEST(Annotation, TwoSpacesOrATagEndTheChoices) {
    EXPECT_THAT(parseAnnotation("// @choice normal position @log").choices,
                ElementsAre("normal", "position"));
    const Annotation annotation = parseAnnotation("// @choice  on off  Which one.");
    EXPECT_THAT(annotation.choices, ElementsAre("on", "off"));
    EXPECT_EQ(annotation.tooltip, "Which one.");
}

TEST(Annotation, ATextureWithSpacesIsQuoted) {
    EXPECT_EQ(parseAnnotation("// @texture wood.png grain").texture, "wood.png");
    EXPECT_EQ(parseAnnotation("// @texture \"old wood.png\" grain").texture, "old wood.png");
}

TEST(Annotation, ReadsTheCamera) {
    const Annotation annotation = parseAnnotation("// @eye 0, 1, -4 @target 0 .5 0");
    EXPECT_THAT(annotation.eye, Optional(ElementsAre(0, 1, -4)));
    EXPECT_THAT(annotation.target, Optional(ElementsAre(0, 0.5, 0)));
    EXPECT_TRUE(parseAnnotation("// @flat").flat);
    EXPECT_TRUE(parseAnnotation("// @direction").direction);
}

TEST(Annotation, AWordThatIsNoTagIsText) {
    const Annotation annotation = parseAnnotation("// by @someone, 100%s");
    EXPECT_EQ(annotation.tooltip, "by @someone, 100%s");
    EXPECT_TRUE(annotation.faults.empty());
}

TEST(Annotation, AMisspeltTagWarnsAndNamesTheNearest) {
    const std::pair<std::string, std::string> cases[] = {
        {"@rnage", "@range"},    {"@Range", "@range"},     {"@colr", "@color"},
        {"@choices", "@choice"}, {"@textrue", "@texture"}, {"@directiom", "@direction"}};
    for (const auto& [typo, tag] : cases) {
        EXPECT_THAT(parseAnnotation("// " + typo + " 0 1").faults,
                    ElementsAre(testing::AllOf(testing::StartsWith(typo), testing::EndsWith(tag + "?"))));
    }
}

TEST(Annotation, AddressesAndDoxygenTagsAreNoMisspellings) {
    for (const char* comment : {"// me@rnage.example, ann@log", "// range @ 2", "// @colour",
                                "/// @brief @param @see @note @todo @return @file @ref @def @test @page @bug "
                                "@code @date @dot @section"}) {
        EXPECT_THAT(parseAnnotation(comment).faults, ElementsAre()) << comment;
    }
}

TEST(Annotation, SaysWhatItCannotUse) {
    const std::pair<const char*, const char*> cases[] = {
        {"// @range 1", "@range needs 2 numbers"}, {"// @range 0 nan", "@range needs 2 numbers"},
        {"// @range 2 1", "lower end first"},      {"// @choice", "@choice needs"},
        {"// @texture", "@texture needs"},         {"// @eye 1 2", "@eye needs 3 numbers"}};
    for (const auto& [comment, fault] : cases) {
        const Annotation annotation = parseAnnotation(comment);
        EXPECT_THAT(annotation.faults, ElementsAre(HasSubstr(fault))) << comment;
        EXPECT_FALSE(annotation.range) << comment;
    }
    const Annotation fromZero = parseAnnotation("// @range 0 1 @log");
    EXPECT_FALSE(fromZero.logarithmic);
    EXPECT_THAT(fromZero.faults, ElementsAre(HasSubstr("above zero")));
}

}  // namespace
}  // namespace raytoy::glsl
