#pragma once

#include "glsl/minify/effects.h"

/// The minifier's rewrites. None changes the order or the operands of a float operation, so none changes a
/// result. Each that returns a bool says whether it changed anything.
namespace raytoy::glsl::minifier {

// globals.cpp
/// Drops the globals that nothing needs, and sorts the rest so that none needs a prototype.
void orderGlobals(Program& program);
/// Keeps `const` only where GLSL needs a constant.
void dropConst(Program& program);
bool inlineConstantGlobals(Program& program, const EffectTable& effects);
/// Drops the assignments to variables that nothing reads.
bool dropUnreadVariables(Program& program, const EffectTable& effects);
/// Whether writing a value in place of each of a variable's uses is shorter than declaring it.
bool isWorthInlining(const Expr& value, size_t uses, const Program& program);

// expressions.cpp
bool simplifyExpressions(Program& program, const EffectTable& effects);

// statements.cpp
bool simplifyStatements(Program& program, const EffectTable& effects);
/// Joins statements with commas where that saves braces, and moves one into the empty start of a `for`.
void joinStatements(Program& program, bool usesCommas);

// variables.cpp
/// Moves values to where they are used, and declarations to their first assignments.
bool inlineLocals(Program& program, const EffectTable& effects);
/// Assigns to a variable that is finished with, in place of declaring a new one.
void reuseVariables(Program& program, const EffectTable& effects);
/// Declares a variable together with an earlier one of its type.
void groupDeclarations(Program& program);

// functions.cpp
/// Inlines functions that are one expression, and with `wholeBodies` any that is called once.
bool inlineFunctions(Program& program, const EffectTable& effects, bool wholeBodies);
/// Drops the parameters that are unused, or that every call gives the same constant.
bool dropParameters(Program& program, const EffectTable& effects);

// conversions.cpp
/// Leaves out the conversions that GLSL makes by itself. It must come last, as the types no longer match.
void dropConversions(Program& program);

}  // namespace raytoy::glsl::minifier
