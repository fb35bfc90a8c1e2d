#include "platform/gpu_choice.h"

#include <algorithm>
#include <numeric>

#include "base/text.h"

namespace raytoy::platform {

std::vector<size_t> orderGpus(const std::vector<Gpu>& gpus, std::string_view prime) {
    std::vector<size_t> order(gpus.size());
    std::iota(order.begin(), order.end(), size_t{0});
    std::stable_partition(order.begin(), order.end(),
                          [&](size_t index) { return gpus[index].drivesDisplay; });
    // The mark asks Mesa's Vulkan layer to hide the other devices.
    if (prime.ends_with('!')) prime.remove_suffix(1);
    auto chosen = order.end();
    if (const std::optional<int> number = parseInteger(prime)) {
        if (*number > 0 && *number < std::ssize(order)) chosen = order.begin() + *number;
    } else if (!prime.empty()) {
        chosen = std::ranges::find_if(order, [&](size_t index) {
            return gpus[index].address == prime || gpus[index].model.starts_with(prime);
        });
    }
    if (chosen != order.end()) std::rotate(order.begin(), chosen, chosen + 1);
    return order;
}

}  // namespace raytoy::platform
