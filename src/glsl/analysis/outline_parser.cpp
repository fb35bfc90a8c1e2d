#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "base/stated_limits.h"
#include "glsl/analysis/outline.h"

namespace raytoy::glsl {
namespace {

bool isQualifier(std::string_view word) {
    static const std::unordered_set<std::string_view> qualifiers = {
        "const",   "uniform",  "in",       "out",      "inout",         "attribute",
        "varying", "centroid", "flat",     "smooth",   "noperspective", "invariant",
        "precise", "lowp",     "mediump",  "highp",    "sample",        "buffer",
        "shared",  "coherent", "volatile", "restrict", "readonly",      "writeonly"};
    return qualifiers.contains(word);
}

/// Each function starts at an index and returns the index after what it read.
class OutlineParser {
public:
    OutlineParser(const Code& code, Outline& outline, Outline::Extent extent)
        : code_(code), outline_(outline), extent_(extent) {}

    void run() {
        // After a function inside a stray block, that block's closing brace is left over and is skipped.
        for (size_t at = 0; at < code_.tokens.size();) at = std::max(at + 1, topLevel(at));
    }

private:
    bool isWord(size_t at) const { return at < code_.tokens.size() && code_.tokens[at].isWord(); }
    size_t after(size_t open) const { return outline_.partner(open) + 1; }

    /// Finds the next semicolon (or comma, if asked) outside brackets, or else the enclosing closing bracket.
    size_t findEnd(size_t at, bool stopAtComma) const {
        for (; at < code_.tokens.size(); ++at) {
            if (code_.tokens[at].kind != TokenKind::Symbol) continue;
            if (code_.has(at, ";") || (stopAtComma && code_.has(at, ",")) || outline_.partner(at) < at) break;
            if (outline_.partner(at) != nowhere) at = outline_.partner(at);
        }
        return at;
    }

    size_t skipStatement(size_t at) const {
        const size_t end = findEnd(at, false);
        return code_.has(end, ";") ? end + 1 : end;
    }

    Range brackets(size_t at) const {
        Range range{at, at};
        while (code_.has(range.end, "[")) range.end = after(range.end);
        return range;
    }

    Range qualifiers(size_t at) const {
        Range range{at, at};
        while (isWord(range.end)) {
            if (code_.has(range.end, "layout") && code_.has(range.end + 1, "(")) {
                range.end = after(range.end + 1);
            } else if (isWord(range.end + 1) && isQualifier(code_.tokens[range.end].text)) {
                ++range.end;
            } else {
                break;
            }
        }
        return range;
    }

    size_t structType(size_t at, Declaration& declaration, int depth) {
        const size_t open = isWord(at + 1) ? at + 2 : at + 1;
        // As in C, `struct` may stand before a known type.
        if (open == at + 2 && isWord(open)) declaration.type = at + 1;
        if (!code_.has(open, "{")) return declaration.type == nowhere ? at + 1 : open;
        Struct definition{at + 1};
        for (size_t next = open + 1; next < outline_.partner(open); next = skipStatement(next)) {
            if (auto member = readDeclaration(next, Scope::Member, depth + 1))
                definition.members.push_back(*member);
        }
        if (isWord(at + 1)) {
            declaration.type = at + 1;
            outline_.structs.push_back(std::move(definition));
        }
        return after(open);
    }

    std::optional<Declaration> readDeclaration(size_t begin, Scope scope, int depth) {
        checkDepth(begin, depth);
        Declaration declaration{scope, qualifiers(begin)};
        size_t at = declaration.qualifiers.end;
        if (!isWord(at) || code_.has(at, "precision")) return std::nullopt;
        if (code_.has(at, "struct")) {
            at = structType(at, declaration, depth);
        } else {
            declaration.type = at++;
        }
        const Range typeArray = brackets(at);
        for (at = typeArray.end; isWord(at); ++at) {
            Declarator declarator{at, brackets(at + 1)};
            at = declarator.arraySize.end;
            if (!declarator.isArray()) declarator.arraySize = typeArray;
            if (code_.has(at, "=")) {
                declarator.initializer = {at + 1, findEnd(at + 1, true)};
                at = declarator.initializer.end;
            }
            declarator.end = at;
            declaration.declarators.push_back(declarator);
            if (scope == Scope::Parameter || !code_.has(at, ",")) break;
        }
        const bool whole = !declaration.declarators.empty() && code_.has(at, ";");
        if (scope != Scope::Parameter && !whole) return std::nullopt;
        declaration.range = {begin, at + 1};
        return declaration;
    }

    bool addDeclaration(size_t at, Scope scope, size_t scopeEnd, int depth) {
        std::optional<Declaration> declaration = readDeclaration(at, scope, depth);
        if (!declaration) return false;
        declaration->scopeEnd = scopeEnd;
        outline_.declarations.push_back(std::move(*declaration));
        return true;
    }

