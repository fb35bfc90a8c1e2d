#include <fmt/format.h>

#include <algorithm>

#include "glsl/analysis/constants.h"
#include "glsl/translate/later_names.h"
#include "glsl/translate/translation.h"
#include "glsl/types.h"

namespace raytoy::glsl {
namespace {

/// A qualifier's position in the order that GLSL requires before 4.20.
int qualifierRank(std::string_view word) {
    if (word == "layout") return 0;
    if (word == "precise") return 1;
    if (word == "flat" || word == "smooth" || word == "noperspective") return 2;
    if (word == "centroid" || word == "sample") return 3;
    return word == "const" ? 4 : 5;
}

class DeclarationRewriter {
public:
    explicit DeclarationRewriter(Translation& translation)
        : code_(translation.code), outline_(translation.outline), edits_(translation.edits) {}

    void run() {
        for (const Declaration& declaration : outline_.declarations) {
            rewriteQualifiers(declaration);
            for (const Declarator& each : declaration.declarators) {
                if (!each.initializer.empty()) {
                    construct(each.initializer.begin, declaration.type, each.arraySize);
                } else if (each.arraySize.size() == 2 && outline_.has(declaration, "uniform")) {
                    sizeArray(each);
                }
            }
        }
        for (const Function& function : outline_.functions) {
            for (const Declaration& parameter : function.parameters) rewriteQualifiers(parameter);
            if (!function.body.empty()) removeSemicolons(function.body.end);
        }
        removeSemicolons(0);
        removeEarlyTests();
        for (const Declaration& declaration : outline_.declarations) {
            if (declaration.scope == Scope::Global) removeSemicolons(declaration.range.end);
        }
    }

private:
    void removeSemicolons(size_t at) {
        for (; code_.has(at, ";"); ++at) edits_.replace(at, "");
    }

    /// Early tests would count a pixel before the loop guard discards it, and raytoy has no depth to test.
    void removeEarlyTests() {
        for (size_t index = 0; index + 5 < code_.tokens.size(); ++index) {
            if (code_.has(index + 2, "early_fragment_tests") && code_.has(index, "layout") &&
                code_.has(index + 5, ";"))
                edits_.remove({index, index + 6});
        }
    }

    /// Whether a `const` has an initializer that is known only at run time.
    bool varies(const Declaration& declaration) {
        const bool result = std::ranges::any_of(declaration.declarators, [&](const Declarator& each) {
            for (size_t index = each.initializer.begin; index < each.initializer.end && !varying_.empty();
                 ++index) {
                const std::optional<Variable> variable = outline_.variableAt(index);
                if (variable && varying_.contains(variable->declaration)) return true;
            }
            return callsOwnOrReads(each.initializer);
        });
        if (result) varying_.insert(&declaration);
        return result;
    }

    /// In a constant expression, a name that is both a user's function and a built-in one means the built-in.
    bool callsOwnOrReads(Range range) const {
        for (size_t index = range.begin; index < range.end; ++index) {
            const bool builtIn = code_.has(index + 1, "(") &&
                                 !outline_.overloads(code_.tokens[index].text).empty() &&
                                 isBuiltInFunction(code_.tokens[index].text);
            if (!builtIn && !isConstantExpression(code_, outline_, {index, index + 1})) return true;
        }
        return false;
    }

    /// Drops bindings and uniform locations, because raytoy assigns texture units and finds uniforms by name.
    std::string layoutWithoutPlaces(size_t open, bool isUniform) const {
        std::vector<std::string> kept;
        for (const Range& part : outline_.arguments(open)) {
            const bool places = code_.has(part.begin, "binding") || code_.has(part.begin, "set") ||
                                code_.has(part.begin, "location");
            if (!places || !isUniform) kept.push_back(spell(code_, part));
        }
        return kept.empty() ? "" : fmt::format("layout ( {} )", join(kept, " , "));
    }

