#include <gtest/gtest.h>

#include <atomic>
#include <fstream>

#include "io/file_watcher.h"
#include "support/program.h"

namespace raytoy::test {
namespace {

/// Reads a file again at each change, as the window does.
class Reloader {
public:
    explicit Reloader(Path path) : path_(std::move(path)), watcher_([this] { changed_ = true; }) { reload(); }

    bool comesToHold(const std::string& text) {
        return comesTrue([&] {
            if (changed_.exchange(false)) reload();
            return text_ == text;
        });
    }

private:
    void reload() {
        io::DiskFiles disk;
        text_ = disk.kind(path_) == FileKind::Regular ? disk.read(path_, 100) : "missing";
        watcher_.watch(disk.dependencies());
    }

    Path path_;
    std::string text_;
    std::atomic<bool> changed_ = false;
    io::FileWatcher watcher_;
};

TEST(Watching, SeesASaveThroughAHardLinkMadeBeforeOrAfter) {
    for (const bool before : {true, false}) {
        const TempFolder folder;
        const Path file = folder.write("a/x", "old");
        create_directory(folder / "b");
        if (before) create_hard_link(file, folder / "b/y");
        Reloader reloader(file);
        std::ofstream(file) << "watched";
        ASSERT_TRUE(reloader.comesToHold("watched"));
        if (!before) create_hard_link(file, folder / "b/y");
        for (const char* text : {"new", "newer"}) {
            std::ofstream(folder / "b/y") << text;
            EXPECT_TRUE(reloader.comesToHold(text));
        }
    }
}

TEST(Watching, FollowsAFolderThatIsMadeAgainEvenIfItIsTheWorkingOne) {
    const Path start = std::filesystem::current_path();
    for (const bool relative : {true, false}) {
        const TempFolder folder;
        const Path file = folder.write("a/x", "old");
        if (relative) current_path(folder / "a");
        {
            Reloader reloader(relative ? "x" : file);
            remove_all(folder / "a");
            EXPECT_TRUE(reloader.comesToHold("missing"));
            folder.write("a/x", "again");
            EXPECT_TRUE(reloader.comesToHold("again"));
            rename(folder / "a", folder / "aside");
            folder.write("a/x", "replaced");
            EXPECT_TRUE(reloader.comesToHold("replaced"));
        }
        current_path(start);
    }
}

}  // namespace
}  // namespace raytoy::test
