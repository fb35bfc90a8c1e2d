#pragma once

#include "convert/conversion.h"

/// Images and sounds as files beside an exported shader.
namespace raytoy::convert {

/// The bytes of one of the files that the shader was loaded from.
std::string bytesOfFile(const Original& original, const Path& file);

struct MediaFile {
    /// What a channel names to read it.
    std::string name;
    /// As Media::flip.
    bool flip = true;
};

/// Adds copies of the media's files, or an image of its texels if it has none. With `decodesSrgb`, an image
/// that the shader reads as sRGB is written with its linear values.
MediaFile addMediaFiles(const Original& original, const Media& media, bool decodesSrgb,
                        std::map<Path, std::string>& files);
/// Returns the name of the copy.
std::string addFileCopy(const Original& original, const Path& file, std::map<Path, std::string>& files);

/// The texels as the shader reads them: four floats each, or four bytes where those are exact.
Image rgbaOf(const Texels& texels, bool decodesSrgb);

}  // namespace raytoy::convert
