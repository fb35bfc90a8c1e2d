#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace raytoy {

struct Size {
    int width = 0;
    int height = 0;

    size_t area() const { return static_cast<size_t>(width) * static_cast<size_t>(height); }
    bool operator==(const Size&) const = default;
};

/// A pixel's column and row, counted from the bottom left as gl_FragCoord is.
struct Pixel {
    int x = 0;
    int y = 0;

    bool operator==(const Pixel&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    Size size() const { return {width, height}; }
    bool operator==(const Rect&) const = default;
};

enum class SampleType { Byte, Short, Float };

/// Tightly packed pixels, top row first unless the owner says otherwise.
class Image {
public:
    Image() = default;
    /// The pixels are uninitialised, which saves a pass over the memory of a large image.
    Image(Size size, int channels, SampleType type = SampleType::Byte);

    Size size() const { return size_; }
    int channels() const { return channels_; }
    SampleType type() const { return type_; }
    size_t pixelBytes() const;
    size_t rowBytes() const { return pixelBytes() * static_cast<size_t>(size_.width); }
    size_t byteCount() const { return pixelBytes() * size_.area(); }

    template <typename Sample = uint8_t>
    Sample* at(int column = 0, int row = 0) {
        return reinterpret_cast<Sample*>(bytes_.get() + offset(column, row));
    }
    template <typename Sample = uint8_t>
    const Sample* at(int column = 0, int row = 0) const {
        return reinterpret_cast<const Sample*>(bytes_.get() + offset(column, row));
    }

    void flipRows();
    /// Copying is explicit, as an image can be large.
    Image copy() const;

private:
    size_t offset(int column, int row) const {
        return static_cast<size_t>(row) * rowBytes() + static_cast<size_t>(column) * pixelBytes();
    }

    Size size_;
    int channels_ = 0;
    SampleType type_ = SampleType::Byte;
    std::unique_ptr<uint8_t[]> bytes_;
};

/// Both are within 0..1.
double linearOfSrgb(double encoded);

inline size_t Image::pixelBytes() const {
    const size_t sampleBytes = type_ == SampleType::Byte ? 1 : type_ == SampleType::Short ? 2 : 4;
    return sampleBytes * static_cast<size_t>(channels_);
}

}  // namespace raytoy
