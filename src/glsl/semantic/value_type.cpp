#include "glsl/semantic/value_type.h"

#include <algorithm>

namespace raytoy::glsl {
namespace {

bool isOpaqueName(std::string_view word) {
    if (word == "atomic_uint" || word == anySampler) return true;
    const auto take = [&](std::initializer_list<std::string_view> prefixes) {
        for (const std::string_view prefix : prefixes) {
            if (!word.starts_with(prefix)) continue;
            word.remove_prefix(prefix.size());
            return true;
        }
        return false;
    };
    if (!take({"sampler", "isampler", "usampler", "image", "iimage", "uimage"})) return false;
    if (!take({"1D", "2DRect", "2DMS", "2D", "3D", "Cube", "Buffer"})) return false;
    take({"Array"});
    take({"Shadow"});
    return word.empty();
}

/// A scalar type converts to those of a higher rank. A bool converts to none.
int conversionRank(const ValueType& type) {
    if (type.isDouble) return 3;
    constexpr std::array ranks = {2, 0, 1, -1};
    return ranks.at(static_cast<size_t>(type.shape.scalar));
}

std::optional<Type> productShape(const Type& left, const Type& right) {
    if (left.columns == 1)
        return left.rows == right.rows ? std::optional(Type{.rows = right.columns}) : std::nullopt;
    if (left.columns != right.rows) return std::nullopt;
    return Type{.rows = left.rows, .columns = right.columns};
}

std::optional<ValueType> arithmeticType(std::string_view symbol, const ValueType& left,
                                        const ValueType& right) {
    if (!left.isNumeric() || !right.isNumeric() || std::min(conversionRank(left), conversionRank(right)) < 0)
        return std::nullopt;
    ValueType result = conversionRank(left) >= conversionRank(right) ? left : right;
    const bool takesFloats = symbol == "+" || symbol == "-" || symbol == "*" || symbol == "/";
    if (!takesFloats && result.shape.scalar == Scalar::Float) return std::nullopt;
    if (symbol == "<<" || symbol == ">>") return left;

    std::optional<Type> shape;
    if (left.shape.components() == 1 || right.shape.components() == 1) {
        shape = left.shape.components() == 1 ? right.shape : left.shape;
    } else if (symbol == "*" && (left.isMatrix() || right.isMatrix())) {
        shape = productShape(left.shape, right.shape);
    } else if (left.shape.rows == right.shape.rows && left.shape.columns == right.shape.columns) {
        shape = left.shape;
    }
    if (!shape) return std::nullopt;
    result.shape = {result.shape.scalar, shape->rows, shape->columns};
    return result;
}

}  // namespace

ValueType ValueType::arrayOf(int length) const {
    if (!isKnown() || dimensions == lengths.size()) return {};
    ValueType array = *this;
    array.lengths.at(array.dimensions++) = length;
    return array;
}

ValueType ValueType::element() const {
    ValueType inner = *this;
    if (isArray()) {
        inner.lengths.at(--inner.dimensions) = 0;
        return inner;
    }
    if (!isNumeric() || shape.components() == 1) return {};
    inner.shape = {shape.scalar, isMatrix() ? shape.rows : 1};
    return inner;
}

std::optional<ValueType> builtInType(std::string_view word) {
    if (const std::optional<Type> shape = parseType(word)) return ValueType::of(*shape);
    if (word == "void") return ValueType{ValueType::Kind::Void};
    if (word == "double") return ValueType::of({}, true);
    if (word.starts_with("dvec") || word.starts_with("dmat")) {
        if (const std::optional<Type> shape = parseType(word.substr(1))) return ValueType::of(*shape, true);
    }
    if (isOpaqueName(word)) return ValueType{.kind = ValueType::Kind::Opaque, .name = word};
    return std::nullopt;
}

std::string typeName(const ValueType& type) {
    std::string text(type.name);
    if (!type.isKnown()) text = "?";
    if (type.kind == ValueType::Kind::Void) text = "void";
    if (type.kind == ValueType::Kind::Numeric) text = typeName(type.shape);
    if (type.isDouble) text = type.shape.components() == 1 ? "double" : "d" + text;
    for (size_t dimension = type.dimensions; dimension-- > 0;) {
        const int length = type.lengths.at(dimension);
        text += length > 0 ? "[" + std::to_string(length) + "]" : "[]";
    }
    return text;
}

std::optional<int> conversionCost(const ValueType& from, const ValueType& to) {
    if (!from.isKnown() || !to.isKnown()) return 0;
    if (from.kind != to.kind || from.dimensions != to.dimensions) return std::nullopt;
    if (from.isArray()) {
        const bool lengthsFit = from.length() == to.length() || from.length() == 0 || to.length() == 0;
        return lengthsFit && conversionCost(from.element(), to.element()) == 0 ? std::optional(0)
                                                                               : std::nullopt;
    }
    if (from == to) return 0;
    if (from.name == anySampler && to.name.starts_with("sampler")) return to.name == "sampler2D" ? 0 : 1;
    if (!from.isNumeric() || from.shape.rows != to.shape.rows || from.shape.columns != to.shape.columns)
        return std::nullopt;
    if (conversionRank(from) < 0 || conversionRank(from) > conversionRank(to)) return std::nullopt;
    // GLSL 3.30 lacks the conversion from int to uint, so the one to float is better.
    return to.shape.scalar == Scalar::Float && !to.isDouble ? 1 : 2;
}

int binaryPrecedence(const Token& token) {
    if (token.kind != TokenKind::Symbol) return 0;
    constexpr std::pair<std::string_view, int> operators[] = {
        {"*", 11}, {"+", 10}, {"-", 10}, {"/", 11}, {"%", 11}, {"<<", 9}, {">>", 9},
        {"<", 8},  {">", 8},  {"<=", 8}, {">=", 8}, {"==", 7}, {"!=", 7}, {"&", 6},
        {"^", 5},  {"|", 4},  {"&&", 3}, {"^^", 2}, {"||", 1}};
    for (const auto& [symbol, precedence] : operators) {
        if (token.is(symbol)) return precedence;
    }
    return 0;
}

std::optional<ValueType> binaryType(std::string_view symbol, const ValueType& left, const ValueType& right) {
    const ValueType boolean = ValueType::of({Scalar::Bool});
    const auto bothAre = [&](const ValueType& type) {
        return conversionCost(left, type) && conversionCost(right, type) ? std::optional(boolean)
                                                                         : std::nullopt;
    };
    if (symbol == "&&" || symbol == "||" || symbol == "^^") return bothAre(boolean);
    if (symbol == "<" || symbol == ">" || symbol == "<=" || symbol == ">=")
        return bothAre(ValueType::of({}, true));
    if (symbol == "==" || symbol == "!=") return bothAre(left) ? boolean : bothAre(right);
    if (!left.isKnown() || !right.isKnown()) return ValueType{};
    return arithmeticType(symbol, left, right);
}

std::optional<ValueType> swizzleType(const ValueType& vector, std::string_view letters) {
    if (!vector.isNumeric() || vector.isMatrix() || letters.size() > 4) return std::nullopt;
    const bool fits = std::ranges::any_of(swizzleSets, [&](std::string_view set) {
        return letters.find_first_not_of(set.substr(0, static_cast<size_t>(vector.shape.rows))) ==
               std::string_view::npos;
    });
    if (!fits) return std::nullopt;
    return ValueType::of({vector.shape.scalar, static_cast<int>(letters.size())}, vector.isDouble);
}

}  // namespace raytoy::glsl
