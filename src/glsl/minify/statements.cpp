#include <utility>
#include "glsl/minify/printer.h"
#include "glsl/minify/rewrites.h"

namespace raytoy::glsl::minifier {
namespace {

/// WebGL allows only plain values beside a comma or in a `?:`.
bool fitsOperator(const Expr& expr, const Program& program) {
    return expr.type.isNumeric() || (!program.version.es && !expr.type.isArray());
}

/// Whether all statements but the last are expressions that commas can join.
bool leadsWithExpressions(const Block& block, const Program& program) {
    return !block.empty() && std::all_of(block.begin(), block.end() - 1, [&](const Stmt& each) {
        return each.kind == Stmt::Kind::Expression && fitsOperator(*each.value, program);
    });
}

/// `last`, with all of the block's statements but the last before it.
Expr afterLeadingExpressions(Block& block, Expr last) {
    for (size_t index = block.size() - 1; index-- > 0;) {
        const ValueType type = last.type;
        last = nodeOf(Expr::Kind::Comma, type, "", std::move(*block[index].value), std::move(last));
    }
    return last;
}

void replaceWithBlock(Block& block, size_t index, Block inner) {
    const auto place = block.erase(block.begin() + static_cast<ptrdiff_t>(index));
    block.insert(place, std::make_move_iterator(inner.begin()), std::make_move_iterator(inner.end()));
}

bool declaresAnything(const Block& block) {
    return std::ranges::any_of(block, [](const Stmt& each) { return each.symbol != noSymbol; });
}

/// Longer runs would nest too deeply.
constexpr size_t mostJoined = 48;

class StatementSimplifier {
public:
    StatementSimplifier(const Program& program, const EffectTable& effects)
        : program_(program), effects_(effects) {}

    bool simplifyInside(Stmt& outer) const {
        using enum Stmt::Kind;
        bool changed = outer.step && shortenIncrement(*outer.step);
        // The labels of a switch lead into the middle of its body.
        for (size_t index = 0; outer.kind == Switch && index < outer.body.size(); ++index) {
            if (outer.body[index].kind != Scope || outer.body[index].body.empty() ||
                declaresAnything(outer.body[index].body))
                continue;
            replaceWithBlock(outer.body, index, std::move(outer.body[index].body));
            changed = true;
        }
        if (outer.kind == Switch) return changed;
        changed = simplifyBlock(outer.body) || changed;
        if (outer.kind == If) changed = simplifyBlock(outer.other) || changed;
        if (outer.kind == For && outer.value && outer.value->isLiteral(1)) outer.value.reset();
        if (outer.body.empty()) return changed;
        const Stmt& last = outer.body.back();
        if (!(outer.kind == Function && last.kind == Return && !last.value) &&
            !(outer.isLoop() && last.text == "continue"))
            return changed;
        outer.body.pop_back();
        return true;
    }

private:
    bool simplifyBlock(Block& block) const {
        bool changed = false;
        for (size_t index = 0; index < block.size(); ++index) {
            while (index < block.size() && simplifyAt(block, index)) changed = true;
        }
        return changed;
    }

    bool simplifyAt(Block& block, size_t index) const {
        Stmt& statement = block[index];
        if (statement.leavesBlock() && statement.text != "discard" && index + 1 < block.size()) {
            block.resize(index + 1);
            return true;
        }
        if (statement.kind == Stmt::Kind::If)
            return dropBranches(block, index) || joinBranches(statement) || joinWithNeighbours(block, index);
        if (statement.kind != Stmt::Kind::Expression) return false;
        Expr& expr = *statement.value;
        if (expr.kind == Expr::Kind::Comma) {
            Block halves(2);
            for (const size_t half : {0U, 1U}) halves[half].value = std::move(expr.operands[half]);
            replaceWithBlock(block, index, std::move(halves));
            return true;
        }
        if (!effects_.isPure(expr)) return shortenIncrement(expr);
        replaceWithBlock(block, index, {});
        return true;
    }

