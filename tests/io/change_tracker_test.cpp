#include "io/change_tracker.h"

#include <gtest/gtest.h>

#include "support/temp_folder.h"

namespace raytoy::test {
namespace {

/// Delivers no events of its own: each test passes them to the tracker.
struct SilentNotifier : io::FolderNotifier {
    bool add(const Path&, Interest) override { return isReliable; }
    void dropUnused() override {}
    std::vector<io::FolderEvent> wait(std::optional<std::chrono::milliseconds>) override { return {}; }
    void wake() override {}

    bool isReliable = true;
};

class ChangeTracking : public testing::Test {
protected:
    using Kind = io::FolderEvent::Kind;
    static constexpr int quiet = io::ChangeTracker::quietSpell.count();
    static constexpr int poll = io::ChangeTracker::pollInterval.count();

    static io::ChangeTracker::Time at(int milliseconds) {
        return io::ChangeTracker::Time(std::chrono::milliseconds(milliseconds));
    }

    io::Dependencies load() const {
        io::DiskFiles disk;
        disk.read(shader, 100);
        disk.read(library, 100);
        return disk.dependencies();
    }

    TempFolder folder;
    const Path shader = canonical(folder.write("fs.glsl", "old"));
    const Path library = canonical(folder.write("lib.glsl", "old"));
    SilentNotifier notifier;
    io::ChangeTracker tracker{notifier};
};

TEST_F(ChangeTracking, ReportsAFinishedSaveAtOnceAndOnlyOnce) {
    tracker.replace(load(), at(0));
    EXPECT_FALSE(tracker.nextUpdate());
    folder.write("fs.glsl", "newer");
    EXPECT_TRUE(tracker.update({{Kind::Writing, shader}, {Kind::Written, shader}}, at(1)));
    EXPECT_FALSE(tracker.update({}, at(1 + quiet)));
}

TEST_F(ChangeTracking, IgnoresFilesThatTheLoadDidNotRead) {
    tracker.replace(load(), at(0));
    const Path other = canonical(folder.write("other.glsl", "new"));
    EXPECT_FALSE(tracker.update({{Kind::Created, other}, {Kind::Written, other}}, at(1)));
    EXPECT_FALSE(tracker.update({}, at(1 + quiet)));
}

TEST_F(ChangeTracking, WaitsUntilAWriterThatKeepsTheFileOpenPauses) {
    tracker.replace(load(), at(0));
    EXPECT_FALSE(tracker.update({{Kind::Writing, shader}}, at(0)));
    EXPECT_FALSE(tracker.update({{Kind::Writing, shader}}, at(50)));
    EXPECT_EQ(tracker.nextUpdate(), at(50 + quiet));
    EXPECT_FALSE(tracker.update({}, at(49 + quiet)));
    EXPECT_TRUE(tracker.update({}, at(50 + quiet)));
}

TEST_F(ChangeTracking, ATruncatedFileHoldsBackTheSaveOfAnother) {
    tracker.replace(load(), at(0));
    folder.write("lib.glsl", "");
    folder.write("fs.glsl", "newer");
    EXPECT_FALSE(tracker.update({{Kind::Written, library}, {Kind::Written, shader}}, at(1)));
    folder.write("lib.glsl", "newer");
    EXPECT_TRUE(tracker.update({{Kind::Written, library}}, at(2)));
}

TEST_F(ChangeTracking, ReportsASaveMadeDuringTheLoad) {
    const io::Dependencies stale = load();
    folder.write("fs.glsl", "newer");
    tracker.replace(stale, at(0));
    EXPECT_TRUE(tracker.update({}, at(quiet)));
}

TEST_F(ChangeTracking, AssumesAChangeWhenEventsWereDropped) {
    tracker.replace(load(), at(0));
    EXPECT_FALSE(tracker.update({{Kind::Overflow}}, at(0)));
    EXPECT_TRUE(tracker.update({}, at(quiet)));
}

TEST_F(ChangeTracking, PollsAFolderThatGivesNoEvents) {
    notifier.isReliable = false;
    tracker.replace(load(), at(0));
    folder.write("fs.glsl", "newer");
    EXPECT_EQ(tracker.nextUpdate(), at(poll));
    EXPECT_FALSE(tracker.update({}, at(poll)));
    EXPECT_TRUE(tracker.update({}, at(poll + quiet)));
}

}  // namespace
}  // namespace raytoy::test
