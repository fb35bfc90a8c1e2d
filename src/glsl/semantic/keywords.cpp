#include "glsl/semantic/keywords.h"

#include <unordered_map>

namespace raytoy::glsl {
namespace {

constexpr KeywordKind storageWord = KeywordKind::Storage;
constexpr KeywordKind qualifierWord = KeywordKind::Qualifier;
constexpr KeywordKind statementWord = KeywordKind::Statement;
constexpr KeywordKind typeWord = KeywordKind::Type;

constexpr std::string_view precisionHelp = "How exact a number must be on a phone. raytoy ignores it.";
constexpr std::string_view memoryHelp = "Says how an image or a buffer is accessed.";
constexpr std::string_view floatVectorHelp = "A vector of floats. Pick its parts with .xyzw or .rgba.";
constexpr std::string_view intVectorHelp = "A vector of whole numbers.";
constexpr std::string_view uintVectorHelp = "A vector of whole numbers from 0 up.";
constexpr std::string_view boolVectorHelp = "A vector of truth values; see any() and all().";
constexpr std::string_view matrixHelp = "A matrix of floats. Its constructor and m[i] go column by column.";

constexpr Keyword keywordTable[] = {
    {"const", storageWord, "The value never changes."},
    {"uniform", storageWord,
     "The value comes from outside, and is the same for all pixels. raytoy feeds it, or gives it a control."},
    {"in", storageWord, "An input: from the stage before, or a parameter that is copied in."},
    {"out", storageWord, "An output: to the next stage, or a parameter that the function fills in."},
    {"inout", storageWord, "A parameter whose changes go back to the caller's variable."},
    {"attribute", storageWord, "The old spelling of a vertex shader's `in`."},
    {"varying", storageWord, "The old spelling of a value that goes from the vertex to the fragment shader."},
    {"buffer", storageWord, "A block of memory that the host program fills.", 430},
    {"shared", storageWord, "Memory that a compute shader's work group shares.", 430},
    {"layout", qualifierWord, "Says where a variable is bound, or how it lies in memory.", 330},
    {"flat", qualifierWord, "The value is not interpolated between the vertices.", 130},
    {"smooth", qualifierWord, "The value is interpolated with perspective, which is the default.", 130},
    {"noperspective", qualifierWord, "The value is interpolated linearly on the screen.", 130},
    {"centroid", qualifierWord, "The value is taken inside the triangle, also at its edges.", 130},
    {"sample", qualifierWord, "The value is interpolated for each sample of a pixel.", 430},
    {"invariant", qualifierWord, "The same code must give exactly the same value in any shader.", 130},
    {"precise", qualifierWord, "The compiler must not reorder or fuse this arithmetic.", 430},
    {"precision", qualifierWord, precisionHelp, 130},
    {"highp", qualifierWord, precisionHelp, 130},
    {"mediump", qualifierWord, precisionHelp, 130},
    {"lowp", qualifierWord, precisionHelp, 130},
    {"coherent", qualifierWord, memoryHelp, 430},
    {"volatile", qualifierWord, memoryHelp, 430},
    {"restrict", qualifierWord, memoryHelp, 430},
    {"readonly", qualifierWord, memoryHelp, 430},
    {"writeonly", qualifierWord, memoryHelp, 430},
    {"struct", statementWord, "Declares a type that is made of named members."},
    {"if", statementWord, "Runs a statement only if the condition is true."},
    {"else", statementWord, "Runs a statement if the condition before it was false."},
    {"for", statementWord, "A loop: for (start; condition; step)."},
    {"while", statementWord, "Repeats a statement as long as the condition is true."},
    {"do", statementWord, "A loop that tests its condition after each round."},
    {"switch", statementWord, "Jumps to the case that matches a whole number.", 130},
    {"case", statementWord, "One target of a switch.", 130},
    {"default", statementWord, "The target of a switch if no case matches.", 130},
    {"break", statementWord, "Leaves the innermost loop or switch."},
    {"continue", statementWord, "Goes on with the next round of the innermost loop."},
    {"return", statementWord, "Leaves the function, with its result."},
    {"discard", statementWord, "Leaves this pixel undrawn."},
    {"true", statementWord, "A truth value."},
    {"false", statementWord, "A truth value."},
    {"float", typeWord, "A number with about seven significant digits."},
    {"vec3", typeWord, floatVectorHelp},
    {"vec2", typeWord, floatVectorHelp},
    {"vec4", typeWord, floatVectorHelp},
    {"void", typeWord, "The result of a function that returns nothing."},
    {"int", typeWord, "A whole number of 32 bits."},
    {"ivec2", typeWord, intVectorHelp},
    {"ivec3", typeWord, intVectorHelp},
    {"ivec4", typeWord, intVectorHelp},
    {"uint", typeWord, "A whole number from 0 up, which wraps around at 2 to the 32nd.", 130},
    {"uvec2", typeWord, uintVectorHelp, 130},
    {"uvec3", typeWord, uintVectorHelp, 130},
    {"uvec4", typeWord, uintVectorHelp, 130},
    {"bool", typeWord, "Either true or false."},
    {"bvec2", typeWord, boolVectorHelp},
    {"bvec3", typeWord, boolVectorHelp},
    {"bvec4", typeWord, boolVectorHelp},
    {"mat2", typeWord, matrixHelp},
    {"mat3", typeWord, matrixHelp},
    {"mat4", typeWord, matrixHelp},
    {"double", typeWord, "A number with about sixteen significant digits.", 400},
    {"sampler1D", typeWord, "A row of texels, read with texture()."},
    {"sampler2D", typeWord, "An image, read with texture()."},
    {"sampler3D", typeWord, "A volume, read with texture()."},
    {"samplerCube", typeWord, "Six images around the eye, read with texture() and a direction."},
};

}  // namespace

std::span<const Keyword> keywords() {
    return keywordTable;
}

const Keyword* findKeyword(std::string_view word) {
    static const auto byWord = [] {
        std::unordered_map<std::string_view, const Keyword*> map;
        for (const Keyword& keyword : keywordTable) map[keyword.word] = &keyword;
        return map;
    }();
    const auto found = byWord.find(word);
    return found == byWord.end() ? nullptr : found->second;
}

}  // namespace raytoy::glsl
