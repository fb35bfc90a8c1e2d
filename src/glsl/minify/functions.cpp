#include <map>

#include <utility>
#include "glsl/minify/printer.h"
#include "glsl/minify/rewrites.h"

namespace raytoy::glsl::minifier {
namespace {

/// By function. The calls inside a call's arguments come before it.
std::map<SymbolId, std::vector<Expr*>> callsIn(Program& program) {
    std::map<SymbolId, std::vector<Expr*>> calls;
    eachNodeIn(program.globals, [&](Expr& node) {
        if (node.kind == Expr::Kind::Call) calls[node.symbol].push_back(&node);
    });
    return calls;
}

class FunctionInliner {
public:
    FunctionInliner(Program& program, const EffectTable& effects) : program_(program), effects_(effects) {
        for (const auto& [function, calls] : callsIn(program)) counts_[function] = calls.size();
    }

    /// A function comes after those that it calls, so each is complete before it is inlined itself.
    bool run(bool wholeBodies) {
        for (Stmt& function : program_.globals) {
            if (function.kind != Stmt::Kind::Function) continue;
            eachNodeIn(function.body, [&](Expr& node) {
                if (node.kind == Expr::Kind::Call && functions_.contains(node.symbol)) inlineExpression(node);
            });
            eachStatement(std::span(&function, 1), [&](Stmt& each) {
                if (wholeBodies && each.kind != Stmt::Kind::Switch) inlineBodies(each.body);
                if (wholeBodies && each.kind == Stmt::Kind::If) inlineBodies(each.other);
            });
            if (program_[function.symbol].isPlain()) functions_[function.symbol] = &function;
        }
        return changed_;
    }

private:
    void inlineExpression(Expr& call) {
        const Block& body = functions_.at(call.symbol)->body;
        if (body.size() != 1 || body[0].kind != Stmt::Kind::Return || !body[0].value || isDeep(call) ||
            isDeep(*body[0].value))
            return;
        Expr result = *body[0].value;
        const Effects inside = effects_.of(result);
        const std::vector<SymbolId>& parameters = program_[call.symbol].parts;
        size_t headerLength = 12 + typeName(call.type).size();
        for (size_t index = 0; index < parameters.size(); ++index) {
            const Effects argument = effects_.of(call.operands[index]);
            const bool mayBeSkipped =
                contains(result, Expr::Kind::Conditional) || call.type.shape.scalar == Scalar::Bool;
            const bool isCostly =
                contains(call.operands[index], Expr::Kind::Call) || call.operands[index].type.isArray();
            if (!program_[parameters[index]].isPlain() || inside.mayWrite(parameters[index]) ||
                !argument.isPure() || argument.conflictsWith(inside) ||
                (argument.hasDerivative && mayBeSkipped) ||
                (isCostly && countOf(result, parameters[index]) > 1))
                return;
            headerLength += typeName(call.operands[index].type).size() + 3;
        }
        const size_t saved = (headerLength + lengthOf(result, program_)) / counts_.at(call.symbol);
        const Expr original = result;
        eachNode(result, [&](Expr& node) {
            const auto parameter = std::ranges::find(parameters, node.symbol);
            if (node.kind == Expr::Kind::Variable && parameter != parameters.end())
                node = call.operands[static_cast<size_t>(parameter - parameters.begin())];
        });
        if (lengthOf(result, program_) > lengthOf(call, program_) + saved) return;
        // The calls inside it now exist twice, at least until the function is dropped.
        eachNode(original, [&](const Expr& node) {
            if (node.kind == Expr::Kind::Call) ++counts_[node.symbol];
        });
        call = std::move(result);
        changed_ = true;
    }

    /// The first call that is always evaluated, and whose function's body can stand before the statement.
    Expr* findCall(Expr& expr, const Expr& whole) {
        if (expr.kind == Expr::Kind::Call && canHoist(expr, whole)) return &expr;
        for (size_t index = 0; index < expr.operands.size() && !isConditionalOperand(expr, index); ++index) {
            if (Expr* call = findCall(expr.operands[index], whole)) return call;
        }
        return nullptr;
    }

    bool canHoist(Expr& call, const Expr& whole) {
        if (!functions_.contains(call.symbol) || counts_.at(call.symbol) != 1) return false;
        const Block& body = functions_.at(call.symbol)->body;
        const bool hasResult = call.type.kind != ValueType::Kind::Void;
        size_t returns = 0;
        eachStatement(body, [&](const Stmt& each) { returns += each.kind == Stmt::Kind::Return ? 1 : 0; });
        if (hasResult ? returns != 1 || body.back().kind != Stmt::Kind::Return || !body.back().value
                      : returns > 0 || &call != &whole)
            return false;
        const std::vector<SymbolId>& parameters = program_[call.symbol].parts;
        for (size_t index = 0; index < parameters.size(); ++index) {
            if (!canBind(call, index)) return false;
        }
        if (&call == &whole) return true;
        Expr taken = std::exchange(call, {});
        const bool conflicts = effects_.of(taken).conflictsWith(effects_.beforeStore(whole));
        call = std::move(taken);
        return !conflicts;
    }

    /// An output or a sampler cannot be copied, so the body will use the argument itself.
    bool isBoundByName(SymbolId parameter) const {
        return program_[parameter].isOutput || program_[parameter].type.kind == ValueType::Kind::Opaque;
    }

