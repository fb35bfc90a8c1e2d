#include "glsl/minify/tree_reader.h"

#include <cmath>
#include <map>

#include "glsl/minify/printer.h"
#include "glsl/semantic/keywords.h"

namespace raytoy::glsl::minifier {
namespace {

struct Unsupported {};

/// The rewrites recurse over the tree.
constexpr int deepestTree = 400;

void requireKnown(const ValueType& type) {
    const auto lengths = std::span(type.lengths).first(type.dimensions);
    if (!type.isKnown() || type.isDouble || std::ranges::count(lengths, 0) > 0) throw Unsupported();
}

/// Builds the expressions from those of the analysis, which lists each after its operands.
class ExpressionReader {
public:
    struct Read {
        Range range;
        Expr expr;
        int depth = 0;
    };

    ExpressionReader(const Code& code, const Analysis& analysis, const std::vector<SymbolId>& symbols)
        : code_(code), analysis_(analysis), symbols_(symbols) {
        for (const Conversion& each : analysis.conversions)
            conversions_[{each.range.begin, each.range.end}] = each.type;
        for (const Call& call : analysis.calls) overloads_[call.name] = &call.overload;
    }

    /// The outermost expressions, by their first token.
    std::map<size_t, Read> run() {
        std::vector<Read> open;
        for (const Expression& each : analysis_.expressions) {
            requireKnown(each.type);
            auto first = open.end();
            while (first != open.begin() && std::prev(first)->range.begin >= each.range.begin) --first;
            Read read{each.range, nodeFor(each, {first, open.end()})};
            for (auto inner = first; inner != open.end(); ++inner)
                read.depth = std::max(read.depth, inner->depth + 1);
            if (read.depth > deepestTree) throw Unsupported();
            if (const auto wanted = conversions_.find({each.range.begin, each.range.end});
                wanted != conversions_.end())
                read.expr = nodeOf(Expr::Kind::Construct, wanted->second, "", std::move(read.expr));
            open.erase(first, open.end());
            open.push_back(std::move(read));
        }
        std::map<size_t, Read> outermost;
        for (Read& read : open) outermost.emplace(read.range.begin, std::move(read));
        return outermost;
    }

private:
    Expr nodeFor(const Expression& whole, std::span<Read> parts) const {
        const size_t begin = whole.range.begin;
        const Token& first = code_.tokens[begin];
        if (whole.range.size() == 1) return leafFor(whole);
        Expr node{.type = whole.type};
        for (Read& part : parts) {
            const bool isLength = code_.has(part.range.begin - 1, "[") && parts[0].range.begin != begin;
            if (!isLength) node.operands.push_back(std::move(part.expr));
        }
        if (!parts.empty() && parts[0].range.begin == begin)
            return continued(std::move(node), parts[0].range.end);
        if (first.is("(") || first.is("+")) return std::move(node.operands.at(0));
        node.symbol = symbols_[begin];
        if (!first.isWord()) {
            node.kind = Expr::Kind::Prefix;
            node.text = first.text;
        } else if (!overloads_.contains(begin)) {
            node.kind = Expr::Kind::Construct;
            node.symbol = noSymbol;
        } else if (node.symbol != noSymbol) {
            node.kind = Expr::Kind::Call;
        } else {
            node.kind = Expr::Kind::BuiltIn;
            node.text = first.text;
            const std::vector<Parameter>& parameters = overloads_.at(begin)->parameters;
            for (size_t index = 0; index < parameters.size(); ++index)
                node.outputs |= parameters[index].direction.empty() ? 0 : 1U << index;
        }
        return node;
    }

    Expr leafFor(const Expression& whole) const {
        const Token& token = code_.tokens[whole.range.begin];
        if (const SymbolId symbol = symbols_[whole.range.begin]; symbol != noSymbol)
            return {.kind = Expr::Kind::Variable, .type = whole.type, .symbol = symbol};
        if (token.isWord()) return literalOf(Scalar::Bool, token.is("true") ? 1 : 0);
        const std::optional<double> value = numberValue(token);
        if (!value || *value > std::numeric_limits<float>::max()) throw Unsupported();
        const Scalar scalar = whole.type.shape.scalar;
        return literalOf(scalar, scalar == Scalar::Float ? static_cast<float>(*value) : *value);
    }

