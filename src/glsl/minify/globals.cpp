#include <map>

#include <functional>
#include <utility>
#include "glsl/minify/printer.h"
#include "glsl/minify/rewrites.h"

namespace raytoy::glsl::minifier {
namespace {

/// Whether the value is the same whenever it is computed, by the look of it.
bool isConstantValue(const Expr& value, const Program& program) {
    bool isConstant = true;
    eachNode(value, [&](const Expr& node) {
        isConstant = isConstant && node.kind != Expr::Kind::Call &&
                     (node.kind != Expr::Kind::Variable || program[node.symbol].isConst);
    });
    return isConstant;
}

class GlobalSorter {
public:
    explicit GlobalSorter(Program& program)
        : program_(program),
          all_(std::exchange(program.globals, {})),
          needs_(all_.size()),
          states_(all_.size()) {
        for (size_t index = 0; index < all_.size(); ++index) {
            if (all_[index].symbol != noSymbol) indexOf_[all_[index].symbol] = index;
        }
        for (size_t index = 0; index < all_.size(); ++index) listNeeds(index);
    }

    void run() {
        for (size_t index = 0; index < all_.size(); ++index) {
            const Stmt& global = all_[index];
            const bool mayAct = global.value && (contains(*global.value, Expr::Kind::Call) ||
                                                 contains(*global.value, Expr::Kind::Assign));
            if (global.symbol == noSymbol || program_[global.symbol].isRoot || mayAct) markNeeded(index);
        }
        for (size_t index = 0; index < all_.size(); ++index) {
            if (all_[index].kind == Stmt::Kind::Function || states_[index] != State::Needed) continue;
            place(index);
            if (program_.globals.back().kind == Stmt::Kind::Declare) placeAlike(index);
        }
        for (size_t index = 0; index < all_.size(); ++index) place(index);
    }

private:
    enum class State { Unused, Needed, Placed };

    void listNeeds(size_t index) {
        const std::function<void(SymbolId)> need = [&](SymbolId symbol) {
            if (const auto found = indexOf_.find(symbol); found != indexOf_.end() && found->second != index)
                needs_[index].push_back(found->second);
        };
        const std::span<const Stmt> global(&all_[index], 1);
        eachStatement(global, [&](const Stmt& each) {
            if (each.symbol == noSymbol) return;
            need(program_[each.symbol].type.definition);
            for (const SymbolId part : program_[each.symbol].parts) need(program_[part].type.definition);
        });
        eachNodeIn(global, [&](const Expr& node) {
            if (node.symbol != noSymbol) need(node.symbol);
            if (node.type.definition != noSymbol) need(node.type.definition);
        });
    }

    void markNeeded(size_t index) {
        if (std::exchange(states_[index], State::Needed) == State::Needed) return;
        for (const size_t other : needs_[index]) markNeeded(other);
    }

    void place(size_t index) {
        if (states_[index] != State::Needed) return;
        states_[index] = State::Placed;
        for (const size_t other : needs_[index]) place(other);
        program_.globals.push_back(std::move(all_[index]));
    }

    /// Brings up the later variables that can share the declaration of the one just placed.
    void placeAlike(size_t first) {
        const Entity& model = program_[program_.globals.back().symbol];
        const auto isPlaced = [&](size_t other) { return states_[other] == State::Placed; };
        for (size_t index = first + 1; index < all_.size() && all_[index].kind != Stmt::Kind::Verbatim;
             ++index) {
            const Stmt& global = all_[index];
            if (states_[index] != State::Needed || global.kind != Stmt::Kind::Declare) continue;
            const Entity& entity = program_[global.symbol];
            if (entity.type == model.type && entity.qualifiers == model.qualifiers &&
                entity.isConst == model.isConst &&
                (!global.value || isConstantValue(*global.value, program_)) &&
                std::ranges::all_of(needs_[index], isPlaced))
                place(index);
        }
    }

