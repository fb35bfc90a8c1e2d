#include <set>

#include "glsl/minify/rewrites.h"

namespace raytoy::glsl::minifier {
namespace {

/// Whether the statement is `variable = ...`.
bool overwrites(const Stmt& statement, SymbolId variable) {
    return statement.kind == Stmt::Kind::Expression && statement.value->is(Expr::Kind::Assign, "") &&
           statement.value->operands[0].isVariable(variable);
}

struct Use {
    Expr* node = nullptr;
    bool isInValue = false;
    bool isConditional = false;
    bool isInLoop = false;
};

void listUses(Expr& expr, SymbolId variable, Use place, std::vector<Use>& uses) {
    place.node = &expr;
    if (expr.isVariable(variable)) uses.push_back(place);
    for (size_t index = 0; index < expr.operands.size(); ++index) {
        Use inner = place;
        inner.isConditional = place.isConditional || isConditionalOperand(expr, index);
        listUses(expr.operands[index], variable, inner, uses);
    }
}

void listUses(Stmt& statement, SymbolId variable, Use place, std::vector<Use>& uses) {
    place.isInLoop = place.isInLoop || statement.isLoop();
    if (statement.value) listUses(*statement.value, variable, place, uses);
    const Use inner = {.isConditional = true, .isInLoop = place.isInLoop};
    if (statement.step) listUses(*statement.step, variable, inner, uses);
    for (Block* block : {&statement.other, &statement.body}) {
        for (Stmt& each : *block) listUses(each, variable, inner, uses);
    }
}

void renameVariable(std::span<Stmt> statements, SymbolId from, const Expr& to) {
    eachNodeIn(statements, [&](Expr& node) {
        if (node.isVariable(from)) node = to;
    });
}

class LocalInliner {
public:
    /// `parameters` end with the block, as do the variables that it declares.
    LocalInliner(Program& program, const EffectTable& table, Block& block,
                 const std::vector<SymbolId>& parameters)
        : program_(program), table_(table), block_(block) {
        for (const SymbolId parameter : parameters) {
            if (!program[parameter].isOutput) owned_.insert(parameter);
        }
        for (const Stmt& each : block) {
            effects_.push_back(table.of(each));
            if (each.kind == Stmt::Kind::Declare) owned_.insert(each.symbol);
        }
    }

    bool run() {
        bool changed = false;
        for (size_t index = 0; index < block_.size(); ++index) {
            while (index < block_.size() && rewriteAt(index)) changed = true;
        }
        return changed;
    }

private:
    bool rewriteAt(size_t at) {
        Stmt& statement = block_[at];
        const bool declares = statement.kind == Stmt::Kind::Declare;
        const bool assigns =
            statement.kind == Stmt::Kind::Expression && statement.value->kind == Expr::Kind::Assign;
        const SymbolId variable = declares  ? statement.symbol
                                  : assigns ? rootOf(statement.value->operands[0])
                                            : noSymbol;
        if (variable == noSymbol || program_[variable].isGlobal) return false;
        const Entity& entity = program_[variable];
        if (!entity.isPlain() && entity.qualifiers != "out" && entity.qualifiers != "inout") return false;
        if (!statement.value) return sinkDeclaration(at);
        if (assigns && !table_.isPure(statement.value->operands[0])) return false;
        if (isDeadAfter(variable, at)) return dropStore(at);
        if (declares && propagate(at)) return true;
        return (declares || statement.value->operands[0].isVariable(variable)) && !entity.isConst &&
               forward(at, variable);
    }

    Expr& storedValue(size_t at) {
        return block_[at].kind == Stmt::Kind::Declare ? *block_[at].value : block_[at].value->operands[1];
    }

    void refresh(size_t at) { effects_[at] = table_.of(block_[at]); }

    void erase(size_t at) {
        block_.erase(block_.begin() + static_cast<ptrdiff_t>(at));
        effects_.erase(effects_.begin() + static_cast<ptrdiff_t>(at));
    }

    size_t nextMention(SymbolId variable, size_t after) const {
        while (++after < block_.size() && !effects_[after].mentions(variable)) {
        }
        return after;
    }

    bool jumpsWithin(size_t begin, size_t end) const {
        return std::ranges::any_of(std::span(effects_).subspan(begin, end - begin), &Effects::jumps);
    }

    /// Whether nothing reads the value that the variable has after the statement `at`.
    bool isDeadAfter(SymbolId variable, size_t at) const {
        if (block_[at].kind == Stmt::Kind::Return) return !program_[variable].isOutput;
        const size_t next = nextMention(variable, at);
        if (next == block_.size()) return owned_.contains(variable);
        return overwrites(block_[next], variable) && countOf(*block_[next].value, variable) == 1 &&
               (owned_.contains(variable) || !jumpsWithin(at, next));
    }

