#include <gtest/gtest.h>

#include <csignal>

#include "io/write_file.h"
#include "platform/interrupt_deadline.h"
#include "platform/process.h"
#include "support/temp_folder.h"

namespace raytoy::test {
namespace {

/// The wait stands for a call into the driver that does not return.
void writeUntilStuck(const Path& folder) {
    const platform::InterruptDeadline deadline("gave up", 130);
    io::writeFile(folder / "whole", "text");
    io::PendingFile file(folder / "half");
    file.append("text");
    const platform::Process encoder({"sleep", "600"});
    std::raise(SIGTERM);
    std::this_thread::sleep_for(std::chrono::minutes(10));
}

TEST(InterruptDeathTest, EndsWorkThatIsStuckAndLeavesOnlyWholeFiles) {
    const TempFolder folder;
    EXPECT_EXIT(writeUntilStuck(folder.path()), testing::ExitedWithCode(130), "gave up");
    EXPECT_EQ(readFile(folder / "whole"), "text");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace raytoy::test
