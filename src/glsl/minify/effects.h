#pragma once

#include "glsl/minify/tree.h"

namespace raytoy::glsl::minifier {

/// What running some code may do. It decides whether that code can be moved or dropped.
struct Effects {
    /// Both are sorted. A write to a part of a variable is also a read.
    std::vector<SymbolId> reads;
    std::vector<SymbolId> writes;
    /// It discards, or touches memory that other invocations share.
    bool isImpure = false;
    /// It compares neighbouring pixels, so they must all reach it.
    bool hasDerivative = false;
    bool jumps = false;

    bool mayWrite(SymbolId variable) const { return std::ranges::binary_search(writes, variable); }
    bool mentions(SymbolId variable) const {
        return mayWrite(variable) || std::ranges::binary_search(reads, variable);
    }
    bool isPure() const { return writes.empty() && !isImpure; }
    /// Whether the order of the two matters.
    bool conflictsWith(const Effects& other) const;
};

/// Works out effects, with those of the functions that are called. No rewrite adds to a function's effects,
/// so a table stays safe to use while they run.
class EffectTable {
public:
    /// Each function must come after those that it calls.
    explicit EffectTable(const Program& program);

    Effects of(const Expr& expr) const;
    Effects of(const Stmt& statement) const;
    /// The same for a statement's value, without the store that ends it if it is an assignment.
    Effects beforeStore(const Expr& expr) const;
    const Effects& ofFunction(SymbolId function) const { return functions_[static_cast<size_t>(function)]; }
    bool isPure(const Expr& expr) const { return of(expr).isPure(); }

private:
    void add(const Expr& expr, Effects& effects) const;
    void add(const Stmt& statement, Effects& effects) const;

    const Program& program_;
    std::vector<Effects> functions_;
};

}  // namespace raytoy::glsl::minifier
