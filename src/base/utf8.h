#pragma once

#include <string>
#include <string_view>

namespace raytoy {

constexpr char32_t replacementCharacter = 0xFFFD;

struct Character {
    char32_t code = 0;
    size_t bytes = 1;
};

/// The character that starts at `offset`. A byte that starts none is one replacement character.
Character characterAt(std::string_view text, size_t offset);
/// Where the character before `offset` starts.
size_t previousCharacter(std::string_view text, size_t offset);
bool isUtf8(std::string_view text);
std::string encodeUtf8(char32_t code);

}  // namespace raytoy
