#include "glsl/translate/later_names.h"

#include <unordered_map>
#include <unordered_set>

#include "glsl/types.h"

namespace raytoy::glsl {
namespace {

using WordSet = std::unordered_set<std::string_view>;

WordSet wordSet(std::string_view words) {
    const std::vector<std::string_view> list = split(words, ' ');
    return {list.begin(), list.end()};
}

/// The type that a letter of a pattern in `oldPatterns` stands for.
std::string patternType(char letter, int size) {
    switch (letter) {
        case 'g':
        case 'v': return typeName({Scalar::Float, size});
        case 'i': return typeName({Scalar::Int, size});
        case 'b': return typeName({Scalar::Bool, size});
        case 'm': return typeName({Scalar::Float, size, size});
        case '3': return "vec3";
        case '?': return "bool";
        default: return "float";
    }
}

/// Signatures as patterns, result type first: `g` is a float or a float vector, `f` a float, `v`, `i` and `b`
/// vectors of floats, ints and bools, `m` a matrix, `3` a vec3 and `?` a bool.
std::unordered_map<std::string_view, std::string_view> oldPatterns() {
    const std::pair<std::string_view, std::string_view> groups[] = {
        {"radians degrees sin cos tan asin acos exp log exp2 log2 sqrt inversesqrt abs sign floor ceil "
         "fract normalize",
         "gg"},
        {"atan", "gg ggg"},
        {"pow reflect", "ggg"},
        {"mod min max", "ggg vvf"},
        {"clamp", "gggg vvff"},
        {"mix", "gggg vvvf"},
        {"step", "ggg vfv"},
        {"smoothstep", "gggg vffv"},
        {"length", "fg"},
        {"distance dot", "fgg"},
        {"cross", "333"},
        {"faceforward", "gggg"},
        {"refract", "gggf"},
        {"matrixCompMult", "mmm"},
        {"lessThan lessThanEqual greaterThan greaterThanEqual", "bvv bii"},
        {"equal notEqual", "bvv bii bbb"},
        {"any all", "?b"},
        {"not", "bb"}};
    std::unordered_map<std::string_view, std::string_view> byName;
    for (const auto& [names, patterns] : groups) {
        for (const std::string_view name : split(names, ' ')) byName[name] = patterns;
    }
    return byName;
}

}  // namespace

bool isLaterKeyword(std::string_view word, Version version) {
    static const WordSet since130 = wordSet(
        "case centroid flat smooth noperspective invariant precision lowp mediump highp superp uint uvec2 "
        "uvec3 uvec4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 samplerCubeShadow "
        "sampler1DArray sampler2DArray isampler2D isampler3D usampler2D usampler3D samplerBuffer");
    static const WordSet since330 = wordSet(
        "layout common partition active filter packed row_major image1D image2D image3D imageCube "
        "imageBuffer sampler2DMS sampler2DMSArray");
    static const WordSet since430 = wordSet(
        "patch sample subroutine precise buffer shared coherent restrict readonly writeonly resource "
        "atomic_uint dmat2 dmat3 dmat4 char");
    return (version.isOld() && since130.contains(word)) ||
           ((version.es || version.number < 330) && since330.contains(word)) ||
           (version.number < 430 && since430.contains(word));
}

bool isWebKeyword(std::string_view word) {
    static const WordSet reserved = wordSet(
        "coherent volatile restrict readonly writeonly resource atomic_uint patch sample subroutine common "
        "partition active asm class union enum typedef template this goto inline noinline public static "
        "extern "
        "external interface long short half fixed unsigned superp input output filter sizeof cast namespace "
        "using "
        "hvec2 hvec3 hvec4 fvec2 fvec3 fvec4");
    return reserved.contains(word);
}

bool isLaterFunction(std::string_view word, Version version) {
    static const WordSet since130 = wordSet(
        "sinh cosh tanh asinh acosh atanh trunc round roundEven modf isnan isinf outerProduct transpose "
        "dFdx dFdy fwidth texture textureSize textureProj textureLod textureOffset texelFetch "
        "texelFetchOffset textureProjOffset textureLodOffset textureProjLod textureGrad textureGradOffset "
        "textureProjGrad");
    static const WordSet since330 =
        wordSet("determinant inverse floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat");
    static const WordSet desktopOnly = wordSet(
        "noise1 noise2 noise3 noise4 ftransform texture1D texture2D texture3D textureCube texture1DLod "
        "texture2DLod texture3DLod textureCubeLod texture2DProj shadow1D shadow2D");
    static const WordSet since400 = wordSet(
        "fma frexp ldexp bitCount bitfieldExtract bitfieldInsert bitfieldReverse findLSB findMSB uaddCarry "
        "usubBorrow umulExtended imulExtended textureGather textureQueryLod packUnorm4x8 packSnorm4x8 "
        "unpackUnorm4x8 unpackSnorm4x8 packUnorm2x16 packSnorm2x16 packHalf2x16 unpackUnorm2x16 "
        "unpackSnorm2x16 unpackHalf2x16");
    if (version.target() > 330) return false;
    return (version.isOld() && since130.contains(word)) ||
           (!version.es && version.number < 330 && since330.contains(word)) ||
           (version.isOld() && since330.contains(word)) || desktopOnly.contains(word) ||
           since400.contains(word);
}

bool isBuiltInFunction(std::string_view word) {
    return isLaterFunction(word, Version{}) || !oldSignatures(word).empty();
}

std::vector<Signature> oldSignatures(std::string_view name) {
    static const auto patternsByName = oldPatterns();
    const auto patterns = patternsByName.find(name);
    if (patterns == patternsByName.end()) return {};
    std::vector<Signature> signatures;
    for (const std::string_view pattern : split(patterns->second, ' ')) {
        const int smallest = pattern.find('g') == std::string_view::npos ? 2 : 1;
        for (int size = smallest; size <= (pattern[0] == '3' ? smallest : 4); ++size) {
            Signature& signature = signatures.emplace_back(Signature{patternType(pattern[0], size)});
            for (const char letter : pattern.substr(1))
                signature.parameters.push_back(patternType(letter, size));
        }
    }
    return signatures;
}

}  // namespace raytoy::glsl
