#include "base/utf8.h"

#include <algorithm>
#include <bit>

#include "base/text.h"

namespace raytoy {

Character characterAt(std::string_view text, size_t offset) {
    const auto first = static_cast<unsigned char>(text[offset]);
    if (first < 0x80) return {first};
    const auto bytes = static_cast<size_t>(std::countl_one(first));
    if (bytes < 2 || bytes > 4 || offset + bytes > text.size()) return {replacementCharacter};
    char32_t code = first & (0x7FU >> bytes);
    for (const char next : text.substr(offset + 1, bytes - 1)) {
        if ((next & 0xC0) != 0x80) return {replacementCharacter};
        code = code << 6 | (static_cast<char32_t>(next) & 0x3F);
    }
    const char32_t least = bytes == 2 ? 0x80 : bytes == 3 ? 0x800 : 0x10000;
    if (code < least || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return {replacementCharacter};
    return {code, bytes};
}

size_t previousCharacter(std::string_view text, size_t offset) {
    for (size_t bytes = std::min<size_t>(offset, 4); bytes > 1; --bytes) {
        if (characterAt(text, offset - bytes).bytes == bytes) return offset - bytes;
    }
    return offset - 1;
}

bool isUtf8(std::string_view text) {
    for (size_t at = 0; at < text.size();) {
        const Character character = characterAt(text, at);
        if (character.code == replacementCharacter && character.bytes == 1) return false;
        at += character.bytes;
    }
    return true;
}

std::string encodeUtf8(char32_t code) {
    return toUtf8(Path(std::u32string(1, code)));
}

}  // namespace raytoy