    size_t topLevel(size_t at) {
        const size_t type = qualifiers(at).end;
        const Range returnArray = brackets(type + 1);
        if (isWord(type) && isWord(returnArray.end) && code_.has(returnArray.end + 1, "(")) {
            return function({type, returnArray, returnArray.end});
        }
        if (type > at && code_.has(type + 1, "{") && !code_.has(type, "struct")) {
            outline_.hasInterfaceBlocks = true;
        } else if (!addDeclaration(at, Scope::Global, nowhere, 0)) {
            return skipToFunction(at);
        }
        return skipStatement(at);
    }

    /// Error recovery: a declaration that lacks its semicolon must not hide the functions after it.
    size_t skipToFunction(size_t at) {
        const size_t end = skipStatement(at);
        for (++at; at < end; ++at) {
            if (isWord(at) && isWord(at + 1) && code_.has(at + 2, "(") && code_.has(after(at + 2), "{")) {
                outline_.isMalformed = true;
                return at;
            }
        }
        return end;
    }

    size_t function(Function function) {
        const size_t bodyStart = after(function.name + 1);
        if (code_.has(bodyStart, "{")) function.body = {bodyStart, after(bodyStart)};
        for (const Range& range : outline_.arguments(function.name + 1)) {
            if (auto parameter = readDeclaration(range.begin, Scope::Parameter, 0)) {
                parameter->scopeEnd = function.body.end;
                function.parameters.push_back(std::move(*parameter));
            }
        }
        outline_.functions.push_back(function);
        if (function.body.empty()) return skipStatement(bodyStart);
        return extent_ == Outline::Extent::Globals ? function.body.end : block(bodyStart, 0);
    }

    size_t block(size_t open, int depth) {
        const size_t close = outline_.partner(open);
        for (size_t at = open + 1; at < close;) at = std::max(at + 1, statement(at, close, depth + 1));
        return close + 1;
    }

    void checkDepth(size_t at, int depth) const {
        // Each `else if` is a level deeper, and generated shaders have long chains of them.
        constexpr int deepest = 10 * limits::nesting;
        if (depth <= deepest || at >= code_.tokens.size()) return;
        throw Error(code_.locationOf(code_.tokens[at]),
                    fmt::format("statements nest past the limit of {}", deepest));
    }

    /// `blockEnd` is `nowhere` for the unbraced body of an `if` or a loop.
    size_t statement(size_t at, size_t blockEnd, int depth) {
        checkDepth(at, depth);
        if (code_.has(at, "}")) return at;
        if (code_.has(at, "case") || (code_.has(at, "default") && code_.has(at + 1, ":"))) {
            const size_t limit = findEnd(at, false);
            while (at < limit && !code_.has(at, ":")) ++at;
            return at < limit ? at + 1 : limit;
        }
        const size_t slot = outline_.statements.size();
        outline_.statements.emplace_back();
        Statement result{StatementKind::Simple, {at, at}, blockEnd != nowhere};
        result.range.end = compound(result, depth);
        if (result.range.empty()) {
            result.range.end = skipStatement(at);
            const size_t scopeEnd = result.inBlock ? blockEnd : result.range.end;
            if (code_.has(at, "return") || code_.has(at, "break") || code_.has(at, "continue") ||
                code_.has(at, "discard")) {
                result.kind = StatementKind::Jump;
            } else if (!code_.has(at, "else") && addDeclaration(at, Scope::Local, scopeEnd, depth)) {
                result.kind = StatementKind::Declaration;
            }
        }
        outline_.statements[slot] = result;
        return result.range.end;
    }

    /// Parses a compound statement and returns its end. Returns its start if the statement is a simple one.
    size_t compound(Statement& result, int depth) {
        const size_t at = result.range.begin;
        if (code_.has(at, "{")) {
            result.kind = StatementKind::Block;
            return block(at, depth);
        }
        if (code_.has(at, "do")) {
            result.kind = StatementKind::Loop;
            result.body = {at + 1, statement(at + 1, nowhere, depth + 1)};
            return skipStatement(result.body.end);
        }
        if (!code_.has(at + 1, "(")) return at;
        const size_t bodyStart = after(at + 1);
        if (code_.has(at, "if") || code_.has(at, "switch")) {
            result.kind = code_.has(at, "if") ? StatementKind::If : StatementKind::Switch;
            const size_t end = statement(bodyStart, nowhere, depth + 1);
            return code_.has(end, "else") ? statement(end + 1, nowhere, depth + 1) : end;
        }
        if (!code_.has(at, "for") && !code_.has(at, "while")) return at;
        result.kind = StatementKind::Loop;
        const size_t counter = outline_.declarations.size();
        const bool declares = addDeclaration(at + 2, Scope::LoopHeader, nowhere, depth);
        result.body = {bodyStart, statement(bodyStart, nowhere, depth + 1)};
        if (declares) outline_.declarations[counter].scopeEnd = result.body.end;
        return result.body.end;
    }

    const Code& code_;
    Outline& outline_;
    Outline::Extent extent_;
};

}  // namespace

void parseOutline(const Code& code, Outline& outline, Outline::Extent extent) {
    OutlineParser(code, outline, extent).run();
}

}  // namespace raytoy::glsl
