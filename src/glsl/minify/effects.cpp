#include "glsl/minify/effects.h"

namespace raytoy::glsl::minifier {
namespace {

Effects sorted(Effects effects) {
    for (std::vector<SymbolId>* symbols : {&effects.reads, &effects.writes}) {
        std::sort(symbols->begin(), symbols->end());
        symbols->erase(std::unique(symbols->begin(), symbols->end()), symbols->end());
    }
    return effects;
}

void addBuiltIn(const Expr& call, Effects& effects) {
    const std::string_view name = call.text;
    effects.isImpure = effects.isImpure || (name.starts_with("image") && name != "imageSize") ||
                       name.starts_with("atomic") || name.find("arrier") != name.npos;
    const bool picksLevel =
        name.starts_with("texture") && name != "textureSize" &&
        (name == "textureQueryLod" || (name.find("Lod") == name.npos && name.find("Grad") == name.npos));
    effects.hasDerivative = effects.hasDerivative || picksLevel || name.starts_with("dFd") ||
                            name.starts_with("fwidth") || name.starts_with("shadow");
    for (size_t index = 0; index < call.operands.size(); ++index) {
        if ((call.outputs >> index & 1) != 0) effects.writes.push_back(rootOf(call.operands[index]));
    }
}

}  // namespace

bool Effects::conflictsWith(const Effects& other) const {
    const auto changes = [](const Effects& writer, const Effects& user) {
        return std::ranges::any_of(writer.writes, [&](SymbolId each) { return user.mentions(each); }) ||
               (writer.isImpure && (user.isImpure || user.hasDerivative));
    };
    return changes(*this, other) || changes(other, *this);
}

EffectTable::EffectTable(const Program& program) : program_(program), functions_(program.entities.size()) {
    for (const Stmt& global : program.globals) {
        if (global.kind != Stmt::Kind::Function) continue;
        Effects effects = of(global);
        const auto isLocal = [&](SymbolId each) { return each == noSymbol || !program[each].isGlobal; };
        std::erase_if(effects.reads, isLocal);
        std::erase_if(effects.writes, isLocal);
        functions_[static_cast<size_t>(global.symbol)] = std::move(effects);
    }
}

Effects EffectTable::of(const Expr& expr) const {
    Effects effects;
    add(expr, effects);
    return sorted(std::move(effects));
}

Effects EffectTable::of(const Stmt& statement) const {
    Effects effects;
    add(statement, effects);
    return sorted(std::move(effects));
}

Effects EffectTable::beforeStore(const Expr& expr) const {
    if (expr.kind != Expr::Kind::Assign) return of(expr);
    Effects effects;
    if (!expr.text.empty() || expr.operands[0].kind != Expr::Kind::Variable) add(expr.operands[0], effects);
    add(expr.operands[1], effects);
    return sorted(std::move(effects));
}

void EffectTable::add(const Expr& expr, Effects& effects) const {
    for (const Expr& operand : expr.operands) add(operand, effects);
    if (expr.kind == Expr::Kind::Variable) {
        effects.reads.push_back(expr.symbol);
        effects.isImpure = effects.isImpure || program_[expr.symbol].isShared;
    } else if (expr.kind == Expr::Kind::Assign || expr.text == "++" || expr.text == "--") {
        effects.writes.push_back(rootOf(expr.operands[0]));
    } else if (expr.kind == Expr::Kind::BuiltIn) {
        addBuiltIn(expr, effects);
    } else if (expr.kind == Expr::Kind::Call) {
        const Effects& called = ofFunction(expr.symbol);
        effects.reads.insert(effects.reads.end(), called.reads.begin(), called.reads.end());
        effects.writes.insert(effects.writes.end(), called.writes.begin(), called.writes.end());
        effects.isImpure = effects.isImpure || called.isImpure;
        effects.hasDerivative = effects.hasDerivative || called.hasDerivative;
        const std::vector<SymbolId>& parameters = program_[expr.symbol].parts;
        for (size_t index = 0; index < parameters.size(); ++index) {
            if (program_[parameters[index]].isOutput) effects.writes.push_back(rootOf(expr.operands[index]));
        }
    }
}

void EffectTable::add(const Stmt& statement, Effects& effects) const {
    eachStatement(std::span(&statement, 1), [&](const Stmt& each) {
        if (each.value) add(*each.value, effects);
        if (each.step) add(*each.step, effects);
        if (each.kind == Stmt::Kind::Declare) effects.writes.push_back(each.symbol);
        effects.jumps = effects.jumps || each.leavesBlock();
        effects.isImpure = effects.isImpure || (each.kind == Stmt::Kind::Jump && each.text == "discard");
    });
}

}  // namespace raytoy::glsl::minifier
