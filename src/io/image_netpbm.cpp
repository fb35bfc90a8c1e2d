#include <algorithm>
#include <limits>

#include "io/image_formats.h"

namespace raytoy::io {
namespace {

constexpr std::string_view netpbmSpaces = " \t\r\n\v\f";

class NetpbmReader {
public:
    NetpbmReader(std::string_view bytes, const Path& path)
        : rest_(bytes.substr(2)),
          path_(path),
          isText_(bytes[1] <= '3'),
          channels_(bytes[1] == '3' || bytes[1] == '6' ? 3 : 1) {}

    Image read() {
        const int width = takeNumber();
        const Size size = checkedImageSize(width, takeNumber(), path_);
        maximum_ = static_cast<uint32_t>(takeNumber());
        if (maximum_ < 1 || maximum_ > UINT16_MAX)
            throw imageError(path_, "its maximum is not within 1 to 65535");
        const size_t leastBytes = size.area() * channels_ * sampleBytes();
        // One space ends the header, which a program on Windows may have written as two bytes.
        const size_t gap = rest_.starts_with("\r\n") && rest_.size() == leastBytes + 2 ? 2 : 1;
        if (rest_.size() < gap + leastBytes) throw imageError(path_, "it is cut short");
        if (!isText_) rest_.remove_prefix(gap);
        return maximum_ > UINT8_MAX ? readPixels<uint16_t>(size, SampleType::Short)
                                    : readPixels<uint8_t>(size, SampleType::Byte);
    }

private:
    size_t sampleBytes() const { return maximum_ > UINT8_MAX ? 2 : 1; }

    int takeNumber() {
        const auto skipTo = [&](size_t at) { rest_.remove_prefix(std::min(at, rest_.size())); };
        for (skipTo(rest_.find_first_not_of(netpbmSpaces)); rest_.starts_with('#');
             skipTo(rest_.find_first_not_of(netpbmSpaces)))
            skipTo(rest_.find_first_of("\r\n"));
        if (rest_.empty()) throw imageError(path_, "it is cut short");
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
        const std::optional<int> number = parseInteger(digits);
        if (!number) throw imageError(path_, "it holds something else where a whole number belongs");
        rest_.remove_prefix(digits.size());
        return *number;
    }

    uint32_t takeSample() {
        if (isText_) return static_cast<uint32_t>(takeNumber());
        const uint32_t sample = numberAt(rest_, 0, sampleBytes(), true);
        rest_.remove_prefix(sampleBytes());
        return sample;
    }

    template <typename Sample>
    Image readPixels(Size size, SampleType type) {
        constexpr Sample white = std::numeric_limits<Sample>::max();
        Image image(size, 4, type);
        auto* pixel = image.at<Sample>();
        for (size_t left = size.area(); left > 0; --left, pixel += 4) {
            for (size_t channel = 0; channel < 3; ++channel) {
                pixel[channel] =
                    channel < channels_
                        ? static_cast<Sample>((std::min(takeSample(), maximum_) * white + maximum_ / 2) /
                                              maximum_)
                        : pixel[0];
            }
            pixel[3] = white;
        }
        return image;
    }

    std::string_view rest_;
    const Path& path_;
    bool isText_;
    size_t channels_;
    uint32_t maximum_ = 0;
};

}  // namespace

bool isNetpbm(std::string_view bytes) {
    return bytes.starts_with("P2") || bytes.starts_with("P3") || bytes.starts_with("P5") ||
           bytes.starts_with("P6");
}

Image decodeNetpbm(std::string_view bytes, const Path& path) {
    return NetpbmReader(bytes, path).read();
}

}  // namespace raytoy::io
