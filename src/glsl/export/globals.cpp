#include "glsl/export/globals.h"

#include <cctype>
#include <span>
#include <utility>

#include "glsl/semantic/built_ins.h"
#include "glsl/semantic/keywords.h"
#include "glsl/translate/later_names.h"
#include "glsl/translate/translate.h"
#include "glsl/translate/translation.h"

namespace raytoy::glsl {
namespace {

int nestingChange(const Token& token) {
    if (token.kind != TokenKind::Symbol) return 0;
    return token.is("(") || token.is("[") || token.is("{")   ? 1
           : token.is(")") || token.is("]") || token.is("}") ? -1
                                                             : 0;
}

size_t endOfQualifiers(const Code& code, Range range, const std::vector<SymbolId>& symbolAt) {
    size_t index = range.begin;
    for (int depth = 0; index < range.end; ++index) {
        const Keyword* keyword = symbolAt[index] == noSymbol ? findKeyword(code.tokens[index].text) : nullptr;
        if (depth == 0 && !code.has(index, "(") && !(keyword && keyword->kind <= KeywordKind::Qualifier))
            break;
        depth += nestingChange(code.tokens[index]);
    }
    return index;
}

std::string plainNameFor(std::string_view own) {
    const std::map<std::string_view, std::string_view> chosen = {{"raytoy_tabColor", "outColor"},
                                                                 {"raytoy_color", "outColor"},
                                                                 {"raytoy_gl_Vertex", "position"},
                                                                 {"raytoy_gl_MultiTexCoord0", "texcoord"},
                                                                 {"raytoy_smoothstep", "safeSmoothstep"}};
    if (chosen.contains(own)) return std::string(chosen.at(own));
    std::string name = replaceAll(userSpelling(std::string(own)), "raytoy_", "");
    if (!name.starts_with("gl_")) return name;
    name.erase(0, 3);
    name[0] = static_cast<char>(std::tolower(name[0]));
    return name;
}

}  // namespace

Globals::Globals(const Code& source)
    : code(source), analysis(analyze(source)), symbolAt(analysis.symbolsByToken(source.tokens.size())) {
    Global global;
    int depth = 0;
    bool isFunction = false;
    bool isInInitializer = false;
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        const Token& token = code.tokens[index];
        if (const SymbolId id = symbolAt[index]; id != noSymbol && analysis[id].parent == noSymbol) {
            const bool declaresFunction =
                analysis[id].kind == SymbolKind::Function && depth == 0 && !isInInitializer;
            if (declaresFunction || analysis[id].token == index) global.symbols.push_back(id);
            isFunction = isFunction || declaresFunction;
        }
        isInInitializer = isInInitializer || (depth == 0 && token.is("="));
        depth += nestingChange(token);
        if (depth > 0 || !(token.is(";") || (isFunction && token.is("}")))) continue;
        global.range.end = index + 1;
        global.type = endOfQualifiers(code, global.range, symbolAt);
        all.push_back(std::exchange(global, {{index + 1}}));
        isFunction = isInInitializer = false;
    }
}

const Symbol* Globals::symbolOf(const Global& global) const {
    return global.symbols.empty() ? nullptr : &analysis[global.symbols.back()];
}

bool Globals::hasQualifier(const Global& global, std::string_view word) const {
    for (size_t index = global.range.begin; index < global.type; ++index) {
        if (code.has(index, word)) return true;
    }
    return false;
}

std::vector<size_t> Globals::tokensOf(SymbolId symbol) const {
    std::vector<size_t> tokens;
    for (size_t index = 0; index < symbolAt.size(); ++index) {
        if (symbolAt[index] == symbol) tokens.push_back(index);
    }
    return tokens;
}

