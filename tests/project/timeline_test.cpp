#include "project/timeline.h"

#include <gmock/gmock.h>

#include "glsl/lexer.h"
#include "project/project.h"

namespace raytoy::test {
namespace {

using testing::ElementsAre;

TEST(Timeline, TheDateMovesFromTheOriginsTime) {
    const Timeline timeline = {{.time = 10, .frame = 600, .date = {2030, 0, 1, 110}}, 60};
    EXPECT_EQ(timeline.inputsOfFrame(600).date[3], 110);
    EXPECT_EQ(timeline.inputsOfFrame(0).date[3], 100);
    EXPECT_EQ(timeline.inputsAt(10.5).frame, 630);
    EXPECT_EQ(timeline.inputsAt(10.5).date[3], 110.5);
}

TEST(Timeline, SkippedStepsCountInTheTimeAndNotInTheFrame) {
    const FrameInputs last = {.time = 0.2, .timeDelta = 6.0 / 60, .frame = 4, .skips = {{2, 3}, {4, 5}}};
    const Timeline timeline = Timeline::leadingTo(last);
    EXPECT_EQ(timeline.framesPerSecond, 60);
    EXPECT_EQ(timeline.inputsOfFrame(1).time, 1.0 / 60);
    EXPECT_EQ(timeline.inputsOfFrame(2).timeDelta, 4.0 / 60);
    EXPECT_EQ(timeline.inputsOfFrame(3).time, 0.1);
    EXPECT_EQ(timeline.inputsOfFrame(4), last);
}

Pass passReading(std::string_view text, size_t source) {
    return {.fragment = {glsl::lex(text).tokens}, .inputs = {{"s", PassOutput{source}}}};
}

TEST(PassGraph, HistoryIsWhatALaterOrTheSamePassGives) {
    constexpr std::string_view reads = "uniform sampler2D s; void main() { texture(s, p); }";
    const PassGraph graph(
        {Pass{}, passReading(reads, 0), passReading(reads, 3), passReading(reads, 1), passReading(reads, 2)});
    EXPECT_EQ(graph.output, 4);
    EXPECT_TRUE(graph.feedsBack);
    EXPECT_THAT(graph.hasHistory, ElementsAre(false, false, false, true, false));
    EXPECT_THAT(graph.feedsHistory, ElementsAre(true, true, false, true, false));
}

TEST(PassGraph, AChannelThatIsBoundAndNeverReadMakesNoFeedback) {
    EXPECT_FALSE(PassGraph({passReading("uniform sampler2D r, s; void main() {}", 0)}).feedsBack);
    EXPECT_TRUE(PassGraph({passReading("void main() { blur(p, s); }", 0)}).feedsBack);
}

}  // namespace
}  // namespace raytoy::test
