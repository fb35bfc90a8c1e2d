#include "glsl/translate/lowering.h"

#include <fmt/format.h>

#include <set>

#include "glsl/analysis/data_flow.h"
#include "glsl/edits.h"
#include "glsl/types.h"

namespace raytoy::glsl {
namespace {

struct Feature {
    std::string_view name;
    int version = 0;
    /// An extension with this in its name provides the feature in earlier versions.
    std::string_view extension;
    /// With spaces between. A word that ends in `*` stands for all that start with the rest.
    std::string_view words;
};

constexpr Feature features[] = {
    {"double precision", 400, "fp64", "double dvec2 dvec3 dvec4 dmat*"},
    {"bit field functions", 400, "gpu_shader5",
     "bitfieldExtract bitfieldInsert bitfieldReverse bitCount findLSB findMSB"},
    {"extended arithmetic", 400, "gpu_shader5",
     "fma frexp ldexp uaddCarry usubBorrow umulExtended imulExtended"},
    {"packing four bytes", 400, "gpu_shader5", "packUnorm4x8 packSnorm4x8 unpackUnorm4x8 unpackSnorm4x8"},
    {"texture gathering", 400, "gather", "textureGather*"},
    {"subroutines", 400, "subroutine", "subroutine"},
    {"image load and store", 420, "image_load_store",
     "imageLoad imageStore imageSize imageAtomic* image1D* image2D* image3D imageCube* imageBuffer uimage* "
     "iimage*"},
    {"atomic counters", 420, "atomic_counters", "atomic_uint atomicCounter*"},
    {"memory barriers", 420, "image_load_store", "memoryBarrier*"},
    {"counting mipmap levels", 430, "query_levels", "textureQueryLevels"},
    {"fine and coarse derivatives", 450, "derivative_control",
     "dFdxFine dFdyFine dFdxCoarse dFdyCoarse fwidthFine fwidthCoarse"},
};
constexpr Feature storageBuffers = {"storage buffers", 430, "storage_buffer", ""};

/// `translate` rewrites what these extensions allow, and the driver may not know their names.
constexpr std::string_view rewrittenExtensions[] = {
    "GL_ARB_shading_language_420pack", "GL_ARB_explicit_uniform_location", "GL_ARB_shading_language_packing"};

bool hasWord(const Feature& feature, std::string_view word) {
    return std::ranges::any_of(split(feature.words, ' '), [&](std::string_view each) {
        return each.ends_with('*') ? word.starts_with(each.substr(0, each.size() - 1)) : word == each;
    });
}

class Lowering {
public:
    Lowering(const Code& code, int driverVersion)
        : code_(code), version_(driverVersion), outline_(code), edits_(code), dropped_(code.tokens.size()) {}

    Code run() {
        dropUncalledFunctions();
        dropUnreadStorageBuffers();
        for (const Declaration& declaration : outline_.declarations) {
            const bool needsMore = declaration.scope == Scope::Global && declaration.type != nowhere &&
                                   missingAt(declaration.type);
            const auto isRead = [&](const Declarator& each) { return isUsedAfter(each.name, each.end); };
            if (!needsMore) continue;
            if (std::ranges::none_of(declaration.declarators, isRead)) drop(declaration.range);
        }
        // The use is named before the declaration, since it is what the user has to change.
        for (const bool calls : {true, false}) {
            for (size_t index = 0; index < code_.tokens.size(); ++index) {
                if (dropped_[index] || code_.has(index + 1, "(") != calls) continue;
                if (const Feature* feature = missingAt(index)) refuse(*feature, index);
            }
        }
        return edits_.apply();
    }

private:
    void drop(Range range) {
        edits_.remove(range);
        for (size_t index = range.begin; index < range.end; ++index) dropped_[index] = true;
    }

    bool isUsedAfter(size_t name, size_t end) const {
        for (size_t index = end + 1; index < code_.tokens.size(); ++index) {
            if (!dropped_[index] && code_.has(index, code_.tokens[name].text)) return true;
        }
        return false;
    }

    void dropUncalledFunctions() {
        const std::set<std::string_view> called = calledFunctions(code_, outline_);
        for (const Function& function : outline_.functions) {
            if (called.contains(code_.tokens[function.name].text)) continue;
            const size_t semicolon = outline_.partner(function.name + 1) + 1;
            if (function.body.empty() && !code_.has(semicolon, ";")) continue;
            drop({startOfDeclaration(function.returnType),
                  function.body.empty() ? semicolon + 1 : function.body.end});
        }
    }

    /// Goes back over the qualifiers before `index`.
    size_t startOfDeclaration(size_t index) const {
        while (index > 0 && !code_.has(index - 1, ";") && !code_.has(index - 1, "}")) --index;
        return index;
    }

    void dropUnreadStorageBuffers() {
        for (size_t index = 0; index < code_.tokens.size(); ++index) {
            if (missingAt(index) != &storageBuffers) continue;
            size_t end = outline_.partner(index + 2);
            while (end < code_.tokens.size() && !code_.has(end, ";")) ++end;
            bool isRead = end == code_.tokens.size();
            for (size_t name = index + 3; name < end; ++name) {
                const bool isName = code_.tokens[name].isWord() && !code_.tokens[name + 1].isWord();
                isRead = isRead || (isName && isUsedAfter(name, end));
            }
            if (!isRead) drop({startOfDeclaration(index), end + 1});
        }
    }

    bool lacks(const Feature& feature) const {
        const auto provides = [&](const Tokens& line) {
            return line.size() > 1 && line[1].text.find(feature.extension) != std::string_view::npos;
        };
        return feature.version > version_ && std::ranges::none_of(code_.extensions, provides);
    }

    const Feature* missingAt(size_t index) const {
        const Token& token = code_.tokens[index];
        if (!token.isWord() || token.text.size() < 3 || code_.has(index - 1, ".")) return nullptr;
        if (token.is("buffer") && code_.has(index + 2, "{"))
            return lacks(storageBuffers) ? &storageBuffers : nullptr;
        // A word after a type is a name that the shader declares, such as a struct's member.
        if (index > 0 && (parseType(code_.tokens[index - 1].text) || outline_.structAt(index - 1)))
            return nullptr;
        for (const Feature& feature : features) {
            if (!lacks(feature) || !hasWord(feature, token.text)) continue;
            return outline_.overloads(token.text).empty() && !outline_.variableAt(index) ? &feature : nullptr;
        }
        return nullptr;
    }

    [[noreturn]] void refuse(const Feature& feature, size_t index) const {
        throw Error(code_.locationOf(code_.tokens[index]),
                    fmt::format("'{}' needs {} from GLSL {}.{:02}, and this graphics driver ends at {}.{:02}",
                                code_.tokens[index].text, feature.name, feature.version / 100,
                                feature.version % 100, version_ / 100, version_ % 100));
    }

    const Code& code_;
    int version_;
    Outline outline_;
    Edits edits_;
    std::vector<bool> dropped_;
};

}  // namespace

Code lowerVersion(const Code& code, int driverVersion) {
    Code lowered = Lowering(code, driverVersion).run();
    lowered.version = {code.version.es ? 300 : driverVersion, code.version.es, code.version.target()};
    std::erase_if(lowered.extensions, [](const Tokens& line) {
        return line.size() > 1 && std::ranges::count(rewrittenExtensions, line[1].text) > 0;
    });
    return lowered;
}

}  // namespace raytoy::glsl