    /// Completes an expression that starts with its first operand, which ends before `next`.
    Expr continued(Expr node, size_t next) const {
        using enum Expr::Kind;
        const Token& token = code_.tokens[next];
        if (token.is(".")) return memberFor(std::move(node), next + 1);
        node.kind = token.is("[")               ? Index
                    : token.is("?")             ? Conditional
                    : token.is(",")             ? Comma
                    : node.operands.size() == 1 ? Postfix
                    : isAssignment(token)       ? Assign
                                                : Binary;
        if (node.kind == Postfix || node.kind == Binary) node.text = token.text;
        if (node.kind == Assign) node.text = token.text.substr(0, token.text.size() - 1);
        return node;
    }

    Expr memberFor(Expr node, size_t name) const {
        const ValueType& whole = node.operands[0].type;
        if (code_.has(name + 1, "(")) return literalOf(Scalar::Int, whole.length());
        node.symbol = symbols_[name];
        node.kind = node.symbol == noSymbol ? Expr::Kind::Swizzle : Expr::Kind::Member;
        for (const char letter : node.symbol == noSymbol ? code_.tokens[name].text : "")
            node.text += swizzleSets[0][std::string_view("xyzwrgbastpq").find(letter) % 4];
        return node;
    }

    const Code& code_;
    const Analysis& analysis_;
    const std::vector<SymbolId>& symbols_;
    std::map<std::pair<size_t, size_t>, ValueType> conversions_;
    std::map<size_t, const Overload*> overloads_;
};

/// Reads declarations and statements, which the analysis has found free of mistakes.
class StatementReader {
public:
    StatementReader(const Code& code, const Analysis& analysis, Program& program)
        : code_(code),
          program_(program),
          symbols_(analysis.symbolsByToken(code.tokens.size())),
          expressions_(ExpressionReader(code, analysis, symbols_).run()) {
        for (size_t index = 0; index < code.tokens.size() && code.version.es; ++index) {
            const bool lowers = code.has(index, "precision") && !code.has(index + 1, "highp");
            keepsPrecision_ = keepsPrecision_ || (lowers && code.has(index + 2, "float"));
        }
    }

    void run() {
        while (at_ < code_.tokens.size()) readStatement(program_.globals);
    }

private:
    bool accept(std::string_view text) { return code_.has(at_, text) && ++at_ > 0; }

    void expect(std::string_view text) {
        if (!accept(text)) throw Unsupported();
    }

    const Token& peek() const { return at_ < code_.tokens.size() ? code_.tokens[at_] : throw Unsupported(); }

    void skipBrackets(std::string_view open, std::string_view close) {
        for (int depth = 0; depth > 0 || code_.has(at_, open); ++at_)
            depth += peek().is(open) ? 1 : peek().is(close) ? -1 : 0;
    }

    Expr takeExpression() {
        const auto found = expressions_.find(at_);
        if (found == expressions_.end()) throw Unsupported();
        at_ = found->second.range.end;
        return std::move(found->second.expr);
    }

    std::optional<Expr> takeExpressionBefore(std::string_view end) {
        if (accept(end)) return std::nullopt;
        Expr expr = takeExpression();
        expect(end);
        return expr;
    }

    SymbolId takeName() {
        if (!peek().isWord() || symbols_[at_] == noSymbol) throw Unsupported();
        const SymbolId symbol = symbols_[at_++];
        requireKnown(program_[symbol].type);
        skipBrackets("[", "]");
        return symbol;
    }

    /// What is kept as text keeps the names in it too.
    std::string keptText(Range range) {
        const auto tokens = std::span(code_.tokens).subspan(range.begin, range.size());
        const bool isBuffer = std::ranges::count(tokens, "buffer", &Token::text) > 0;
        for (size_t index = range.begin; index < range.end; ++index) {
            if (symbols_[index] == noSymbol) continue;
            Entity& entity = program_[symbols_[index]];
            entity.keepsName = entity.isRoot = true;
            entity.isShared = entity.isShared || isBuffer;
        }
        return compactText(tokens);
    }

