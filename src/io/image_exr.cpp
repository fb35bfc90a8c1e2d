#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/stated_limits.h"
#include "io/image_formats.h"

namespace raytoy::io {
namespace {

constexpr std::array exrChannels = {"R", "G", "B", "A"};

Imf::Slice exrSlice(const Image& image, size_t channel, const Imath::Box2i& window, double absent = 0) {
    return Imf::Slice::Make(Imf::FLOAT, image.at<float>() + channel, window, image.pixelBytes(),
                            image.rowBytes(), 1, 1, absent);
}

Size exrSize(const Imath::Box2i& window, const Path& path) {
    return checkedImageSize(int64_t{window.max.x} - window.min.x + 1,
                            int64_t{window.max.y} - window.min.y + 1, path);
}

/// What stands before R, G and B in the names of the channels. Renderers put their picture in a layer.
std::optional<std::string> colorLayerOf(const Imf::ChannelList& channels) {
    if (channels.findChannel("R")) return "";
    std::set<std::string> layers;
    channels.layers(layers);
    std::optional<std::string> found;
    for (const std::string& layer : layers) {
        if (channels.findChannel(layer + ".R") && (!found || layer.ends_with("Combined")))
            found = layer + ".";
    }
    return found;
}

Image readExrData(Imf::InputFile& file, const Path& path) {
    const Imf::ChannelList& channels = file.header().channels();
    const Imath::Box2i window = file.header().dataWindow();
    const std::optional<std::string> layer = colorLayerOf(channels);
    if (!layer && channels.findChannel("RY"))
        throw imageError(path, "it holds luminance and chroma; save it with R, G and B channels");
    if (channels.begin() == channels.end()) throw imageError(path, "it has no channels");
    const char* grey = channels.findChannel("Y") ? "Y" : channels.begin().name();

    Image image(exrSize(window, path), 4, SampleType::Float);
    Imf::FrameBuffer slices;
    slices.insert(layer.value_or("") + "A", exrSlice(image, 3, window, 1));
    for (size_t channel = 0; channel < (layer ? 3U : 1U); ++channel)
        slices.insert(layer ? *layer + exrChannels.at(channel) : grey, exrSlice(image, channel, window));
    const bool greyIsAlpha = !layer && std::string_view(grey) == "A";
    file.setFrameBuffer(slices);
    file.readPixels(window.min.y, window.max.y);
    for (size_t pixel = 0; !layer && pixel < image.size().area(); ++pixel) {
        float* samples = image.at<float>() + 4 * pixel;
        std::fill_n(samples + 1, greyIsAlpha ? 3 : 2, samples[0]);
    }
    return image;
}

/// A file may store only a part of its picture, or more than it.
Image withinDisplayWindow(Image data, const Imf::Header& header, const Path& path) {
    const Imath::Box2i& stored = header.dataWindow();
    const Imath::Box2i& shown = header.displayWindow();
    if (stored == shown) return data;
    Image image(exrSize(shown, path), 4, SampleType::Float);
    std::fill_n(image.at(), image.byteCount(), 0);
    const int left = std::max(stored.min.x, shown.min.x);
    const int right = std::min(stored.max.x, shown.max.x);
    const int bottom = std::min(stored.max.y, shown.max.y);
    for (int row = std::max(stored.min.y, shown.min.y); row <= bottom && left <= right; ++row) {
        std::copy_n(data.at<float>(left - stored.min.x, row - stored.min.y), 4 * (right - left + 1),
                    image.at<float>(left - shown.min.x, row - shown.min.y));
    }
    return image;
}

}  // namespace

Image decodeExr(std::string_view bytes, const Path& path) try {
    // The library allocates by the header's sizes before it returns them.
    [[maybe_unused]] static const bool isLimited = [] {
        Imf::Header::setMaxImageSize(limits::pictureSide, limits::pictureSide);
        Imf::Header::setMaxTileSize(limits::pictureSide, limits::pictureSide);
        return true;
    }();
    Imf::StdISStream stream;
    stream.str(std::string(bytes));
    Imf::InputFile file(stream, 0);
    return withinDisplayWindow(readExrData(file, path), file.header(), path);
} catch (const Iex::BaseExc& fault) {
    // The library's sentence starts with the name of its stream, which is not the file's.
    const std::string_view text = fault.what();
    const size_t name = text.find("\". ");
    throw imageError(path, "it is damaged, cut short or too large: " +
                               std::string(name == text.npos ? text : text.substr(name + 3)));
}

std::string encodeExr(const Image& image) {
    Imf::Header header(image.size().width, image.size().height);
    header.compression() = Imf::ZIP_COMPRESSION;
    Imf::FrameBuffer slices;
    for (size_t channel = 0; channel < static_cast<size_t>(image.channels()); ++channel) {
        header.channels().insert(exrChannels.at(channel), Imf::Channel(Imf::FLOAT));
        slices.insert(exrChannels.at(channel), exrSlice(image, channel, header.dataWindow()));
    }
    Imf::StdOSStream stream;
    {
        // The file is complete only once it is closed.
        Imf::OutputFile file(stream, header, 0);
        file.setFrameBuffer(slices);
        file.writePixels(image.size().height);
    }
    return stream.str();
}

}  // namespace raytoy::io