Code withSingleDeclarations(const Code& code) {
    const Globals globals(code);
    Edits edits(code);
    for (const Global& global : globals.all) {
        if (global.symbols.size() < 2) continue;
        const Symbol& first = globals.analysis[global.symbols[0]];
        if (first.storage.empty() || first.storage == "const" || code.has(global.type + 1, "{")) continue;
        const std::string head = "; " + spell(code, {global.range.begin, first.token});
        for (const SymbolId later : std::span(global.symbols).subspan(1))
            edits.replace(globals.analysis[later].token - 1, head);
    }
    return edits.apply();
}

Code withoutUnused(const Code& code, std::string_view entry, bool keepsMainFile) {
    const Globals globals(code);
    std::multimap<SymbolId, size_t> declaring;
    // Where the analysis has met something that it does not know, a call may mean any function of its name.
    std::multimap<std::string_view, size_t> named;
    std::vector<size_t> pending;
    for (size_t index = 0; index < globals.all.size(); ++index) {
        const Global& global = globals.all[index];
        const Symbol* symbol = globals.symbolOf(global);
        for (const SymbolId id : global.symbols) {
            declaring.emplace(id, index);
            if (!globals.analysis.problems.empty()) named.emplace(globals.analysis[id].name, index);
        }
        const Token& last = code.tokens[global.range.end - 1];
        const bool isOutput = symbol && (symbol->storage == "out" ||
                                         (symbol->storage == "varying" && code.stage == Stage::Vertex));
        if (!symbol || symbol->name == entry || symbol->name.starts_with("gl_") ||
            (isOutput && entry == "main") || (keepsMainFile && last.file == code.mainFile))
            pending.push_back(index);
    }
    std::vector<bool> isUsed(globals.all.size());
    const auto need = [&](const auto& found) {
        for (auto each = found.first; each != found.second; ++each) pending.push_back(each->second);
    };
    while (!pending.empty()) {
        const size_t next = pending.back();
        pending.pop_back();
        if (isUsed[next]) continue;
        isUsed[next] = true;
        for (size_t index = globals.all[next].range.begin; index < globals.all[next].range.end; ++index) {
            need(declaring.equal_range(globals.symbolAt[index]));
            need(named.equal_range(code.tokens[index].text));
        }
    }
    Edits edits(code);
    for (size_t index = 0; index < isUsed.size(); ++index) {
        if (!isUsed[index]) edits.remove(globals.all[index].range);
    }
    return edits.apply();
}

std::string displacedName(std::string_view name) {
    return std::string(renamedPrefix).append(name);
}

Code withNamesFreed(const Code& code, const std::set<std::string_view>& names) {
    const Analysis analysis = analyze(code);
    Code result = code;
    for (const Mention& mention : analysis.mentions) {
        const Symbol& symbol = analysis[mention.symbol];
        if (names.contains(mention.word) && symbol.storage != "uniform" && symbol.kind != SymbolKind::Member)
            result.tokens[mention.token].text = result.keep(displacedName(mention.word));
    }
    return result;
}

std::map<std::string, std::string> replaceOwnNames(const std::vector<Code*>& stages,
                                                   std::set<std::string> taken) {
    std::set<std::string_view> own;
    for (const Code* code : stages) {
        for (const Token& token : code->tokens) {
            if (token.text.starts_with("raytoy_")) {
                own.insert(token.text);
            } else if (token.isWord()) {
                taken.emplace(token.text);
            }
        }
    }
    std::map<std::string, std::string> names;
    for (const std::string_view old : own) {
        const std::string plain = plainNameFor(old);
        const bool isReserved = findKeyword(plain) || builtInType(plain) || findBuiltInFunction(plain) ||
                                isLaterKeyword(plain, {}) || isWebKeyword(plain);
        std::string name = isReserved ? plain + "_" : plain;
        for (int number = 2; !taken.insert(name).second; ++number) name = plain + std::to_string(number);
        names.emplace(old, name);
    }
    for (Code* code : stages) {
        for (Token& token : code->tokens) {
            if (token.text.starts_with("raytoy_")) token.text = code->keep(names.at(std::string(token.text)));
        }
    }
    return names;
}

}  // namespace raytoy::glsl
