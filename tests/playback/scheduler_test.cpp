#include <gmock/gmock.h>

#include "playback/frame_scheduler.h"
#include "project/timeline.h"

namespace raytoy::test {
namespace {

using namespace playback;

enum class Motion { Still, Animated, Feedback };

/// A pipeline with no OpenGL behind it.
compile::Build fakeBuild(Motion motion, std::optional<loader::SavedView> saved = {}) {
    Project project{.passes = {Pass{.feeds = {{"time", {Feed::Time}}}}},
                    .sources = std::make_shared<glsl::Sources>()};
    const bool feedsBack = motion == Motion::Feedback;
    project.graph = PassGraph(project.passes);
    project.graph.feedsBack = project.graph.hasHistory[0] = feedsBack;
    render::Program program;
    if (motion == Motion::Animated) program.uniforms = {{"time"}};
    const render::Pipeline pipeline{std::make_shared<const Project>(project),
                                    {{{}, std::make_shared<const render::Program>(program)}}};
    return {std::make_shared<const loader::Loaded>(loader::Loaded{.savedView = std::move(saved)}),
            std::make_shared<const render::Pipeline>(pipeline)};
}

class Scheduler : public testing::Test {
protected:
    Scheduler() { openAnother(); }

    void openAnother() { scheduler.emplace(StatePart<ViewState>(view, changed), choices); }
    std::optional<FrameJob> next() { return scheduler->next(now, {}); }

    /// Answers as the render thread does, `seconds` later.
    void finish(const FrameJob& job, double seconds = 0.001, bool coarse = false) {
        now += job.waitSeconds + seconds;
        scheduler->on(Frame{std::make_shared<const render::RenderTarget>(),
                            job.build,
                            job.inputs,
                            coarse,
                            1,
                            0,
                            seconds,
                            {{"Image"}}});
        scheduler->on(JobEnded{});
        scheduler->framePresented();
    }

    FrameJob draw(double seconds = 0.001) {
        FrameJob job = next().value();
        finish(job, seconds);
        return job;
    }

