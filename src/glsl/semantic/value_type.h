#pragma once

#include <array>
#include <cstdint>

#include "glsl/token.h"
#include "glsl/types.h"

namespace raytoy::glsl {

/// An index into Analysis::symbols.
using SymbolId = int32_t;
constexpr SymbolId noSymbol = -1;

/// The type of a Shadertoy channel, which is whichever kind of sampler is bound to it.
constexpr std::string_view anySampler = "samplerXX";

/// Any type of GLSL. An unknown one fits everywhere, so that one mistake causes no others.
struct ValueType {
    enum class Kind : uint8_t { Unknown, Void, Numeric, Opaque, Struct };

    Kind kind = Kind::Unknown;
    Type shape;
    /// A double has the shape of a float.
    bool isDouble = false;
    /// Of a sampler, an image or a struct.
    std::string_view name;
    SymbolId definition = noSymbol;
    /// An array's lengths, innermost first. Zero stands for one that is not known.
    std::array<int, 4> lengths{};
    size_t dimensions = 0;

    static ValueType of(Type shape, bool isDouble = false) { return {Kind::Numeric, shape, isDouble}; }

    bool isKnown() const { return kind != Kind::Unknown; }
    bool isArray() const { return dimensions > 0; }
    /// A scalar, a vector or a matrix, and not an array of them.
    bool isNumeric() const { return kind == Kind::Numeric && !isArray(); }
    bool isMatrix() const { return isNumeric() && shape.columns > 1; }
    /// What GLSL's `.length()` gives: an array's elements, a matrix's columns or a vector's components.
    int length() const {
        return isArray() ? lengths.at(dimensions - 1) : isMatrix() ? shape.columns : shape.rows;
    }

    ValueType arrayOf(int length) const;
    /// What a subscript gives; unknown for a type that takes none.
    ValueType element() const;
    bool operator==(const ValueType&) const = default;
};

/// Returns nothing for a word that names none of GLSL's own types.
std::optional<ValueType> builtInType(std::string_view word);
std::string typeName(const ValueType& type);

/// Zero if the types are the same, more for each worse implicit conversion, and nothing if there is none.
std::optional<int> conversionCost(const ValueType& from, const ValueType& to);

/// Higher binds tighter. Zero for a token that is no binary operator.
int binaryPrecedence(const Token& token);

/// These return nothing if GLSL has no such operation.
std::optional<ValueType> binaryType(std::string_view symbol, const ValueType& left, const ValueType& right);
std::optional<ValueType> swizzleType(const ValueType& vector, std::string_view letters);

/// The three sets of letters that name a vector's components.
constexpr std::array<std::string_view, 3> swizzleSets = {"xyzw", "rgba", "stpq"};

}  // namespace raytoy::glsl