    /// Leaves a declaration without its value, for `sinkDeclaration`.
    void removeStore(size_t at) {
        if (block_[at].kind != Stmt::Kind::Declare) return erase(at);
        block_[at].value.reset();
        program_[block_[at].symbol].isConst = false;
        refresh(at);
    }

    bool dropStore(size_t at) {
        const Stmt& statement = block_[at];
        if (table_.isPure(storedValue(at))) {
            removeStore(at);
            return true;
        }
        if (statement.kind == Stmt::Kind::Declare && nextMention(statement.symbol, at) < block_.size())
            return false;
        block_[at] = {Stmt::Kind::Expression, Expr(std::move(storedValue(at)))};
        refresh(at);
        return true;
    }

    bool sinkDeclaration(size_t at) {
        const SymbolId variable = block_[at].symbol;
        if (!isDeadAfter(variable, at) || program_[variable].type.isArray()) return false;
        if (const size_t first = nextMention(variable, at); first < block_.size())
            block_[first] = {Stmt::Kind::Declare, Expr(std::move(storedValue(first))), variable};
        erase(at);
        return true;
    }

    /// Writes a short value in place of all uses of a variable that keeps it.
    bool propagate(size_t at) {
        const SymbolId variable = block_[at].symbol;
        const Expr value = *block_[at].value;
        const Effects read = table_.of(value);
        if (!read.isPure() || contains(value, Expr::Kind::Call) || contains(value, Expr::Kind::BuiltIn))
            return false;
        std::vector<Use> uses;
        std::vector<size_t> users;
        bool isStale = false;
        for (size_t index = at + 1; index < block_.size(); ++index) {
            const Effects& effects = effects_[index];
            if (effects.mentions(variable)) {
                const Stmt& user = block_[index];
                const bool isSimple = user.kind == Stmt::Kind::Expression;
                if (isStale || effects.mayWrite(variable) ||
                    read.conflictsWith(isSimple ? table_.beforeStore(*user.value) : effects))
                    return false;
                listUses(block_[index], variable, {}, uses);
                users.push_back(index);
            }
            isStale = isStale || read.conflictsWith(effects);
        }
        if (!isWorthInlining(value, uses.size(), program_)) return false;
        for (const Use& use : uses) *use.node = value;
        for (const size_t index : users) refresh(index);
        erase(at);
        return true;
    }

    /// `x += y` as `x = x + y`.
    static Expr spelledOut(Expr store) {
        if (store.text.empty()) return store;
        return assignmentOf(store.operands[0], nodeOf(Expr::Kind::Binary, store.type, store.text,
                                                      store.operands[0], store.operands[1]));
    }

    /// Moves a value to its only use.
    bool forward(size_t at, SymbolId variable) {
        const size_t next = nextMention(variable, at);
        if (next == block_.size() || program_[variable].type.isArray() || isDeep(*block_[at].value))
            return false;
        Stmt& user = block_[next];
        const bool stores = user.kind == Stmt::Kind::Expression && user.value->kind == Expr::Kind::Assign &&
                            user.value->operands[0].isVariable(variable);
        if (!stores && (effects_[next].mayWrite(variable) || !isDeadAfter(variable, next))) return false;
        const bool skips = jumpsWithin(at, next);
        if (skips && !owned_.contains(variable)) return false;

        Expr store = stores ? spelledOut(*user.value) : Expr();
        std::vector<Use> uses;
        stores ? listUses(store.operands[1], variable, {.isInValue = true}, uses)
               : listUses(user, variable, {.isInValue = true}, uses);
        if (uses.size() != 1 || uses[0].isInLoop) return false;
        Expr value = block_[at].kind == Stmt::Kind::Declare
                         ? *block_[at].value
                         : std::move(spelledOut(*block_[at].value).operands[1]);
        const Effects moved = table_.of(value);
        if ((!moved.isPure() || moved.hasDerivative) && (skips || uses[0].isConditional)) return false;
        const Effects around = uses[0].isInValue ? table_.beforeStore(*user.value) : effects_[next];
        const auto conflicts = [&](const Effects& each) { return moved.conflictsWith(each); };
        if (around.mayWrite(variable) || conflicts(around) || (user.value && isDeep(*user.value)) ||
            std::ranges::any_of(std::span(effects_).subspan(at + 1, next - at - 1), conflicts))
            return false;
        *uses[0].node = std::move(value);
        if (stores) user.value = std::move(store);
        refresh(next);
        removeStore(at);
        return true;
    }

