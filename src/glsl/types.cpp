#include "glsl/types.h"

#include <fmt/format.h>

#include <array>

namespace raytoy::glsl {
namespace {

struct ScalarSpelling {
    std::string_view alone;
    std::string_view vector;
};

constexpr std::array<ScalarSpelling, 4> scalarSpellings = {
    {{"float", "vec"}, {"int", "ivec"}, {"uint", "uvec"}, {"bool", "bvec"}}};

bool isDimension(char digit) {
    return digit >= '2' && digit <= '4';
}

}  // namespace

std::optional<Type> parseType(std::string_view name) {
    if (name.size() < 3) return std::nullopt;
    const int last = name.back() - '0';
    for (size_t index = 0; index < scalarSpellings.size(); ++index) {
        const auto scalar = static_cast<Scalar>(index);
        if (name == scalarSpellings[index].alone) return Type{scalar};
        if (isDimension(name.back()) && name.substr(0, name.size() - 1) == scalarSpellings[index].vector) {
            return Type{scalar, last};
        }
    }
    const bool matrix = name.starts_with("mat") && (name.size() == 4 || (name.size() == 6 && name[4] == 'x'));
    if (!matrix || !isDimension(name[3]) || !isDimension(name.back())) return std::nullopt;
    return Type{Scalar::Float, last, name[3] - '0'};
}

std::string typeName(const Type& type) {
    const ScalarSpelling& spelling = scalarSpellings[static_cast<size_t>(type.scalar)];
    if (type.rows == 1) return std::string(spelling.alone);
    if (type.columns == 1) return fmt::format("{}{}", spelling.vector, type.rows);
    if (type.columns == type.rows) return fmt::format("mat{}", type.rows);
    return fmt::format("mat{}x{}", type.columns, type.rows);
}

}  // namespace raytoy::glsl
