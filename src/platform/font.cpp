#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <fstream>

#include "platform/desktop.h"
#include "platform/native_desktop.h"

namespace raytoy::platform {
namespace {

/// Checks with stb_truetype itself, because it reads neither bitmap fonts nor CFF2 outlines.
bool hasCharacter(const FontFile& font, char32_t character) {
    constexpr uintmax_t headerBytes = 16;
    std::error_code fault;
    const uintmax_t size = std::filesystem::file_size(font.path, fault);
    if (fault || size < headerBytes) return false;
    std::string bytes(size, '\0');
    std::ifstream stream(font.path, std::ios::binary);
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) return false;

    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const int offset = stbtt_GetFontOffsetForIndex(data, font.index);
    stbtt_fontinfo info{};
    return offset >= 0 && stbtt_InitFont(&info, data, offset) != 0 &&
           stbtt_FindGlyphIndex(&info, static_cast<int>(character)) != 0;
}

}  // namespace

std::optional<FontFile> findFontFor(char32_t character) {
    for (const FontFile& font : fontCandidates(character)) {
        if (hasCharacter(font, character)) return font;
    }
    return std::nullopt;
}

}  // namespace raytoy::platform