    bool canBind(const Expr& call, size_t index) const {
        const SymbolId id = program_[call.symbol].parts[index];
        const Entity& parameter = program_[id];
        const Expr& argument = call.operands[index];
        if (!isBoundByName(id)) return !parameter.type.isArray();
        if (argument.kind != Expr::Kind::Variable || argument.type != parameter.type) return false;
        if (!parameter.isOutput) return true;
        for (size_t other = 0; other < call.operands.size(); ++other) {
            const bool isWritten = program_[program_[call.symbol].parts[other]].isOutput ||
                                   !effects_.isPure(call.operands[other]);
            if (other != index && isWritten && effects_.of(call.operands[other]).mentions(argument.symbol))
                return false;
        }
        if (effects_.ofFunction(call.symbol).mentions(argument.symbol)) return false;
        // An `out` parameter does not start with the argument's value, which must therefore not show.
        for (const Stmt& each :
             parameter.qualifiers == "inout" ? Block() : functions_.at(call.symbol)->body) {
            if (!effects_.of(each).mentions(id)) continue;
            return each.kind == Stmt::Kind::Expression && each.value->is(Expr::Kind::Assign, "") &&
                   each.value->operands[0].isVariable(id) && countOf(*each.value, id) == 1;
        }
        return parameter.qualifiers == "inout";
    }

    void inlineBodies(Block& block) {
        using enum Stmt::Kind;
        for (size_t at = 0; at < block.size(); ++at) {
            Stmt& statement = block[at];
            const bool runsOnce = statement.kind == Expression || statement.kind == Declare ||
                                  statement.kind == Return || statement.kind == If;
            Expr* call = runsOnce && statement.value ? findCall(*statement.value, *statement.value) : nullptr;
            if (!call) continue;
            Block body = std::exchange(functions_.at(call->symbol)->body, {});
            const std::vector<SymbolId> parameters = program_[call->symbol].parts;
            Block start;
            for (size_t index = 0; index < parameters.size(); ++index) {
                if (!isBoundByName(parameters[index])) {
                    program_[parameters[index]].kind = SymbolKind::Variable;
                    start.push_back({Declare, std::move(call->operands[index]), parameters[index]});
                    continue;
                }
                eachNodeIn(body, [&](Expr& node) {
                    if (node.isVariable(parameters[index])) node = call->operands[index];
                });
            }
            const bool hasResult = call->type.kind != ValueType::Kind::Void;
            *call = hasResult ? std::move(*body.back().value) : literalOf(Scalar::Int, 0);
            std::move(body.begin(), body.end() - (hasResult ? 1 : 0), std::back_inserter(start));
            block.insert(block.begin() + static_cast<ptrdiff_t>(at), std::make_move_iterator(start.begin()),
                         std::make_move_iterator(start.end()));
            at += start.size();
            changed_ = true;
        }
    }

    Program& program_;
    const EffectTable& effects_;
    std::map<SymbolId, size_t> counts_;
    /// Those that may be inlined, as far as they have been passed.
    std::map<SymbolId, Stmt*> functions_;
    bool changed_ = false;
};

bool isSameEverywhere(const Expr& value, const Program& program) {
    bool isSame = !value.type.isArray();
    eachNode(value, [&](const Expr& node) {
        const bool isFixed = node.kind != Expr::Kind::Variable ||
                             program[node.symbol].qualifiers == "uniform" ||
                             (program[node.symbol].isGlobal && program[node.symbol].isConst);
        isSame = isSame && isFixed && node.kind != Expr::Kind::Call && node.kind != Expr::Kind::BuiltIn;
    });
    return isSame;
}

bool dropParameter(Stmt& function, size_t index, const std::vector<Expr*>& calls, Program& program,
                   const EffectTable& effects) {
    std::vector<SymbolId>& parameters = program[function.symbol].parts;
    const SymbolId parameter = parameters[index];
    if (!program[parameter].isPlain()) return false;
    const Expr first = calls[0]->operands[index];
    const bool isUsed = effects.of(function).mentions(parameter);
    const auto canGo = [&](const Expr* call) {
        return isUsed ? call->operands[index] == first
                      : effects.isPure(call->operands[index]) &&
                            !contains(call->operands[index], Expr::Kind::Call);
    };
    if ((isUsed && !isSameEverywhere(first, program)) || !std::ranges::all_of(calls, canGo)) return false;
    if (isUsed && first.type.kind == ValueType::Kind::Opaque) {
        eachNodeIn(function.body, [&](Expr& node) {
            if (node.isVariable(parameter)) node = first;
        });
    } else if (isUsed) {
        function.body.insert(function.body.begin(), {Stmt::Kind::Declare, first, parameter});
    }
    for (Expr* call : calls) call->operands.erase(call->operands.begin() + static_cast<ptrdiff_t>(index));
    parameters.erase(parameters.begin() + static_cast<ptrdiff_t>(index));
    return true;
}

}  // namespace

bool inlineFunctions(Program& program, const EffectTable& effects, bool wholeBodies) {
    return FunctionInliner(program, effects).run(wholeBodies);
}

bool dropParameters(Program& program, const EffectTable& effects) {
    bool changed = false;
    std::map<SymbolId, std::vector<Expr*>> calls = callsIn(program);
    for (Stmt& function : program.globals) {
        if (function.kind != Stmt::Kind::Function || !program[function.symbol].isPlain() ||
            !calls.contains(function.symbol))
            continue;
        for (size_t index = program[function.symbol].parts.size(); index-- > 0;) {
            if (!dropParameter(function, index, calls.at(function.symbol), program, effects)) continue;
            // The arguments have moved.
            calls = callsIn(program);
            changed = true;
        }
    }
    return changed;
}

}  // namespace raytoy::glsl::minifier
