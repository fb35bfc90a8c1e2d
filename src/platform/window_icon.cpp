#include "platform/window_icon.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace raytoy::platform {

Image drawWindowIcon() {
    constexpr int side = 64;
    constexpr double radius = 29;
    constexpr std::array paint = {1.0, 0.42, 0.3};
    const auto toByte = [](double value) {
        return static_cast<uint8_t>(std::lround(255 * std::clamp(value, 0.0, 1.0)));
    };
    Image icon({side, side}, 4);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const double x = (column + 0.5 - side / 2.0) / radius;
            const double y = (side / 2.0 - row - 0.5) / radius;
            const double z = std::sqrt(std::max(0.0, 1 - x * x - y * y));
            const double facing = std::max(0.0, -0.45 * x + 0.55 * y + 0.7 * z);
            uint8_t* pixel = icon.at(column, row);
            for (size_t channel = 0; channel < paint.size(); ++channel) {
                pixel[channel] =
                    toByte(paint.at(channel) * (0.25 + 0.75 * facing) + 0.6 * std::pow(facing, 40));
            }
            pixel[3] = toByte((1 - std::hypot(x, y)) * radius + 0.5);
        }
    }
    return icon;
}

}  // namespace raytoy::platform
