#include <fmt/format.h>

#include "glsl/translate/translation.h"

namespace raytoy::glsl {
namespace {

constexpr std::string_view packHalf = R"(uint raytoy_halfBits(float value) {
uint bits = floatBitsToUint(value);
uint size = bits & 0x7FFFFFFFu;
uint rounded = min((size - 0x38000000u + 0xFFFu + (size >> 13 & 1u)) >> 13, 0x7C00u);
if (size < 0x38800000u) rounded = uint(roundEven(abs(value) * 16777216.0));
return bits >> 16 & 0x8000u | (size > 0x7F800000u ? 0x7E00u : rounded);
}
uint raytoy_packHalf2x16(vec2 v) { return raytoy_halfBits(v.x) | raytoy_halfBits(v.y) << 16; })";

constexpr std::string_view unpackHalf = R"(float raytoy_halfValue(uint bits) {
uint size = bits & 0x7FFFu;
uint wide = (size << 13) + (size < 0x7C00u ? 0x38000000u : 0x70000000u);
if (size < 0x400u) wide = floatBitsToUint(float(size) / 16777216.0);
return uintBitsToFloat((bits & 0x8000u) << 16 | wide);
}
vec2 raytoy_unpackHalf2x16(uint p) { return vec2(raytoy_halfValue(p), raytoy_halfValue(p >> 16)); })";

constexpr std::string_view packUnorm = R"(uint raytoy_packUnorm2x16(vec2 v) {
uvec2 bits = uvec2(roundEven(clamp(v, 0.0, 1.0) * 65535.0));
return bits.x | bits.y << 16;
})";

constexpr std::string_view unpackUnorm =
    "vec2 raytoy_unpackUnorm2x16(uint p) { return vec2(p & 0xFFFFu, p >> 16) / 65535.0; }";

constexpr std::string_view packSnorm = R"(uint raytoy_packSnorm2x16(vec2 v) {
uvec2 bits = uvec2(ivec2(roundEven(clamp(v, -1.0, 1.0) * 32767.0)));
return bits.x & 0xFFFFu | bits.y << 16;
})";

constexpr std::string_view unpackSnorm = R"(vec2 raytoy_unpackSnorm2x16(uint p) {
return max(vec2(int(p << 16) >> 16, int(p) >> 16) / 32767.0, -1.0);
})";

}  // namespace

void supplyPacking(Translation& translation) {
    static const std::map<std::string_view, std::string_view> definitions = {
        {"packHalf2x16", packHalf},       {"unpackHalf2x16", unpackHalf}, {"packUnorm2x16", packUnorm},
        {"unpackUnorm2x16", unpackUnorm}, {"packSnorm2x16", packSnorm},   {"unpackSnorm2x16", unpackSnorm}};
    const Code& code = translation.code;
    if (code.version.target() >= 420) return;
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        const std::string_view name = code.tokens[index].text;
        const auto definition = name.ends_with("2x16") ? definitions.find(name) : definitions.end();
        if (definition == definitions.end() || !translation.callsBuiltIn(index)) continue;
        translation.supply(std::string(definition->second));
        translation.edits.replace(index, fmt::format("raytoy_{}", name));
    }
}

}  // namespace raytoy::glsl
