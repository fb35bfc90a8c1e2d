#pragma once

#include <string>
#include <vector>

#include "glsl/code.h"

/// The keywords and built-in functions that later versions of GLSL added.
namespace raytoy::glsl {

/// A word that is free in `version`, but that some driver reserves in the version it is compiled as.
bool isLaterKeyword(std::string_view word, Version version);

/// A word that GLSL ES 3.00 reserves, and that some desktop version or driver leaves free.
bool isWebKeyword(std::string_view word);

/// A function that `version` lacks, but that some driver has in the version it is compiled as.
bool isLaterFunction(std::string_view word, Version version);

/// Whether a call by this name may mean a built-in function, even where the user has an overload of it.
bool isBuiltInFunction(std::string_view word);

struct Signature {
    std::string result;
    std::vector<std::string> parameters;
};

/// The overloads of a mathematical function of WebGL 1 and GLSL 1.10; none for another name.
std::vector<Signature> oldSignatures(std::string_view name);

}  // namespace raytoy::glsl