    Program& program_;
    Block all_;
    std::map<SymbolId, size_t> indexOf_;
    std::vector<std::vector<size_t>> needs_;
    std::vector<State> states_;
};

/// The variable that a statement does nothing but store into; `noSymbol` for any other statement.
SymbolId storedBy(const Stmt& statement, const EffectTable& effects) {
    if (statement.kind != Stmt::Kind::Expression) return noSymbol;
    const Expr& store = *statement.value;
    const bool stores = store.kind == Expr::Kind::Assign || store.text == "++" || store.text == "--";
    return stores && effects.isPure(store.operands[0]) ? rootOf(store.operands[0]) : noSymbol;
}

}  // namespace

void orderGlobals(Program& program) {
    GlobalSorter(program).run();
}

void dropConst(Program& program) {
    std::map<SymbolId, const Expr*> values;
    eachStatement(program.globals, [&](const Stmt& each) {
        if (each.kind == Stmt::Kind::Declare && each.value) values[each.symbol] = &*each.value;
    });
    std::vector<bool> needed(program.entities.size());
    const std::function<void(const Expr&)> need = [&](const Expr& constant) {
        eachNode(constant, [&](const Expr& node) {
            if (node.kind != Expr::Kind::Variable || !program[node.symbol].isConst ||
                needed[static_cast<size_t>(node.symbol)])
                return;
            needed[static_cast<size_t>(node.symbol)] = true;
            if (values.contains(node.symbol)) need(*values.at(node.symbol));
        });
    };
    eachStatement(program.globals, [&](const Stmt& each) {
        const bool declares = each.kind == Stmt::Kind::Declare;
        // A driver may copy an array that is not constant for each pixel.
        if (declares && (program[each.symbol].type.isArray() || program[each.symbol].isRoot))
            need(variableOf(program, each.symbol));
        if (each.value && (each.kind == Stmt::Kind::Case || (declares && program[each.symbol].isGlobal)))
            need(*each.value);
        if (each.kind != Stmt::Kind::For || !program.restrictsLoops()) return;
        eachNodeIn(each.other, need);
        if (each.value) need(*each.value);
        if (each.step) need(*each.step);
    });
    eachNodeIn(program.globals, [&](const Expr& node) {
        const bool takesConstant = node.kind == Expr::Kind::BuiltIn &&
                                   (node.text.ends_with("Offset") || node.text == "textureGather");
        const bool indexesByConstant =
            node.kind == Expr::Kind::Index &&
            (program.restrictsLoops() || node.type.kind == ValueType::Kind::Opaque);
        if (takesConstant || indexesByConstant) need(node);
    });
    for (size_t index = 0; index < needed.size(); ++index) program.entities[index].isConst = needed[index];
}

bool isWorthInlining(const Expr& value, size_t uses, const Program& program) {
    if (value.type.isArray() || isDeep(value)) return false;
    const size_t length = lengthOf(value, program);
    const size_t brackets = precedenceOf(value) < precedenceOf("*") ? 2 : 0;
    return uses * (length + brackets - 1) <= length + 5;
}

bool inlineConstantGlobals(Program& program, const EffectTable& effects) {
    std::vector<size_t> uses(program.entities.size());
    eachNodeIn(program.globals, [&](const Expr& node) {
        if (node.kind == Expr::Kind::Variable) ++uses[static_cast<size_t>(node.symbol)];
    });
    std::vector<bool> isWritten(uses.size());
    for (const Stmt& global : program.globals) {
        for (const SymbolId written :
             global.value ? effects.of(*global.value).writes : effects.of(global).writes) {
            if (written != noSymbol && written != global.symbol)
                isWritten[static_cast<size_t>(written)] = true;
        }
    }
    std::map<SymbolId, Expr> values;
    for (const Stmt& global : program.globals) {
        if (global.kind != Stmt::Kind::Declare || !global.value || !program[global.symbol].isPlain())
            continue;
        const Effects read = effects.of(*global.value);
        // One that uses another waits for the next round, when its true length is known.
        const auto changes = [&](SymbolId each) {
            return isWritten[static_cast<size_t>(each)] || values.contains(each);
        };
        if (!changes(global.symbol) && read.isPure() && !read.hasDerivative &&
            !contains(*global.value, Expr::Kind::Call) && std::ranges::none_of(read.reads, changes) &&
            isWorthInlining(*global.value, uses[static_cast<size_t>(global.symbol)], program))
            values[global.symbol] = *global.value;
    }
    eachNodeIn(program.globals, [&](Expr& node) {
        if (node.kind == Expr::Kind::Variable && values.contains(node.symbol)) node = values.at(node.symbol);
    });
    return !values.empty();
}

bool dropUnreadVariables(Program& program, const EffectTable& effects) {
    std::vector<int> reads(program.entities.size());
    eachNodeIn(program.globals, [&](const Expr& node) {
        if (node.kind == Expr::Kind::Variable) ++reads[static_cast<size_t>(node.symbol)];
    });
    eachStatement(program.globals, [&](const Stmt& each) {
        if (const SymbolId stored = storedBy(each, effects); stored != noSymbol)
            --reads[static_cast<size_t>(stored)];
    });
    bool changed = false;
    eachStatement(program.globals, [&](Stmt& each) {
        const SymbolId stored = storedBy(each, effects);
        if (stored == noSymbol || reads[static_cast<size_t>(stored)] > 0 || !program[stored].isPlain())
            return;
        if (each.value->kind == Expr::Kind::Assign) {
            replaceWithOperand(*each.value, 1);
        } else {
            each.value = literalOf(Scalar::Int, 0);
        }
        changed = true;
    });
    return changed;
}

}  // namespace raytoy::glsl::minifier
