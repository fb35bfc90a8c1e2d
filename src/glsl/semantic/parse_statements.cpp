#include <fmt/format.h>

#include <utility>

#include "glsl/semantic/parser.h"

namespace raytoy::glsl {

void Parser::parseStatements() {
    // The next function ends a body whose closing brace is missing.
    while (!atEnd() && !peek().is("}") && !startsFunctionDefinition()) {
        const size_t before = at_;
        parseStatement();
        if (at_ > before) continue;
        report({at_, at_ + 1}, fmt::format("unexpected '{}'", peek().text));
        ++at_;
    }
}

void Parser::parseStatement() {
    const Nesting nesting(*this);
    if (nesting.isTooDeep() || accept(";")) return;
    if (accept("{")) {
        openScope();
        parseStatements();
        expect("}");
        closeScope();
    } else if (peek().is("if")) {
        // A chain of `else if` is a loop here, as generated code has very long ones.
        while (accept("if")) {
            parseCondition(true);
            parseScopedStatement();
            if (!accept("else")) break;
            if (peek().is("if")) continue;
            parseScopedStatement();
            break;
        }
    } else if (peek().is("while") || (peek().is("switch") && peek(1).is("("))) {
        openScope();
        parseCondition(tokens_[at_++].is("while"));
        parseStatement();
        closeScope();
    } else if (accept("do")) {
        parseScopedStatement();
        if (expect("while")) parseCondition(true);
        expect(";");
    } else if (accept("for")) {
        parseFor();
    } else if (accept("return")) {
        parseReturn();
    } else if (accept("break") || accept("continue") || accept("discard")) {
        expect(";");
    } else if (lookUp(peek().text) == noSymbol && (accept("case") || accept("default"))) {
        if (tokens_[at_ - 1].is("case")) parseConstant();
        expect(":");
    } else if (startsDeclaration()) {
        parseDeclaration(SymbolKind::Variable);
    } else {
        parseExpressionStatement();
    }
}

void Parser::parseScopedStatement() {
    openScope();
    const size_t before = at_;
    if (!startsFunctionDefinition()) parseStatement();
    if (at_ == before) reportExpected("a statement");
    closeScope();
}

void Parser::parseExpressionStatement() {
    const size_t begin = at_;
    do {
        for (const Outcome& outcome : parseAssignment().changes) addOutcome(outcome);
    } while (accept(","));
    if (at_ > begin) expect(";");
}

void Parser::parseCondition(bool mustBeBool) {
    if (!expect("(")) return;
    if (typeNamed(peek()) && isName(peek(1)) && peek(2).is("=") && !scopes_.empty()) {
        Symbol declared{.type = parseTypeSpecifier(), .token = at_};
        at_ += 2;
        parseInitializer(declared);
        declare(declared.token, SymbolKind::Variable, declared.type);
    } else {
        const Operand condition = parseExpression();
        if (mustBeBool) requireConversion(condition, ValueType::of({Scalar::Bool}));
        addOutcome({condition.range, {}, condition.type});
    }
    expect(")");
}

void Parser::parseFor() {
    openScope();
    if (expect("(")) {
        const bool outer = std::exchange(recordsOutcomes_, false);
        if (startsDeclaration()) {
            parseDeclaration(SymbolKind::Variable);
        } else if (!accept(";")) {
            parseExpressionStatement();
        }
        if (!peek().is(";")) parseExpression();
        if (expect(";") && !peek().is(")")) parseExpression();
        expect(")");
        recordsOutcomes_ = outer;
    }
    parseScopedStatement();
    closeScope();
}

void Parser::parseReturn() {
    if (accept(";")) return;
    const Operand value = parseExpression();
    requireConversion(value, returnType_);
    addOutcome({value.range, {}, value.type});
    expect(";");
}

void Parser::addOutcome(const Outcome& outcome) {
    if (recordsOutcomes_ && !needsConstant_ && !outcome.expression.empty())
        analysis_.outcomes.push_back(outcome);
}

}  // namespace raytoy::glsl
