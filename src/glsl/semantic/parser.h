#pragma once

#include <span>

#include "glsl/semantic/analysis.h"

namespace raytoy::glsl {

/// The recursive descent that fills an Analysis. Its parts are in parser.cpp and the parse_*.cpp files. A
/// rule that finds something missing reports it and returns, and leaves the unexpected token to the rules
/// outside.
class Parser {
public:
    Parser(Analysis& analysis, Version version) : analysis_(analysis), version_(version) {}

    /// The globals of one call stay declared in the next.
    void parseGlobals(const Tokens& tokens);
    void parseBody(const Tokens& tokens);

private:
    struct Operand {
        Range range;
        ValueType type;
        std::optional<double> value;
        /// The variable that it is, or is a part of.
        SymbolId variable = noSymbol;
        /// What it changes, for an assignment, an increment or a call with `out` parameters.
        std::vector<Outcome> changes;
    };

    /// Counts the rules that are open, so that no text overflows the stack.
    class Nesting {
    public:
        explicit Nesting(Parser& parser) : depth_(++parser.depth_) {}
        ~Nesting() { --depth_; }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        bool isTooDeep() const;

    private:
        int& depth_;
    };

    // parser.cpp
    const Token& peek(size_t ahead = 0) const;
    bool atEnd() const { return at_ >= tokens_.size(); }
    bool accept(std::string_view text);
    bool expect(std::string_view text);
    void report(Range range, std::string message, std::string advice = {});
    void reportExpected(std::string_view what);
    void reportUndeclared(size_t name);
    void requireConversion(const Operand& value, const ValueType& wanted);
    /// Returns whether the value can be converted.
    bool noteConversion(const Operand& value, const ValueType& wanted);
    Symbol& symbol(SymbolId id) { return analysis_.symbols[static_cast<size_t>(id)]; }
    SymbolId declare(size_t name, SymbolKind kind, const ValueType& type);
    void mention(size_t name, SymbolId id);
    SymbolId lookUp(std::string_view name) const;
    void openScope();
    void closeScope();
    std::optional<ValueType> typeNamed(const Token& word) const;
    /// Whether the token can be the name of a variable, a function or a member.
    bool isName(const Token& word) const;

    // parse_declarations.cpp
    bool startsQualifier() const;
    bool startsDeclaration() const;
    bool startsFunctionDefinition() const;
    void parseDeclaration(SymbolKind kind);
    std::string_view parseQualifiers();
    ValueType parseTypeSpecifier();
    ValueType parseArraySuffixes(const ValueType& element);
    ValueType parseStruct(size_t name, size_t begin);
    void parseBlock(size_t begin, std::string_view storage);
    void parseDeclarators(size_t begin, SymbolKind kind, std::string_view storage, const ValueType& type);
    void parseInitializer(Symbol& declared);
    int parseInitializerList();
    void parseFunction(size_t begin, const ValueType& result);
    std::vector<Parameter> parseParameters();
    SymbolId prototypeOf(SymbolId function) const;

    // parse_statements.cpp
    void parseStatements();
    void parseStatement();
    void parseScopedStatement();
    void parseExpressionStatement();
    void parseCondition(bool mustBeBool);
    void parseFor();
    void parseReturn();
    void addOutcome(const Outcome& outcome);

    // parse_expressions.cpp
    Operand record(size_t begin, const ValueType& type, std::optional<double> value = {});
    void markWritten(const Operand& operand);
    Operand parseExpression();
    Operand parseConstant();
    Operand parseAssignment();
    Operand parseConditional();
    Operand parseBinary(int lowestPrecedence);
    ValueType resultOf(size_t symbol, std::string_view operation, const Operand& left, const Operand& right);
    Operand parseUnary();
    Operand parsePostfix();
    Operand parseMember(const Operand& whole);
    Operand parsePrimary();
    Operand parseLiteral();

    // parse_calls.cpp
    std::vector<Operand> parseArguments();
    Operand parseConstructor(const ValueType& named);
    Operand parseCall();

    Analysis& analysis_;
    Version version_;
    std::span<const Token> tokens_;
    size_t at_ = 0;
    int depth_ = 0;
    /// For each name, the symbols in scope, innermost last.
    std::unordered_map<std::string_view, std::vector<SymbolId>> names_;
    std::vector<std::vector<SymbolId>> scopes_;
    /// The function or struct that is being read.
    SymbolId parent_ = noSymbol;
    ValueType returnType_;
    bool needsConstant_ = false;
    /// False in the header of a `for`, where the loop guard has to recognise the counter.
    bool recordsOutcomes_ = true;
};

}  // namespace raytoy::glsl
