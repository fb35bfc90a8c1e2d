#include "loader/media/font_atlas.h"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <algorithm>

#include "base/diagnostic.h"
#include "base/stated_limits.h"
#include "io/disk_files.h"
#include "platform/system.h"

namespace raytoy::loader {
namespace {

constexpr int atlasCell = 64;
constexpr int atlasSide = 16 * atlasCell;
/// A distance of one cell spans the whole range of a byte.
constexpr int levelsPerTexel = 256 / atlasCell;

void drawDistances(const stbtt_fontinfo& font, int character, Image& atlas) {
    constexpr int baseline = 46;
    constexpr int padding = 24;
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, 46);
    Rect box;
    uint8_t* levels = stbtt_GetCodepointSDF(&font, scale, character, padding, 128, levelsPerTexel, &box.width,
                                            &box.height, &box.x, &box.y);
    if (!levels) return;
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font, character, &advance, nullptr);
    const int left = (atlasCell - static_cast<int>(static_cast<float>(advance) * scale)) / 2 + box.x;
    for (int y = 0; y < atlasCell; ++y) {
        for (int x = 0; x < atlasCell; ++x) {
            const int level = levels[std::clamp(y - baseline - box.y, 0, box.height - 1) * box.width +
                                     std::clamp(x - left, 0, box.width - 1)];
            atlas.at(character % 16 * atlasCell + x, character / 16 * atlasCell + y)[3] =
                static_cast<uint8_t>(255 - level);
        }
    }
    stbtt_FreeSDF(levels, nullptr);
}

void deriveFromDistances(Image& atlas) {
    const auto distance = [&](int x, int y) -> int {
        return atlas.at(std::clamp(x, 0, atlasSide - 1), std::clamp(y, 0, atlasSide - 1))[3];
    };
    const auto toByte = [](int value) { return static_cast<uint8_t>(std::clamp(128 + value, 0, 255)); };
    for (int y = 0; y < atlasSide; ++y) {
        for (int x = 0; x < atlasSide; ++x) {
            uint8_t* texel = atlas.at(x, y);
            texel[0] = toByte((127 - texel[3]) * 256 / levelsPerTexel);
            texel[1] = toByte((distance(x + 1, y) - distance(x - 1, y)) * 64 / levelsPerTexel);
            texel[2] = toByte((distance(x, y + 1) - distance(x, y - 1)) * 64 / levelsPerTexel);
        }
    }
}

}  // namespace

Image drawFontAtlas(std::string_view only) {
    const Path path = platform::dataFolder() / "fonts" / "JetBrainsMono-Regular.ttf";
    const std::string bytes = io::DiskFiles().read(path, limits::imageFileBytes);
    stbtt_fontinfo font;
    if (stbtt_InitFont(&font, reinterpret_cast<const uint8_t*>(bytes.data()), 0) == 0) {
        throw Error({toUtf8(path)}, "the font is damaged; install raytoy again");
    }
    Image atlas({atlasSide, atlasSide}, 4);
    std::fill_n(atlas.at(), atlas.byteCount(), 255);
    for (int character = '!'; character < 256; ++character) {
        const bool wanted = only.empty() || only.find(static_cast<char>(character)) != std::string_view::npos;
        if (wanted && (character <= '~' || character > 0xA0)) drawDistances(font, character, atlas);
    }
    if (only.empty()) deriveFromDistances(atlas);
    return atlas;
}

}  // namespace raytoy::loader