    void rewriteQualifiers(const Declaration& declaration) {
        const Range range = declaration.qualifiers;
        if (range.empty()) return;
        const bool isUniform = outline_.has(declaration, "uniform");
        const std::string_view type = outline_.typeOf(declaration);
        const bool needsPlace = type == "atomic_uint" || type.find("image") <= 1;
        std::vector<std::pair<int, std::string>> qualifiers;
        for (size_t index = range.begin; index < range.end; ++index) {
            const std::string_view word = code_.tokens[index].text;
            std::string text(word);
            if (word == "layout") {
                text = layoutWithoutPlaces(index + 1, isUniform && !needsPlace);
                index = outline_.partner(index + 1);
            }
            const bool needless = word == "const" ? isUniform || varies(declaration)
                                                  : word == "varying" && (outline_.has(declaration, "out") ||
                                                                          outline_.has(declaration, "in"));
            if (!needless && !text.empty()) qualifiers.emplace_back(qualifierRank(word), text);
        }
        std::ranges::sort(qualifiers);
        std::string text;
        for (const auto& [rank, each] : qualifiers) text.append(text.empty() ? "" : " ").append(each);
        if (text == spell(code_, range)) return;
        edits_.replace(range.begin, text);
        edits_.remove({range.begin + 1, range.end});
    }

    /// Turns the braces at `open`, if there are any, into a constructor.
    void construct(size_t open, size_t type, Range brackets) {
        if (!code_.has(open, "{") || type == nowhere) return;
        const std::vector<Range> parts = outline_.arguments(open);
        const std::optional<Type> plain = parseType(code_.tokens[type].text);
        enclose(open, fmt::format("{}{}", code_.tokens[type].text, spell(code_, brackets)));
        if (!brackets.empty()) {
            for (const Range& part : parts)
                construct(part.begin, type, {outline_.partner(brackets.begin) + 1, brackets.end});
        } else if (plain && plain->columns > 1) {
            for (const Range& part : parts) {
                if (code_.has(part.begin, "{")) enclose(part.begin, typeName({plain->scalar, plain->rows}));
            }
        } else if (const Struct* definition = outline_.structAt(type)) {
            auto part = parts.begin();
            for (const Declaration& member : definition->members) {
                for (const Declarator& each : member.declarators) {
                    if (part != parts.end()) construct(part++->begin, member.type, each.arraySize);
                }
            }
        }
    }

    void enclose(size_t open, const std::string& constructor) {
        const size_t close = outline_.partner(open);
        edits_.replace(open, constructor + "(");
        if (code_.has(close - 1, ",")) edits_.replace(close - 1, "");
        edits_.replace(close, ")");
    }

    /// Gives an unsized array a size, unless all its indices are constant and GLSL can infer it.
    void sizeArray(const Declarator& array) {
        constexpr double fewestElements = 16;
        constexpr double mostElements = 4096;
        double length = fewestElements;
        bool needsSize = false;
        for (size_t index = array.end; index < code_.tokens.size(); ++index) {
            if (!code_.has(index, code_.tokens[array.name].text)) continue;
            const std::optional<Variable> variable = outline_.variableAt(index);
            if (!variable || variable->declarator != &array) continue;
            const std::optional<double> element =
                code_.has(index + 1, "[")
                    ? constantValue(code_, outline_, {index + 2, outline_.partner(index + 1)})
                    : std::nullopt;
            needsSize = needsSize || !element;
            length = std::clamp(element.value_or(0) + 1, length, mostElements);
        }
        if (needsSize && sized_.insert(array.arraySize.begin).second)
            edits_.insertAfter(array.arraySize.begin, std::to_string(static_cast<int>(length)));
    }

    const Code& code_;
    const Outline& outline_;
    Edits& edits_;
    std::set<const Declaration*> varying_;
    std::set<size_t> sized_;
};

}  // namespace

void rewriteLenientDeclarations(Translation& translation) {
    DeclarationRewriter(translation).run();
}

}  // namespace raytoy::glsl