    ViewState view;
    bool changed = false;
    ViewChoices choices{.room = {640, 360}, .largestSide = 4096};
    std::optional<FrameScheduler> scheduler;
    double now = 100;
};

TEST_F(Scheduler, AStillPictureIsDrawnOnceAndAgainForANewValue) {
    EXPECT_FALSE(next());
    scheduler->show(fakeBuild(Motion::Still));
    EXPECT_EQ(draw().inputs.size, (Size{640, 360}));
    EXPECT_FALSE(next());
    scheduler->setValues({{"a", {"float", {1}}}});
    EXPECT_EQ(draw().inputs.values.at("a").value, Value{1});
    EXPECT_FALSE(next());
}

TEST_F(Scheduler, AShaderWithItsSizeInItsTextIsDrawnAtThatSize) {
    compile::Build build = fakeBuild(Motion::Still);
    Project project = *build.pipeline->project;
    project.sizeInText = {1920, 1080};
    build.pipeline = std::make_shared<const render::Pipeline>(
        render::Pipeline{std::make_shared<const Project>(project), build.pipeline->passes});
    scheduler->show(build);
    EXPECT_EQ(draw().inputs.size, (Size{1920, 1080}));
}

TEST_F(Scheduler, ASlowShaderPlaysSmallerUntilItIsPausedSavedOrToldNotTo) {
    const auto drawSlowly = [&] {
        FrameJob job = next().value();
        scheduler->on(Frame{.texture = std::make_shared<const render::RenderTarget>(),
                            .build = job.build,
                            .inputs = job.inputs,
                            .seconds = 0.5 * job.scale * job.scale,
                            .scale = job.scale,
                            .scalableSeconds = 0.5});
        scheduler->on(JobEnded{});
        scheduler->framePresented();
        return job;
    };
    scheduler->show(fakeBuild(Motion::Animated));
    drawSlowly();
    EXPECT_EQ(drawSlowly().scale, 0.25);
    EXPECT_EQ(view.autoScale, 0.25);
    EXPECT_EQ(view.shown.size, (Size{640, 360}));
    scheduler->requestFullSize();
    EXPECT_EQ(drawSlowly().scale, 1);
    EXPECT_EQ(drawSlowly().scale, 0.25);

    scheduler->apply(command::SetPaused{true});
    const FrameJob sharp = drawSlowly();
    EXPECT_EQ(sharp.scale, 1);
    EXPECT_FALSE(sharp.advances);
    EXPECT_FALSE(next());
    scheduler->apply(command::SetPaused{false});
    choices.autoScale = false;
    EXPECT_EQ(drawSlowly().scale, 1);
}

TEST_F(Scheduler, OnlyPlaybackUsesTheVariantAndOnlyForItsOwnBuild) {
    const compile::Build build = fakeBuild(Motion::Animated);
    const auto variant =
        std::make_shared<const render::Pipeline>(render::Pipeline{.general = build.pipeline});
    scheduler->show(build);
    draw(0.001);
    EXPECT_FALSE(scheduler->wantsVariant());
    draw(0.02);
    EXPECT_TRUE(scheduler->wantsVariant());
    scheduler->setVariant(variant);
    EXPECT_EQ(draw().variant, variant);
    scheduler->apply(command::SetPaused{true});
    scheduler->apply(command::Seek{3});
    EXPECT_EQ(draw().variant, nullptr);
    scheduler->apply(command::SetPaused{false});
    scheduler->show(fakeBuild(Motion::Animated));
    EXPECT_EQ(draw().variant, nullptr);
}

TEST_F(Scheduler, APngThatWasDrawnWithAVariantIsShownWithOne) {
    const compile::Build build = fakeBuild(Motion::Animated, loader::SavedView{.specialized = true});
    const auto variant =
        std::make_shared<const render::Pipeline>(render::Pipeline{.general = build.pipeline});
    scheduler->show(build);
    draw();
    EXPECT_FALSE(next());
    EXPECT_TRUE(scheduler->wantsVariant());
    scheduler->setVariant(variant);
    EXPECT_EQ(draw().variant, variant);
    scheduler->setVariant(variant);
    EXPECT_FALSE(next());
}

TEST_F(Scheduler, ASavePreemptsASlowFrame) {
    scheduler->show(fakeBuild(Motion::Animated));
    draw();
    ASSERT_TRUE(next());
    const compile::Build saved = fakeBuild(Motion::Still);
    scheduler->show(saved);
    EXPECT_EQ(scheduler->takeInterrupt(), Interrupt::All);
    EXPECT_FALSE(next());
    scheduler->on(JobEnded{});
    const FrameJob job = next().value();
    EXPECT_EQ(job.build.pipeline, saved.pipeline);
    EXPECT_TRUE(job.previews);
}

TEST_F(Scheduler, FeedbackNeverSkipsAFrameThatWasStopped) {
    scheduler->show(fakeBuild(Motion::Feedback));
    EXPECT_EQ(draw().inputs.frame, 0);
    EXPECT_EQ(next()->inputs.frame, 1);
    scheduler->on(JobEnded{});
    const FrameJob again = draw();
    EXPECT_EQ(again.inputs.frame, 1);
    EXPECT_FALSE(again.advances);
    EXPECT_EQ(draw().inputs.frame, 2);
}

TEST_F(Scheduler, ABuildThatCannotDrawFallsBackOnTheLastGoodOne) {
    const compile::Build good = fakeBuild(Motion::Animated);
    scheduler->show(good);
    draw();
    scheduler->show(fakeBuild(Motion::Animated));
    ASSERT_TRUE(next());
    scheduler->on(JobEnded{{errorAt({}, "endless")}});
    EXPECT_EQ(draw().build.pipeline, good.pipeline);
    EXPECT_EQ(view.drawingDiagnostics.at(0).message, "endless");
    scheduler->show(fakeBuild(Motion::Still));
    draw();
    EXPECT_THAT(view.drawingDiagnostics, testing::IsEmpty());
}

TEST_F(Scheduler, WithNothingToFallBackOnItWaitsForAChange) {
    scheduler->show(fakeBuild(Motion::Animated));
    ASSERT_TRUE(next());
    scheduler->on(JobEnded{{errorAt({}, "endless")}});
    EXPECT_FALSE(next());
    scheduler->setValues({{"steps", {"int", {1}}}});
    EXPECT_TRUE(next());
}

TEST_F(Scheduler, PausingAlwaysEndsOnTheExactPicture) {
    scheduler->show(fakeBuild(Motion::Animated));
    finish(next().value(), 0.2, true);
    scheduler->apply(command::SetPaused{true});
    EXPECT_FALSE(draw().previews);
    EXPECT_FALSE(next());
}

TEST_F(Scheduler, SlowFeedbackFollowsTheClockAndCanBeReplayed) {
    scheduler->show(fakeBuild(Motion::Feedback));
    std::vector<FrameInputs> frames;
    for (const double seconds : {1.0, 1.0, 0.001, 0.3, 1.0, 0.0}) frames.push_back(draw(seconds).inputs);
    EXPECT_NEAR(frames.back().time, 3.3, 0.04);
    const Timeline replay = Timeline::leadingTo(frames.back());
    for (int frame = 0; frame < 6; ++frame) {
        EXPECT_EQ(replay.inputsOfFrame(frame).time, frames[frame].time);
        EXPECT_EQ(replay.inputsOfFrame(frame).timeDelta, frames[frame].timeDelta);
    }
}

TEST_F(Scheduler, FastFeedbackIsHeldToSixtyFramesASecondAndAFixedStepNeverSkips) {
    scheduler->show(fakeBuild(Motion::Feedback));
    for (int frame = 0; frame <= 60; ++frame) draw();
    EXPECT_EQ(view.time, 1);
    EXPECT_NEAR(now, 101, 0.02);
    scheduler->apply(command::SetFixedStep{true});
    for (int frame = 0; frame < 30; ++frame) draw(1);
    EXPECT_EQ(view.time, 1.5);
}

TEST_F(Scheduler, TimeStandsWhilePausedOrMinimised) {
    scheduler->show(fakeBuild(Motion::Animated));
    draw(0.5);
    const auto waitAnHour = [&] {
        EXPECT_FALSE(next());
        now += 3600;
    };
    draw(0);
    scheduler->apply(command::SetPaused{true});
    waitAnHour();
    scheduler->apply(command::SetPaused{false});
    scheduler->apply(command::Resize{});
    waitAnHour();
    scheduler->apply(command::Resize{{8, 8}});
    EXPECT_NEAR(draw().inputs.time, 0.5, 0.001);
}

TEST_F(Scheduler, PlaybackWrapsAroundItsLoopInTheChosenShape) {
    scheduler->show(fakeBuild(Motion::Animated));
    scheduler->setAnimation(std::make_shared<Animation>(Animation{.loop = TimeRange{1, 4}}));
    scheduler->apply(command::SetPictureShape{0.5});
    scheduler->apply(command::Seek{3.5});
    draw(0.75);
    const FrameJob job = draw();
    EXPECT_EQ(job.inputs.time, 1.25);
    EXPECT_EQ(job.inputs.size, (Size{180, 360}));
}

TEST_F(Scheduler, ASavedPictureKeepsItsSamplesAndShutterToItself) {
    scheduler->show(
        fakeBuild(Motion::Animated, loader::SavedView{{.size = {20, 10}, .time = 7}, 64, false, 1}));
    const FrameJob job = draw();
    EXPECT_EQ(std::tuple(job.inputs.size, job.inputs.time, job.samples, job.shutter),
              std::tuple(Size{20, 10}, 7.0, 64, 1.0));
    openAnother();
    EXPECT_FALSE(view.paused);
    scheduler->show(fakeBuild(Motion::Still));
    const FrameJob other = draw();
    EXPECT_EQ(std::tuple(other.inputs.size, other.inputs.time, other.samples, other.shutter),
              std::tuple(Size{640, 360}, 0.0, 1, 0.0));
}

TEST_F(Scheduler, AKeyPressLastsOneFrame) {
    scheduler->show(fakeBuild(Motion::Still));
    draw();
    scheduler->apply(command::PressKey{65, true});
    EXPECT_TRUE(draw().inputs.keys.pressed[65]);
    const Keys after = draw().inputs.keys;
    EXPECT_TRUE(after.held[65] && !after.pressed[65]);
    EXPECT_FALSE(next());
}

}  // namespace
}  // namespace raytoy::test
