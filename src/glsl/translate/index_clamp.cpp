#include <fmt/format.h>

#include <utility>

#include "glsl/translate/translation.h"
#include "glsl/types.h"

namespace raytoy::glsl {
namespace {

/// The type so far of an access chain such as `hits[i].uv[j]`.
struct Reached {
    /// The token that names its type, or its elements' type.
    size_t typeToken = nowhere;
    std::optional<Type> plainType;
    /// The array sizes that have not been indexed yet.
    Range brackets;
    /// The chain with every index replaced by zero, so that `.length()` can be called without side effects.
    std::string path;
};

class IndexClamper {
public:
    explicit IndexClamper(Translation& translation)
        : code_(translation.code), outline_(translation.outline), edits_(translation.edits) {}

    void run() {
        for (size_t index = 0; index < code_.tokens.size(); ++index) {
            if (!code_.tokens[index].isWord() || !isIndexedLater(index + 1)) continue;
            const std::optional<Variable> variable = outline_.variableAt(index);
            // Skip declarations: the brackets of a struct's member or a prototype's parameter hold a size.
            if (!variable || index <= variable->declarator->name || followsType(code_, index)) continue;
            const Declarator& declarator = *variable->declarator;
            const bool sized = declarator.arraySize.size() != 2 || !declarator.initializer.empty();
            if (sized) follow(index + 1, reach(*variable->declaration, declarator, ""));
        }
    }

private:
    bool isIndexedLater(size_t at) const {
        while (code_.has(at, ".")) at += 2;
        return code_.has(at, "[");
    }

    Reached reach(const Declaration& declaration, const Declarator& declarator,
                  const std::string& prefix) const {
        return {declaration.type, parseType(outline_.typeOf(declaration)), declarator.arraySize,
                prefix + std::string(code_.tokens[declarator.name].text)};
    }

    std::optional<Reached> member(const Reached& whole, std::string_view name) const {
        if (whole.plainType)
            return Reached{nowhere, Type{whole.plainType->scalar, static_cast<int>(name.size())}};
        const Struct* definition = outline_.structAt(whole.typeToken);
        if (!definition) return std::nullopt;
        for (const Declaration& declaration : definition->members) {
            for (const Declarator& declarator : declaration.declarators) {
                if (code_.has(declarator.name, name)) return reach(declaration, declarator, whole.path + ".");
            }
        }
        return std::nullopt;
    }

    /// Moves `value` to its element type and returns the highest valid index; empty for a sampler or a
    /// scalar.
    std::string enterElement(Reached& value) const {
        if (!value.brackets.empty()) {
            const bool opaque = !value.plainType && !outline_.structAt(value.typeToken);
            std::string last = opaque ? "" : value.path + ".length() - 1";
            value.brackets.begin = outline_.partner(value.brackets.begin) + 1;
            value.path += "[0]";
            return last;
        }
        if (!value.plainType || value.plainType->components() == 1) return {};
        int& count = value.plainType->columns > 1 ? value.plainType->columns : value.plainType->rows;
        return std::to_string(std::exchange(count, 1) - 1);
    }

    void follow(size_t at, std::optional<Reached> value) {
        while (value && at + 1 < code_.tokens.size()) {
            if (code_.has(at, ".")) {
                value = value->brackets.empty() ? member(*value, code_.tokens[at + 1].text) : std::nullopt;
                at += 2;
                continue;
            }
            const std::string last = code_.has(at, "[") ? enterElement(*value) : "";
            if (last.empty()) return;
            const Range inside{at + 1, outline_.partner(at)};
            const bool literal = inside.size() == 1 && code_.tokens[inside.begin].isNumber();
            if (!literal) edits_.surround(inside, "clamp(int((", fmt::format(")), 0, {})", last));
            at = inside.end + 1;
        }
    }

    const Code& code_;
    const Outline& outline_;
    Edits& edits_;
};

}  // namespace

void clampIndices(Translation& translation) {
    IndexClamper(translation).run();
}

}  // namespace raytoy::glsl
