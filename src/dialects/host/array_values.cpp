#include "dialects/host/array_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace raytoy::dialects {
namespace {

constexpr int mostObjects = 3;
constexpr int mostColors = 256;

bool isLight(std::string_view name) {
    return nameMatches(name, "* light|lamp *");
}

bool isPalette(const DeclaredUniform& uniform) {
    return uniform.type.rows >= 3 && nameMatches(uniform.name, "* palette|colors|colours|ramp");
}

int startedElements(const DeclaredUniform& uniform) {
    return std::min(uniform.length, isPalette(uniform)      ? mostColors
                                    : isLight(uniform.name) ? 1
                                                            : mostObjects);
}

StartingNumbers colorOf(int element, double white) {
    StartingNumbers color = {0.9 * white, 0.55 * white, 0.3 * white, white};
    std::rotate(color.begin(), color.begin() + element % 3, color.begin() + 3);
    return color;
}

std::optional<StartingNumbers> valueOf(const DeclaredUniform& uniform, int element) {
    const std::string_view member = std::string_view(uniform.name).substr(uniform.name.rfind('.') + 1);
    const bool isFloat = uniform.type.scalar == glsl::Scalar::Float;
    const bool light = isLight(uniform.name);
    if (isPalette(uniform)) return colorOf(element, isFloat ? 1 : 255);
    if (uniform.type.rows == 1 && nameMatches(member, "(is) enabled|active|on|visible")) return {{1}};
    if (!isFloat) return std::nullopt;
    // A vec4 that holds a sphere has the radius in w.
    if (uniform.type.rows >= 3 &&
        nameMatches(member,
                    "* pos|position|positions|center|centre|centers|origin|location|sphere|spheres")) {
        constexpr std::array<double, mostObjects> across = {0, -1.7, 1.7};
        return light ? StartingNumbers{2, 4, 3, 1}
                     : StartingNumbers{across.at(static_cast<size_t>(element)), 0, 0, 0.7};
    }
    if (nameMatches(member, "* radius|radii|reach|range|size|scale|r") && !nameMatches(member, "* col *")) {
        const double size = light && !nameMatches(member, "* size|scale") ? 20 : 0.7;
        return StartingNumbers{size, size, size, size};
    }
    if (uniform.type.rows >= 3 && nameMatches(member, "* color|colour|albedo|diffuse *") &&
        !nameMatches(member, "* emi *"))
        return light ? StartingNumbers{1, 1, 1, 1} : colorOf(element, 1);
    if (light && nameMatches(member, "* constant|power")) return StartingNumbers{1, 1, 1, 1};
    if (nameMatches(member, "* emi *")) return std::nullopt;
    const auto match = startByName(member, uniform.type);
    return match ? std::optional(match->meaning) : std::nullopt;
}

/// `numSpheres` counts `spheres`, and `objectCount` counts `u_objects`.
bool counts(const DeclaredUniform& count, std::string_view array) {
    std::string stem = lowerCase(array.substr(array.starts_with("u_") ? 2 : 0));
    if (array.size() > 2 && array[0] == 'u' && stem[1] != array[1]) stem.erase(0, 1);
    std::erase(stem, '_');
    if (stem.size() > 3 && stem.ends_with('s')) stem.pop_back();
    return nameMatches(count.name, fmt::format("* {} *", stem)) &&
           nameMatches(count.name, "* count|num|nb|nr|size|length|amount|total *");
}

}  // namespace

void startArrays(const std::vector<const DeclaredUniform*>& open, const FeedGuesser& guesser, Pass& pass) {
    for (const DeclaredUniform* uniform : open) {
        if (uniform->type.columns > 1 || !valueOf(*uniform, 0)) continue;
        const std::string_view array = uniform->array;
        const int elements = startedElements(*uniform);
        for (int element = 0; element < elements; ++element) {
            const StartingNumbers numbers = valueOf(*uniform, element).value_or(StartingNumbers{});
            Value value(numbers.begin(), numbers.begin() + uniform->type.rows);
            if (uniform->type.scalar != glsl::Scalar::Float) {
                for (double& number : value) number = std::round(number);
            }
            pass.startingValues[fmt::format("{}[{}]{}", array, element, uniform->name.substr(array.size()))] =
                value;
        }
        for (const DeclaredUniform* count : open) {
            if (elements > 0 && !count->inArray && count->type.components() == 1 &&
                guesser.boundsLoop(count->name) && counts(*count, array.substr(array.rfind('.') + 1)))
                pass.startingValues[count->name] = {static_cast<double>(elements)};
        }
    }
}

}  // namespace raytoy::dialects