    Block readBody() {
        Block block;
        readStatement(block);
        return block;
    }

    void readStatement(Block& block, bool inSwitch = false) {
        if (++depth_ > deepestTree) throw Unsupported();
        if (accept("{")) {
            Block& inner = inSwitch ? block.emplace_back(Stmt{Stmt::Kind::Scope}).body : block;
            while (!accept("}")) readStatement(inner);
        } else if (expressions_.contains(at_)) {
            do {
                block.push_back({Stmt::Kind::Expression, takeExpression()});
            } while (accept(","));
            expect(";");
        } else if (std::optional<Stmt> statement = readControlFlow()) {
            block.push_back(std::move(*statement));
        } else if (!accept(";")) {
            readDeclaration(block);
        }
        --depth_;
    }

    std::optional<Stmt> readControlFlow() {
        using enum Stmt::Kind;
        const Token& word = peek();
        if (accept("return")) return Stmt{Return, takeExpressionBefore(";")};
        if (accept("case") || accept("default")) return Stmt{Case, takeExpressionBefore(":")};
        if (accept("break") || accept("continue") || accept("discard")) {
            expect(";");
            return Stmt{.kind = Jump, .text = std::string(word.text)};
        }
        Stmt statement{word.is("if") ? If : word.is("switch") ? Switch : word.is("do") ? Do : For};
        if (accept("do")) statement.body = readBody();
        if (!accept("if") && !accept("switch") && !accept("while") && !accept("for")) return std::nullopt;
        expect("(");
        if (word.is("for")) readStatement(statement.other);
        statement.value = takeExpressionBefore(word.is("for") ? ";" : ")");
        if (word.is("for")) statement.step = takeExpressionBefore(")");
        if (statement.kind == Switch) {
            for (expect("{"); !accept("}");) readStatement(statement.body, true);
        } else if (statement.kind == Do) {
            expect(";");
        } else {
            statement.body = readBody();
        }
        if (statement.kind == If && accept("else")) statement.other = readBody();
        return statement;
    }

    Entity readQualifiers(bool ofParameter) {
        Entity entity;
        while (peek().isWord() && symbols_[at_] == noSymbol) {
            const Keyword* keyword = findKeyword(peek().text);
            if (!keyword || keyword->kind > KeywordKind::Qualifier) break;
            const size_t begin = at_++;
            skipBrackets("(", ")");
            const std::string_view word = keyword->word;
            const bool isPrecision = word == "highp" || word == "mediump" || word == "lowp";
            entity.isConst = entity.isConst || (word == "const" && !ofParameter);
            entity.isOutput = entity.isOutput || (ofParameter && word.ends_with("out"));
            if (word == "const" || (word == "in" && ofParameter) || (isPrecision && !keepsPrecision_))
                continue;
            appendToken(entity.qualifiers, keptText({begin, at_}));
        }
        return entity;
    }

    SymbolId takeDeclared(const Entity& qualified) {
        const SymbolId symbol = takeName();
        Entity& entity = program_[symbol];
        entity.qualifiers = qualified.qualifiers;
        entity.isConst = qualified.isConst;
        entity.isOutput = qualified.isOutput;
        return symbol;
    }

    void skipType() {
        if (accept("struct") && code_.has(at_ + 1, "{")) throw Unsupported();
        ++at_;
        skipBrackets("[", "]");
    }

    void readDeclaration(Block& block) {
        const size_t begin = at_;
        const Entity qualified = readQualifiers(false);
        const bool isStruct = code_.has(at_, "struct");
        if (!isStruct && (code_.has(at_, ";") || code_.has(at_ + 1, ";") || code_.has(at_ + 1, "{"))) {
            while (!peek().is(";")) {
                ++at_;
                skipBrackets("{", "}");
            }
            ++at_;
            block.push_back({.kind = Stmt::Kind::Verbatim, .text = keptText({begin, at_})});
            return;
        }
        isStruct&& code_.has(at_ + 2, "{") ? readStruct(block) : skipType();
        if (accept(";")) return;
        if (code_.has(at_ + 1, "(")) return readFunction(block, qualified);
        do {
            Stmt& declaration =
                block.emplace_back(Stmt{.kind = Stmt::Kind::Declare, .symbol = takeDeclared(qualified)});
            if (accept("=")) declaration.value = takeExpression();
        } while (accept(","));
        expect(";");
    }

