#pragma once

#include <string>
#include <vector>

namespace raytoy::platform {

struct Gpu {
    /// As DRI_PRIME spells them: `pci-0000_01_00_0` and `10de:1f91`.
    std::string address;
    std::string model;
    bool drivesDisplay = false;
};

/// The indices of `gpus`, starting with the one that a window would get. `prime` is the value of DRI_PRIME,
/// or the start of a model.
std::vector<size_t> orderGpus(const std::vector<Gpu>& gpus, std::string_view prime);

}  // namespace raytoy::platform
