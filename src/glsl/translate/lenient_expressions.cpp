#include <fmt/format.h>

#include <algorithm>

#include "glsl/analysis/expression_type.h"
#include "glsl/translate/translation.h"

namespace raytoy::glsl {
namespace {

/// The GLSL name of an HLSL or Cg type; empty for another word. Only square matrices are mapped, because the
/// languages order rows and columns differently.
std::string typeForHlsl(std::string_view word) {
    constexpr std::pair<std::string_view, Scalar> stems[] = {{"float", Scalar::Float},
                                                             {"half", Scalar::Float},
                                                             {"int", Scalar::Int},
                                                             {"uint", Scalar::Uint},
                                                             {"bool", Scalar::Bool}};
    if (word == "half") return "float";
    for (const auto& [stem, scalar] : stems) {
        if (!word.starts_with(stem)) continue;
        const std::string_view size = word.substr(stem.size());
        if (size == "2" || size == "3" || size == "4") return typeName({scalar, size[0] - '0'});
        if (scalar == Scalar::Float && (size == "2x2" || size == "3x3" || size == "4x4"))
            return fmt::format("mat{}", size[0]);
    }
    return {};
}

std::string fmodFunctions() {
    std::string text = "float raytoy_fmod(float x, float y) { return x - y * trunc(x / y); }\n";
    for (const char* type : {"vec2", "vec3", "vec4"}) {
        for (const char* divisor : {type, "float"})
            text += fmt::format("{0} raytoy_fmod({0} x, {1} y) {{ return x - y * trunc(x / y); }}\n", type,
                                divisor);
    }
    return text;
}

class ExpressionRewriter {
public:
    explicit ExpressionRewriter(Translation& translation)
        : translation_(translation),
          code_(translation.code),
          outline_(translation.outline),
          edits_(translation.edits) {}

    void run() {
        // NVIDIA's compiler accepts Cg only if the shader asks for no later version.
        const bool takesCg = code_.version.isOld() || code_.version.es;
        // Going backwards puts the outer of two rewrites that start at the same token first.
        for (size_t index = code_.tokens.size(); index-- > 0;) {
            if (index >= removedFrom_) continue;
            const Token& token = code_.tokens[index];
            if (token.kind == TokenKind::Integer) {
                rewriteFloatSuffix(index);
            } else if (token.isWord() && code_.has(index - 1, ".")) {
                rewriteMember(index);
            } else if (token.is("struct") && namesStructAgain(index)) {
                edits_.replace(index, "");
            } else if (token.isWord() && takesCg) {
                rewriteCgWord(index);
            }
        }
    }

    void convertReturns() {
        for (const Statement& statement : outline_.statements) {
            const Range range = statement.range;
            const Function* function =
                code_.has(range.begin, "return") ? outline_.functionAround(range.begin) : nullptr;
            if (!function || !code_.has(range.end - 1, ";")) continue;
            const std::optional<Type> wanted = parseType(code_.tokens[function->returnType].text);
            if (!wanted || wanted->scalar == Scalar::Int || wanted->scalar == Scalar::Bool) continue;
            const Range value{range.begin + 1, range.end - 1};
            const std::optional<Type> given = expressionType(code_, outline_, value);
            const bool whole = given && (given->scalar == Scalar::Int || given->scalar == Scalar::Uint);
            if (whole && given->scalar != wanted->scalar && given->components() == wanted->components())
                edits_.surround(value, typeName(*wanted) + "(", ")");
        }
    }

private:
    /// Whether `struct` precedes a known type, as in C's `struct Camera camera`.
    bool namesStructAgain(size_t keyword) const {
        return keyword + 2 < code_.tokens.size() && code_.tokens[keyword + 2].isWord() &&
               outline_.structAt(keyword + 1);
    }

    /// Rewrites a float literal that has a suffix but no point, such as `1f`.
    void rewriteFloatSuffix(size_t index) {
        const std::string_view text = code_.tokens[index].text;
        const size_t digits = text.find_first_not_of("0123456789");
        if (digits + 1 == text.size() && (text.back() == 'f' || text.back() == 'F'))
            edits_.replace(index, fmt::format("{}.0", text.substr(0, digits)));
    }

