#include "platform/gpu_choice.h"

#include <gmock/gmock.h>

namespace raytoy::platform {
namespace {

TEST(GpuChoice, TheDisplaysGpuComesFirstUnlessPrimeNamesAnother) {
    const std::vector<Gpu> laptop = {{"pci-0000_01_00_0", "10de:1f91"},
                                     {"pci-0000_00_02_0", "8086:3e9b", true}};
    for (const char* prime : {"", "0", "7", "1002:73bf"})
        EXPECT_THAT(orderGpus(laptop, prime), testing::ElementsAre(1, 0)) << prime;
    for (const char* prime : {"1", "1!", "pci-0000_01_00_0", "10de:1f91", "10de:"})
        EXPECT_THAT(orderGpus(laptop, prime), testing::ElementsAre(0, 1)) << prime;
    EXPECT_THAT(orderGpus({}, "1"), testing::IsEmpty());
}

}  // namespace
}  // namespace raytoy::platform