    /// For an expression whose value is not used.
    static bool shortenIncrement(Expr& expr) {
        if (expr.kind == Expr::Kind::Assign && (expr.text == "+" || expr.text == "-") &&
            expr.operands[1].isLiteral(1)) {
            expr.text += expr.text;
            expr.operands.pop_back();
        } else if (expr.kind != Expr::Kind::Prefix || expr.text.size() != 2) {
            return false;
        }
        expr.kind = Expr::Kind::Postfix;
        return true;
    }

    bool dropBranches(Block& block, size_t index) const {
        Stmt& choice = block[index];
        if (choice.value->kind == Expr::Kind::Literal) {
            replaceWithBlock(block, index, std::move(choice.value->value != 0 ? choice.body : choice.other));
        } else if (choice.body.empty() && choice.other.empty()) {
            choice.kind = Stmt::Kind::Expression;
        } else if (choice.body.empty() ||
                   (!choice.other.empty() && choice.value->is(Expr::Kind::Prefix, "!"))) {
            choice.value = negationOf(std::move(*choice.value));
            std::swap(choice.body, choice.other);
        } else if (!choice.other.empty() && choice.body.back().leavesBlock()) {
            Block rest = std::exchange(choice.other, {});
            rest.insert(rest.begin(), std::move(choice));
            replaceWithBlock(block, index, std::move(rest));
        } else if (choice.other.empty() && choice.body.size() == 1 && choice.body[0].kind == Stmt::Kind::If &&
                   choice.body[0].other.empty() && !isDeep(*choice.value)) {
            Stmt inner = std::move(choice.body[0]);
            choice.value = nodeOf(Expr::Kind::Binary, inner.value->type, "&&", std::move(*choice.value),
                                  Expr(*inner.value));
            choice.body = std::move(inner.body);
        } else {
            return false;
        }
        return true;
    }

    /// Whether the block can become an operand of `?:`, which ends in its last statement's value.
    bool fitsConditional(const Block& block, Stmt::Kind lastKind) const {
        return leadsWithExpressions(block, program_) && block.size() < 8 && block.back().kind == lastKind &&
               block.back().value && block.back().value->type.isNumeric() && !isDeep(*block.back().value);
    }

    bool joinBranches(Stmt& choice) const {
        if (!fitsConditional(choice.body, Stmt::Kind::Expression) ||
            !fitsConditional(choice.other, Stmt::Kind::Expression))
            return false;
        Expr& first = *choice.body.back().value;
        Expr& second = *choice.other.back().value;
        const bool storesAlike =
            first.kind == Expr::Kind::Assign && second.is(Expr::Kind::Assign, first.text) &&
            first.operands[0] == second.operands[0] && first.operands[1].type == second.operands[1].type &&
            canStoreLast(choice, first);
        if (!storesAlike && (first.type != second.type || choice.body.size() + choice.other.size() > 2))
            return false;
        Expr joined = conditionalOf(
            std::move(*choice.value),
            afterLeadingExpressions(choice.body, std::move(storesAlike ? first.operands[1] : first)),
            afterLeadingExpressions(choice.other, std::move(storesAlike ? second.operands[1] : second)));
        if (storesAlike) joined = assignmentOf(std::move(first.operands[0]), std::move(joined), first.text);
        choice = {Stmt::Kind::Expression, std::move(joined)};
        return true;
    }

    /// The target is evaluated before the whole `?:`, so nothing in that may change it.
    bool canStoreLast(const Stmt& choice, const Expr& store) const {
        const Effects target = effects_.of(store.operands[0]);
        const auto leavesIt = [&](const Stmt& each) { return !effects_.of(each).conflictsWith(target); };
        return target.isPure() && !effects_.of(*choice.value).conflictsWith(target) &&
               std::all_of(choice.body.begin(), choice.body.end() - 1, leavesIt) &&
               std::all_of(choice.other.begin(), choice.other.end() - 1, leavesIt);
    }