    Program& program_;
    const EffectTable& table_;
    Block& block_;
    std::vector<Effects> effects_;
    std::set<SymbolId> owned_;
};

bool declaresType(const Stmt& statement, const ValueType& type, const Program& program) {
    return statement.kind == Stmt::Kind::Declare && program[statement.symbol].type == type;
}

bool isFree(const Entity& entity) {
    return entity.isPlain() && !entity.isConst && !entity.type.isArray();
}

/// `candidates` are the variables in scope that nothing after the block reads.
void reuseIn(Block& block, std::vector<SymbolId> candidates, Program& program, const EffectTable& table) {
    std::vector<Effects> effects;
    for (const Stmt& each : block) effects.push_back(table.of(each));
    for (size_t at = 0; at < block.size(); ++at) {
        Stmt& statement = block[at];
        const auto isUsedFrom = [&](size_t first, SymbolId variable) {
            return std::ranges::any_of(std::span(effects).subspan(first),
                                       [&](const Effects& each) { return each.mentions(variable); });
        };
        if (statement.kind == Stmt::Kind::If || statement.isLoop()) {
            std::vector<SymbolId> finished = candidates;
            std::erase_if(finished,
                          [&](SymbolId each) { return isUsedFrom(statement.isLoop() ? at : at + 1, each); });
            if (statement.kind == Stmt::Kind::If) reuseIn(statement.other, finished, program, table);
            reuseIn(statement.body, finished, program, table);
        }
        if (statement.kind != Stmt::Kind::Declare || !isFree(program[statement.symbol])) continue;
        const SymbolId variable = statement.symbol;
        const ValueType& type = program[variable].type;
        const bool sharesDeclaration = at > 0 && declaresType(block[at - 1], type, program);
        SymbolId reused = noSymbol;
        for (const SymbolId each : candidates) {
            // One that the value is made from may give an `x *= y`.
            const bool isBetter =
                reused == noSymbol || effects[at].mentions(each) || !effects[at].mentions(reused);
            if (program[each].type == type && isBetter && !isUsedFrom(at + 1, each)) reused = each;
        }
        if (reused == noSymbol || !statement.value || (sharesDeclaration && !effects[at].mentions(reused))) {
            candidates.push_back(variable);
            continue;
        }
        statement = {Stmt::Kind::Expression,
                     assignmentOf(variableOf(program, reused), std::move(*statement.value))};
        for (size_t later = at + 1; later < block.size(); ++later) {
            if (!effects[later].mentions(variable)) continue;
            renameVariable(std::span(block).subspan(later, 1), variable, variableOf(program, reused));
            effects[later] = table.of(block[later]);
        }
    }
}

void groupIn(Block& block, const Program& program) {
    for (size_t at = 1; at < block.size(); ++at) {
        const SymbolId variable = block[at].symbol;
        if (block[at].kind != Stmt::Kind::Declare || !isFree(program[variable])) continue;
        const ValueType& type = program[variable].type;
        size_t earlier = at;
        while (earlier > 0 && !(declaresType(block[earlier - 1], type, program) &&
                                isFree(program[block[earlier - 1].symbol])))
            --earlier;
        size_t end = at;
        while (end < block.size() && declaresType(block[end], type, program)) ++end;
        // Each variable costs two characters more, and the type is saved once.
        if (earlier == 0 || earlier == at || 2 * (end - at) > typeName(type).size()) continue;
        std::optional<Expr> value = std::move(block[at].value);
        block.erase(block.begin() + static_cast<ptrdiff_t>(at));
        if (value)
            block.insert(
                block.begin() + static_cast<ptrdiff_t>(at),
                {Stmt::Kind::Expression, assignmentOf(variableOf(program, variable), std::move(*value))});
        block.insert(block.begin() + static_cast<ptrdiff_t>(earlier),
                     {.kind = Stmt::Kind::Declare, .symbol = variable});
    }
}

}  // namespace

bool inlineLocals(Program& program, const EffectTable& effects) {
    bool changed = false;
    const std::vector<SymbolId> none;
    eachStatement(program.globals, [&](Stmt& each) {
        if (each.kind == Stmt::Kind::Switch || (each.body.empty() && each.other.empty())) return;
        const bool isFunction = each.kind == Stmt::Kind::Function;
        changed =
            LocalInliner(program, effects, each.body, isFunction ? program[each.symbol].parts : none).run() ||
            changed;
        if (each.kind == Stmt::Kind::If)
            changed = LocalInliner(program, effects, each.other, none).run() || changed;
    });
    return changed;
}

void reuseVariables(Program& program, const EffectTable& effects) {
    for (Stmt& function : program.globals) {
        if (function.kind != Stmt::Kind::Function) continue;
        std::vector<SymbolId> parameters = program[function.symbol].parts;
        std::erase_if(parameters, [&](SymbolId each) { return !isFree(program[each]); });
        reuseIn(function.body, std::move(parameters), program, effects);
    }
}

void groupDeclarations(Program& program) {
    eachStatement(program.globals, [&](Stmt& each) {
        if (each.kind != Stmt::Kind::Switch) groupIn(each.body, program);
        if (each.kind == Stmt::Kind::If) groupIn(each.other, program);
    });
}

}  // namespace raytoy::glsl::minifier
