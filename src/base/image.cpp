#include "base/image.h"

#include <algorithm>
#include <cmath>

namespace raytoy {

Image::Image(Size size, int channels, SampleType type)
    : size_(size), channels_(channels), type_(type), bytes_(new uint8_t[byteCount()]) {}

Image Image::copy() const {
    Image same(size_, channels_, type_);
    std::copy_n(at(), byteCount(), same.at());
    return same;
}

void Image::flipRows() {
    for (int top = 0, bottom = size_.height - 1; top < bottom; ++top, --bottom) {
        std::swap_ranges(at(0, top), at(0, top) + rowBytes(), at(0, bottom));
    }
}

double linearOfSrgb(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

}  // namespace raytoy
