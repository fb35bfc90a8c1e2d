#include <gmock/gmock.h>

#include <atomic>
#include <future>

#include "platform/worker.h"
#include "support/manual_executor.h"

namespace raytoy::test {
namespace {

using testing::ElementsAre;

class Tasks : public testing::Test {
protected:
    void start(LatestTask& task, int number) {
        task.start(
            [this, number](const Task& own) { own.deliver([this, number] { results.push_back(number); }); });
    }

    MainThreadQueue main{[] {}};
    ManualExecutor background;
    std::vector<int> results;
};

TEST_F(Tasks, AResultThatIsFinishedButNotYetDeliveredIsDroppedToo) {
    LatestTask task(background, main);
    start(task, 1);
    background.run(0);
    start(task, 2);
    background.run(1);
    main.drain();
    EXPECT_THAT(results, ElementsAre(2));
}

TEST_F(Tasks, NothingIsDeliveredAfterTheOwnerIsGone) {
    {
        LatestTask task(background, main);
        start(task, 1);
        background.run(0);
    }
    main.drain();
    EXPECT_THAT(results, ElementsAre());
}

TEST_F(Tasks, WhatTheWorkThrowsGoesToItsEnd) {
    Diagnostics faults;
    Task(main).run(
        background, [](const Task&) { throw std::bad_alloc(); },
        [&](const Diagnostics& each) { faults = each; });
    background.run(0);
    main.drain();
    EXPECT_EQ(faults.at(0).message, "there is not enough memory");
}

TEST_F(Tasks, ANewTaskWakesOneThatWaits) {
    Worker worker(2);
    LatestTask task(worker, main);
    std::promise<void> waiting;
    std::promise<bool> woken;
    task.start([&](const Task& own) {
        waiting.set_value();
        woken.set_value(own.cancelled(std::chrono::minutes(4)));
    });
    waiting.get_future().wait();
    task.cancel();
    EXPECT_TRUE(woken.get_future().get());
}

TEST_F(Tasks, OnlyTheNewestOfManyOnRealThreadsIsDelivered) {
    Worker worker(3);
    LatestTask task(worker, main);
    std::thread other([&] {
        for (int number = 0; number < 200; ++number) start(task, -1);
    });
    for (int number = 0; number < 200; ++number) start(task, number);
    other.join();
    start(task, 200);
    while (worker.busy()) std::this_thread::yield();
    main.drain();
    EXPECT_THAT(results, ElementsAre(200));
}

}  // namespace
}  // namespace raytoy::test
