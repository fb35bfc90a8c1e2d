#include <algorithm>
#include <utility>

#include "glsl/semantic/keywords.h"
#include "glsl/semantic/parser.h"

namespace raytoy::glsl {

bool Parser::startsQualifier() const {
    const Keyword* keyword = peek().isWord() ? findKeyword(peek().text) : nullptr;
    if (!keyword || keyword->kind > KeywordKind::Qualifier) return false;
    // Older code may use a later keyword as a name.
    if (!isName(peek())) return true;
    return lookUp(peek().text) == noSymbol && (peek(1).isWord() || (peek().is("layout") && peek(1).is("(")));
}

bool Parser::startsDeclaration() const {
    if (!peek().isWord()) return false;
    if (startsQualifier() || peek().is("struct")) return true;
    if (!typeNamed(peek())) {
        // Two names in a row are most likely a misspelt type and a variable.
        return isName(peek()) && isName(peek(1)) && !peek(1).startsLine && lookUp(peek().text) == noSymbol;
    }
    size_t ahead = 1;
    for (int open = 0; (open > 0 || peek(ahead).is("[")) && ahead < 64; ++ahead)
        open += peek(ahead).is("[") ? 1 : peek(ahead).is("]") ? -1 : 0;
    return !peek(ahead).is("(");
}

bool Parser::startsFunctionDefinition() const {
    if (!peek(2).is("(") || !isName(peek(1)) || !typeNamed(peek())) return false;
    constexpr size_t longestHeader = 256;
    size_t ahead = 3;
    while (ahead < longestHeader && !peek(ahead).is(")")) ++ahead;
    return peek(ahead + 1).is("{");
}

void Parser::parseDeclaration(SymbolKind kind) {
    const Nesting nesting(*this);
    if (nesting.isTooDeep()) return;
    const size_t begin = at_;
    const std::string_view storage = parseQualifiers();
    const bool isQualified = at_ > begin;
    if (isQualified && accept(";")) return;
    if (isQualified && isName(peek()) && peek(1).is("{") && kind == SymbolKind::Variable)
        return parseBlock(begin, storage);
    if (isQualified && peek(1).is(";") && !typeNamed(peek()) && lookUp(peek().text) != noSymbol) {
        // `invariant position;` only qualifies a variable again.
        mention(at_, lookUp(peek().text));
        at_ += 2;
        return;
    }
    const ValueType type = parseTypeSpecifier();
    if (accept(";")) return;
    if (kind == SymbolKind::Variable && isName(peek()) && peek(1).is("(")) return parseFunction(begin, type);
    parseDeclarators(begin, kind, storage, type);
}

std::string_view Parser::parseQualifiers() {
    std::string_view storage;
    while (startsQualifier()) {
        const Token& word = tokens_[at_++];
        if (findKeyword(word.text)->kind == KeywordKind::Storage) storage = word.text;
        if (!word.is("layout") || !expect("(")) continue;
        while (peek().isWord() || peek().is(",")) {
            ++at_;
            if (accept("=")) parseConstant();
        }
        expect(")");
    }
    return storage;
}

ValueType Parser::parseTypeSpecifier() {
    const size_t begin = at_;
    if (accept("struct")) {
        const size_t name = isName(peek()) ? at_ : nowhere;
        // C's `struct Camera camera` names a known type.
        if (name == nowhere || !typeNamed(peek()) || peek(1).is("{")) {
            at_ += name == nowhere ? 0 : 1;
            return parseArraySuffixes(parseStruct(name, begin));
        }
    }
    const std::optional<ValueType> type = typeNamed(peek());
    if (!type && !isName(peek())) {
        reportExpected("a type");
        return {};
    }
    if (!type) reportUndeclared(at_);
    if (type && type->definition != noSymbol) mention(at_, type->definition);
    ++at_;
    return parseArraySuffixes(type.value_or(ValueType{}));
}

ValueType Parser::parseArraySuffixes(const ValueType& element) {
    std::vector<int> lengths;
    while (accept("[")) {
        const double length = peek().is("]") ? 0 : parseConstant().value.value_or(0);
        lengths.push_back(length > 0 && length < 1e9 ? static_cast<int>(length) : 0);
        expect("]");
    }
    ValueType type = element;
    for (size_t index = lengths.size(); index-- > 0;) type = type.arrayOf(lengths[index]);
    return type;
}

ValueType Parser::parseStruct(size_t name, size_t begin) {
    auto id = static_cast<SymbolId>(analysis_.symbols.size());
    if (name == nowhere) {
        analysis_.symbols.push_back({.name = "struct", .kind = SymbolKind::Struct, .token = begin});
    } else {
        id = declare(name, SymbolKind::Struct, {});
    }
    symbol(id).type = {.kind = ValueType::Kind::Struct, .name = symbol(id).name, .definition = id};
    const SymbolId outer = std::exchange(parent_, id);
    if (expect("{")) {
        while (!atEnd() && !peek().is("}") && !startsFunctionDefinition()) {
            const size_t before = at_;
            if (!accept(";")) parseDeclaration(SymbolKind::Member);
            if (at_ == before) ++at_;
        }
        expect("}");
    }
    parent_ = outer;
    symbol(id).extent = {begin, at_};
    return symbol(id).type;
}

void Parser::parseBlock(size_t begin, std::string_view storage) {
    const std::string_view name = tokens_[at_++].text;
    ValueType type = parseStruct(nowhere, begin);
    type.name = symbol(type.definition).type.name = name;
    if (isName(peek())) return parseDeclarators(begin, SymbolKind::Variable, storage, type);
    expect(";");
    // Without an instance name, the members are globals.
    for (const SymbolId id : std::exchange(symbol(type.definition).members, {})) {
        Symbol& member = symbol(id);
        member.kind = SymbolKind::Variable;
        member.storage = storage;
        member.parent = noSymbol;
        member.visible = {at_, nowhere};
        names_[member.name].push_back(id);
        if (!scopes_.empty()) scopes_.back().push_back(id);
    }
}

void Parser::parseDeclarators(size_t begin, SymbolKind kind, std::string_view storage,
                              const ValueType& type) {
    const size_t first = analysis_.symbols.size();
    do {
        if (!isName(peek())) {
            reportExpected("a name");
            break;
        }
        Symbol declared{.storage = storage, .token = at_++};
        declared.type = parseArraySuffixes(type);
        // The name is not in scope in its own initializer.
        if (accept("=")) parseInitializer(declared);
        Symbol& added = symbol(declare(declared.token, kind, declared.type));
        added.storage = storage;
        added.value = declared.value;
    } while (accept(","));
    expect(";");
    for (size_t index = first; index < analysis_.symbols.size(); ++index)
        analysis_.symbols[index].extent = {begin, at_};
}

void Parser::parseInitializer(Symbol& declared) {
    const bool isConstant = declared.storage == "const" || scopes_.empty();
    const bool outer = std::exchange(needsConstant_, needsConstant_ || isConstant);
    ValueType& type = declared.type;
    int length = 0;
    if (peek().is("{")) {
        length = parseInitializerList();
    } else {
        const Operand value = parseAssignment();
        requireConversion(value, type);
        addOutcome({value.range, {declared.token, declared.token + 1}, value.type});
        if (value.type.isArray()) length = value.type.length();
        if (declared.storage == "const" && type.shape.scalar != Scalar::Float) declared.value = value.value;
    }
    if (type.isArray() && type.length() == 0) type = type.element().arrayOf(length);
    needsConstant_ = outer;
}

int Parser::parseInitializerList() {
    const Nesting nesting(*this);
    if (nesting.isTooDeep() || !accept("{")) return 0;
    int count = 0;
    do {
        if (peek().is("}")) break;
        ++count;
        if (peek().is("{")) {
            parseInitializerList();
        } else {
            parseAssignment();
        }
    } while (accept(","));
    expect("}");
    return count;
}

void Parser::parseFunction(size_t begin, const ValueType& result) {
    const size_t name = at_;
    at_ += 2;
    const size_t firstMention = analysis_.mentions.size();
    SymbolId id = declare(name, SymbolKind::Function, result);
    const SymbolId outer = std::exchange(parent_, id);
    const ValueType outerResult = std::exchange(returnType_, result);
    openScope();
    std::vector<Parameter> parameters = parseParameters();
    symbol(id).parameters = parameters;
    const bool hasBody = peek().is("{");
    if (const SymbolId prototype = prototypeOf(id); prototype != noSymbol) {
        // A prototype and its definition are one symbol, and this second one stays out of sight.
        symbol(id).visible = {};
        analysis_.mentions[firstMention].symbol = id = prototype;
    }
    if (accept("{")) {
        parseStatements();
        expect("}");
    } else {
        expect(";");
    }
    closeScope();
    parent_ = outer;
    returnType_ = outerResult;
    if (!hasBody && symbol(id).token != name) return;
    symbol(id).token = name;
    symbol(id).extent = {begin, at_};
    symbol(id).parameters = std::move(parameters);
}

std::vector<Parameter> Parser::parseParameters() {
    std::vector<Parameter> parameters;
    if (peek().is("void") && peek(1).is(")")) ++at_;
    while (peek().isWord() && !startsFunctionDefinition()) {
        const size_t begin = at_;
        const std::string_view storage = parseQualifiers();
        Parameter parameter{parseTypeSpecifier(), {}, storage.ends_with("out") ? storage : ""};
        if (isName(peek())) {
            const size_t name = at_++;
            parameter.name = tokens_[name].text;
            parameter.type = parseArraySuffixes(parameter.type);
            Symbol& declared = symbol(declare(name, SymbolKind::Parameter, parameter.type));
            declared.storage = storage;
            declared.extent = {begin, at_};
        }
        parameters.push_back(parameter);
        if (!accept(",")) break;
    }
    expect(")");
    return parameters;
}

SymbolId Parser::prototypeOf(SymbolId function) const {
    const Symbol& own = analysis_[function];
    for (const SymbolId id : names_.at(own.name)) {
        const Symbol& other = analysis_[id];
        const bool isUsers = other.token != nowhere && !other.visible.empty();
        if (id != function && other.kind == SymbolKind::Function && isUsers &&
            std::ranges::equal(own.parameters, other.parameters, {}, &Parameter::type, &Parameter::type))
            return id;
    }
    return noSymbol;
}

}  // namespace raytoy::glsl
