// Reads the command line, traces one ray for each pixel and writes a binary PPM.
#include <cmath>
#include <fstream>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "tracer.h"

namespace {

constexpr int maxSide = 16384;

// The number that the whole text spells, if it does.
template <typename Number>
std::optional<Number> parse(const std::string& text) {
    std::istringstream in(text);
    Number value{};
    if (in >> value && in.eof()) return value;
    return std::nullopt;
}

bool isValidSide(std::optional<int> side) {
    return side && *side >= 1 && *side <= maxSide;
}

int usageError(const std::string& problem) {
    std::cerr << "cpu-raytracer: " << problem << "\n"
              << "usage: cpu-raytracer OUT.ppm [WIDTH HEIGHT [FIELD_OF_VIEW]]\n";
    return 2;
}

void writePicture(std::ostream& out, glm::ivec2 size, double fieldOfView) {
    using namespace cpu_raytracer;
    out << "P6\n" << size.x << ' ' << size.y << "\n255\n";

    // A PPM starts with the top row, and our y points up.
    for (int y = size.y - 1; y >= 0 && out; --y) {
        for (int x = 0; x < size.x; ++x) {
            const Vec3 color = toDisplay(trace(cameraRay({x, y}, size, fieldOfView)));
            for (const double channel : {color.r, color.g, color.b}) {
                out.put(static_cast<char>(std::lround(255.0 * channel)));
            }
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> args(argv, argv + argc);
    if (argc != 2 && argc != 4 && argc != 5) return usageError("expected one, three or four arguments");
    const std::string& path = args[1];
    if (path.starts_with('-')) return usageError("expected a file name, not '" + path + "'");

    glm::ivec2 size(1280, 720);
    if (argc >= 4) {
        const std::optional<int> width = parse<int>(args[2]);
        const std::optional<int> height = parse<int>(args[3]);
        if (!isValidSide(width) || !isValidSide(height)) {
            return usageError("WIDTH and HEIGHT must be whole numbers from 1 to " + std::to_string(maxSide));
        }
        size = {*width, *height};
    }

    double fieldOfView = cpu_raytracer::defaultFieldOfView;
    if (argc == 5) {
        const std::optional<double> degrees = parse<double>(args[4]);
        if (!degrees || *degrees < 0.01 || *degrees >= 180.0) {
            return usageError("FIELD_OF_VIEW must be at least 0.01 and under 180 degrees");
        }
        fieldOfView = *degrees;
    }

    std::ofstream out(path, std::ios::binary);
    writePicture(out, size, fieldOfView);
    out.close();
    if (!out) {
        std::cerr << "cpu-raytracer: cannot write " << path << "\n";
        return 1;
    }
    return 0;
}