    void readStruct(Block& block) {
        expect("struct");
        block.push_back({.kind = Stmt::Kind::Struct, .symbol = takeName()});
        for (expect("{"); !accept("}"); expect(";")) {
            const Entity qualified = readQualifiers(false);
            skipType();
            do {
                takeDeclared(qualified);
            } while (accept(","));
        }
    }

    void readFunction(Block& block, const Entity& qualified) {
        Stmt function{.kind = Stmt::Kind::Function, .symbol = takeDeclared(qualified)};
        const size_t open = at_;
        skipBrackets("(", ")");
        if (accept(";")) return;
        at_ = open + (code_.has(open + 1, "void") ? 2 : 1);
        for (; !accept(")"); accept(",")) {
            const Entity parameter = readQualifiers(true);
            skipType();
            const SymbolId symbol = takeDeclared(parameter);
            program_[function.symbol].parts.push_back(symbol);
        }
        function.body = readBody();
        block.push_back(std::move(function));
    }

    const Code& code_;
    Program& program_;
    const std::vector<SymbolId> symbols_;
    std::map<size_t, ExpressionReader::Read> expressions_;
    size_t at_ = 0;
    int depth_ = 0;
    /// Where the default precision is not the highest, a variable's own matters on a phone.
    bool keepsPrecision_ = false;
};

void keepNamesOfType(Program& program, const ValueType& type) {
    if (type.definition == noSymbol || program[type.definition].keepsName) return;
    program[type.definition].keepsName = true;
    for (const SymbolId member : program[type.definition].parts) {
        program[member].keepsName = true;
        keepNamesOfType(program, program[member].type);
    }
}

Program entitiesOf(const Code& code, const Analysis& analysis, const MinifyOptions& options) {
    const Version version = code.version;
    Program program{
        .version = version,
        .convertsImplicitly = !version.es && (version.number >= 120 || !analysis.conversions.empty())};
    const auto isOutput = [](const Symbol& symbol) {
        return symbol.kind == SymbolKind::Variable && symbol.storage == "out" && symbol.token != nowhere;
    };
    // The only output of a fragment shader needs no name.
    const bool namesOutputs =
        code.stage != Stage::Fragment || std::ranges::count_if(analysis.symbols, isOutput) > 1;
    for (const Symbol& symbol : analysis.symbols) {
        Entity& entity =
            program.entities.emplace_back(Entity{std::string(symbol.name), symbol.kind, symbol.type});
        entity.parts = symbol.members;
        entity.isGlobal = symbol.parent == noSymbol;
        entity.isShared = symbol.storage == "shared";
        if (!entity.isGlobal) continue;
        const bool isEntry = symbol.kind == SymbolKind::Function && symbol.name == options.entry;
        const bool isExternal = !symbol.storage.empty() && symbol.storage != "const";
        entity.isRoot = isEntry || isOutput(symbol) || symbol.name.starts_with("gl_") ||
                        (code.stage == Stage::Vertex && symbol.storage == "varying");
        entity.keepsName =
            isEntry || symbol.token == nowhere || (isExternal && (namesOutputs || !isOutput(symbol)));
        if (!isExternal) continue;
        if (options.annotations.contains(entity.name))
            entity.annotation = options.annotations.at(entity.name);
        if (options.newNames.contains(entity.name)) entity.name = options.newNames.at(entity.name);
    }
    for (const Entity& entity : program.entities) {
        if (entity.keepsName && entity.kind == SymbolKind::Variable) keepNamesOfType(program, entity.type);
    }
    return program;
}

}  // namespace

std::optional<Program> readProgram(const Code& code, const MinifyOptions& options) try {
    const Analysis analysis = analyze(code, {options.supplied});
    if (!analysis.problems.empty()) return std::nullopt;
    Program program = entitiesOf(code, analysis, options);
    program.suppliedText = analysis.suppliedText;
    StatementReader(code, analysis, program).run();
    return program;
} catch (const Unsupported&) {
    return std::nullopt;
}

}  // namespace raytoy::glsl::minifier