    bool joinWithNeighbours(Block& block, size_t index) const {
        Stmt& choice = block[index];
        if (!choice.other.empty()) return false;
        const auto after = block.begin() + static_cast<ptrdiff_t>(index) + 1;
        if (fitsConditional(choice.body, Stmt::Kind::Return) && block.size() - index < 8) {
            Block rest(after, block.end());
            if (!fitsConditional(rest, Stmt::Kind::Return)) return false;
            choice = {
                Stmt::Kind::Return,
                conditionalOf(std::move(*choice.value),
                              afterLeadingExpressions(choice.body, std::move(*choice.body.back().value)),
                              afterLeadingExpressions(rest, std::move(*rest.back().value)))};
            return true;
        }
        if (after != block.end() && after->kind == Stmt::Kind::If && after->other.empty() &&
            choice.body.size() == 1 && after->body.size() == 1 && choice.body[0].leavesBlock() &&
            choice.body[0].kind == after->body[0].kind && choice.body[0].text == after->body[0].text &&
            choice.body[0].value == after->body[0].value && !isDeep(*choice.value)) {
            choice.value = nodeOf(Expr::Kind::Binary, after->value->type, "||", std::move(*choice.value),
                                  Expr(*after->value));
            block.erase(after);
            return true;
        }
        return index > 0 && joinWithDefault(block[index - 1], choice);
    }

    /// `x = a; if (c) x = b;` is `x = c ? b : a;`.
    bool joinWithDefault(Stmt& before, Stmt& choice) const {
        if (choice.body.size() != 1 || !fitsConditional(choice.body, Stmt::Kind::Expression) || !before.value)
            return false;
        Expr& store = *choice.body[0].value;
        if (!store.is(Expr::Kind::Assign, "") || store.operands[0].kind != Expr::Kind::Variable) return false;
        const SymbolId variable = store.operands[0].symbol;
        const bool assigns = before.kind == Stmt::Kind::Expression &&
                             before.value->is(Expr::Kind::Assign, "") &&
                             before.value->operands[0].isVariable(variable);
        if (!assigns && !(before.kind == Stmt::Kind::Declare && before.symbol == variable)) return false;
        Expr& usual = assigns ? before.value->operands[1] : *before.value;
        const Effects first = effects_.of(usual);
        const Effects condition = effects_.of(*choice.value);
        if (!first.isPure() || first.hasDerivative || isDeep(usual) || condition.conflictsWith(first) ||
            condition.mentions(variable) || effects_.of(store.operands[1]).mentions(variable))
            return false;
        usual = conditionalOf(std::move(*choice.value), std::move(store.operands[1]), std::move(usual));
        choice = {Stmt::Kind::Expression, literalOf(Scalar::Int, 0)};
        return true;
    }

    const Program& program_;
    const EffectTable& effects_;
};

void joinWithCommas(Block& block, const Program& program) {
    using enum Stmt::Kind;
    if (block.size() < 2 || block.size() > mostJoined || !leadsWithExpressions(block, program)) return;
    Stmt& last = block.back();
    const bool takesValue = last.kind == Expression || last.kind == Return || last.kind == If;
    if (!takesValue || !last.value || !fitsOperator(*last.value, program)) return;
    last.value = afterLeadingExpressions(block, std::move(*last.value));
    block.erase(block.begin(), block.end() - 1);
}

void fillLoopStarts(Block& block) {
    for (size_t index = 1; index < block.size(); ++index) {
        if (block[index].kind != Stmt::Kind::For || !block[index].other.empty() ||
            block[index - 1].kind != Stmt::Kind::Expression)
            continue;
        block[index].other.push_back(std::move(block[index - 1]));
        replaceWithBlock(block, index - 1, {});
    }
}

}  // namespace

bool simplifyStatements(Program& program, const EffectTable& effects) {
    const StatementSimplifier simplifier(program, effects);
    bool changed = false;
    eachStatement(program.globals, [&](Stmt& each) { changed = simplifier.simplifyInside(each) || changed; });
    return changed;
}

void joinStatements(Program& program, bool usesCommas) {
    eachStatement(program.globals, [&](Stmt& each) {
        fillLoopStarts(each.body);
        if (usesCommas && (each.kind == Stmt::Kind::If || each.isLoop())) joinWithCommas(each.body, program);
        if (each.kind != Stmt::Kind::If) return;
        fillLoopStarts(each.other);
        if (usesCommas) joinWithCommas(each.other, program);
    });
}

}  // namespace raytoy::glsl::minifier
