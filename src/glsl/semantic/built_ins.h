#pragma once

#include <span>

#include "glsl/semantic/analysis.h"

namespace raytoy::glsl {

/// One way to call a function, as help shows it: `floats mix(floats a, floats b, float t)`.
struct CallForm {
    std::string text;
    /// Into BuiltInFunction::overloads.
    Range overloads;
};

struct BuiltInFunction {
    std::string_view name;
    std::string_view help;
    /// The version that it came with; 110 if it is still there, and 0 if the core profile removed it.
    int since = 110;
    std::vector<CallForm> forms;
    std::vector<Overload> overloads;
    /// The same with doubles for floats.
    std::vector<Overload> doubleOverloads;

    /// Whether completion and suggestions offer it. raytoy compiles nothing as less than GLSL 3.30.
    bool isOfferedIn(Version version) const {
        return since == 0 ? version.isOld() : since <= version.target();
    }
};

const std::vector<BuiltInFunction>& builtInFunctions();
/// Null for any other name.
const BuiltInFunction* findBuiltInFunction(std::string_view name);

/// GLSL's own variables as declarations, each with its help in a comment.
std::string builtInVariables(Stage stage);

/// A row of the table in built_in_table.cpp, which explains its notation.
struct BuiltInRow {
    std::string_view name;
    std::string_view forms;
    std::string_view help;
    int since = 110;
};
std::span<const BuiltInRow> builtInRows();

}  // namespace raytoy::glsl
