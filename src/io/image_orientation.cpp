#include <algorithm>
#include <utility>

#include "io/image_formats.h"

namespace raytoy::io {
namespace {

/// The TIFF structure that holds the tags; empty if there is none.
std::string_view exifOf(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        // Browsers heed it only before the pixels.
        for (size_t at = 8; at + 8 <= bytes.size() && bytes.substr(at + 4, 4) != "IDAT";
             at += size_t{12} + numberAt(bytes, at, 4, true)) {
            if (bytes.substr(at + 4, 4) == "eXIf") return bytes.substr(at + 8, numberAt(bytes, at, 4, true));
        }
    }
    if (!bytes.starts_with("\xFF\xD8")) return {};
    constexpr std::string_view mark("Exif\0\0", 6);
    constexpr char startOfScan = '\xDA';
    for (size_t at = 2; at + 4 <= bytes.size() && bytes[at] == '\xFF' && bytes[at + 1] != startOfScan;) {
        const size_t length = numberAt(bytes, at + 2, 2, true);
        const std::string_view content = bytes.substr(at + 4, std::max<size_t>(length, 2) - 2);
        if (bytes[at + 1] == '\xE1' && content.starts_with(mark)) return content.substr(mark.size());
        at += bytes[at + 1] == '\xFF' ? 1 : 2 + length;
    }
    return {};
}

uint32_t orientationIn(std::string_view exif) {
    constexpr uint32_t orientationTag = 0x112;
    constexpr size_t entryBytes = 12;
    const bool bigEndian = exif.starts_with("MM");
    const size_t directory = numberAt(exif, 4, 4, bigEndian);
    for (size_t entry = 0; entry < numberAt(exif, directory, 2, bigEndian); ++entry) {
        const size_t at = directory + 2 + entry * entryBytes;
        if (numberAt(exif, at, 2, bigEndian) == orientationTag) return numberAt(exif, at + 8, 2, bigEndian);
    }
    return 1;
}

}  // namespace

Image applyOrientation(Image image, std::string_view bytes) {
    const uint32_t orientation = orientationIn(exifOf(bytes));
    if (orientation < 2 || orientation > 8) return image;
    const bool swapsAxes = orientation >= 5;
    const bool fromRight = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const Size stored = image.size();
    Image upright(swapsAxes ? Size{stored.height, stored.width} : stored, image.channels(), image.type());
    for (int row = 0; row < stored.height; ++row) {
        for (int column = 0; column < stored.width; ++column) {
            int x = fromRight ? stored.width - 1 - column : column;
            int y = fromBottom ? stored.height - 1 - row : row;
            if (swapsAxes) std::swap(x, y);
            std::copy_n(image.at(column, row), image.pixelBytes(), upright.at(x, y));
        }
    }
    return upright;
}

}  // namespace raytoy::io
