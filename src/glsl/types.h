#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace raytoy::glsl {

enum class Scalar { Float, Int, Uint, Bool };

/// A scalar, a vector or a matrix.
struct Type {
    Scalar scalar = Scalar::Float;
    int rows = 1;
    int columns = 1;

    int components() const { return rows * columns; }
    bool operator==(const Type&) const = default;
};

/// Returns nothing for a struct, a sampler, a double or a word that is not a type.
std::optional<Type> parseType(std::string_view name);
std::string typeName(const Type& type);

}  // namespace raytoy::glsl