    /// Rewrites a swizzle of a scalar, and `.length()` of a vector or a matrix.
    void rewriteMember(size_t index) {
        const std::string_view name = code_.tokens[index].text;
        const bool asksLength = name == "length" && code_.has(index + 1, "(") && code_.has(index + 2, ")");
        const bool repeatsFirst = name.size() <= 4 && (name[0] == 'x' || name[0] == 'r' || name[0] == 's') &&
                                  name.find_first_not_of(name[0]) == std::string_view::npos;
        if (!asksLength && !repeatsFirst) return;
        const Range operand = operandBefore(code_, outline_, index - 1);
        const std::optional<Type> type = expressionType(code_, outline_, operand);
        if (!type || asksLength == (type->components() == 1)) return;
        if (asksLength) {
            edits_.replace(operand.begin, std::to_string(type->columns > 1 ? type->columns : type->rows));
            edits_.remove({operand.begin + 1, index + 3});
            removedFrom_ = operand.begin;
            return;
        }
        if (name.size() > 1)
            edits_.insertBefore(operand.begin, typeName({type->scalar, static_cast<int>(name.size())}) + "(");
        edits_.replace(index - 1, name.size() > 1 ? ")" : "");
        edits_.replace(index, "");
    }

    bool isDeclared(size_t index) const {
        if (outline_.variableAt(index) || outline_.structAt(index) ||
            !outline_.overloads(code_.tokens[index].text).empty())
            return true;
        // The name may also be that of a struct's member or a prototype's parameter.
        return code_.has(index + 1, ";") || code_.has(index + 1, ",") ||
               (index > 0 && (parseType(code_.tokens[index - 1].text) || outline_.structAt(index - 1)));
    }

    bool isCast(size_t index) const {
        if (index < 2 || !code_.has(index - 1, "(") || !code_.has(index + 1, ")")) return false;
        const std::string_view word = code_.tokens[index].text;
        return !followsType(code_, index - 1) &&
               (parseType(word) || (!typeForHlsl(word).empty() && !isDeclared(index)));
    }

    void rewriteCgWord(size_t index) {
        static const std::map<std::string_view, std::string_view> functions = {
            {"lerp", "mix"}, {"frac", "fract"}, {"atan2", "atan"},     {"rsqrt", "inversesqrt"},
            {"ddx", "dFdx"}, {"ddy", "dFdy"},   {"saturate", "clamp"}, {"fmod", "raytoy_fmod"}};
        const std::string_view word = code_.tokens[index].text;
        if (isCast(index)) {
            size_t operand = index + 2;
            while (code_.has(operand, "(") && isCast(operand + 1)) operand += 3;
            edits_.replace(index - 1, "");
            edits_.replace(index + 1, "(");
            edits_.insertAfter(operandFrom(code_, outline_, operand).end - 1, ")");
        }
        if (const std::string type = typeForHlsl(word); !type.empty() && !isDeclared(index))
            edits_.replace(index, type);
        const auto function = code_.has(index + 1, "(") ? functions.find(word) : functions.end();
        if (function == functions.end() || isDeclared(index)) return;
        edits_.replace(index, function->second);
        if (word == "saturate") edits_.insertBefore(outline_.partner(index + 1), ", 0.0, 1.0");
        if (word == "fmod") translation_.supply(fmodFunctions());
    }

    Translation& translation_;
    const Code& code_;
    const Outline& outline_;
    Edits& edits_;
    /// The tokens from this index on are already handled or removed.
    size_t removedFrom_ = nowhere;
};

}  // namespace

void rewriteLenientExpressions(Translation& translation) {
    ExpressionRewriter(translation).run();
}

void convertReturns(Translation& translation) {
    ExpressionRewriter(translation).convertReturns();
}

}  // namespace raytoy::glsl
