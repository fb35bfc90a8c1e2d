#include "base/image.h"

#include <algorithm>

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

}  // namespace raytoy
