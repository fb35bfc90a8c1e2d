#include "glsl/assist/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <set>
#include <unordered_set>

#include "glsl/assist/help.h"
#include "glsl/instrument/ray_marks.h"
#include "glsl/semantic/built_ins.h"
#include "glsl/semantic/keywords.h"

namespace raytoy::glsl {
namespace {

enum class Linkage { None, Supplied, Uniform, Varying };

/// How a symbol is matched with those of other stages by its name.
Linkage linkageOf(const Symbol& symbol, Stage stage) {
    if (symbol.parent != noSymbol) return Linkage::None;
    if (symbol.token == nowhere) return Linkage::Supplied;
    if (symbol.storage == "uniform") return Linkage::Uniform;
    const bool crosses =
        symbol.storage == "varying" || symbol.storage == (stage == Stage::Vertex ? "out" : "in");
    return crosses ? Linkage::Varying : Linkage::None;
}

bool isSameSymbol(const Named& named, const Symbol& symbol, Stage stage) {
    if (!named.symbol || symbol.name != named.name()) return false;
    const Linkage linkage = linkageOf(symbol, stage);
    return symbol.name.data() == named.name().data() ||
           (linkage != Linkage::None && linkage == linkageOf(*named.symbol, named.stage->code.stage));
}

/// The words that are spelt like a name, by their addresses.
struct Spellings {
    std::set<const char*> same;
    std::set<const char*> other;
};

Spellings spellingsOf(const ShaderAnalysis& shader, const Named& named) {
    Spellings found;
    for (const AnalyzedStage& stage : shader.stages()) {
        for (const MacroUse& use : stage.macroUses) {
            if (use.word == named.name()) (named.macro ? found.same : found.other).insert(use.word.data());
        }
        for (const Mention& mention : stage.analysis.mentions) {
            if (mention.word != named.name()) continue;
            const bool isSame = isSameSymbol(named, stage.analysis[mention.symbol], stage.code.stage);
            (isSame ? found.same : found.other).insert(mention.word.data());
        }
    }
    return found;
}

std::vector<Span> spansOf(const ShaderAnalysis& shader, const std::set<const char*>& words, size_t length) {
    std::vector<Span> spans;
    for (const char* word : words) {
        if (const std::optional<Span> span = shader.spanOf({word, length})) spans.push_back(*span);
    }
    std::ranges::sort(spans, {}, [](const Span& span) { return std::pair(span.file->id, span.begin); });
    return spans;
}

/// Whether the token is a parameter of the macro whose definition it stands in.
bool isMacroParameter(const Tokens& tokens, size_t index) {
    size_t start = index;
    while (start > 0 && !tokens[start].startsLine) --start;
    if (index < start + 4 || !tokens[start + 1].is("define") || !tokens[start + 3].is("(") ||
        tokens[start + 3].spaceBefore)
        return false;
    for (size_t at = start + 4; at <= index && !tokens[at].is(")"); ++at) {
        if (tokens[at].text == tokens[index].text) return true;
    }
    return false;
}

/// Adds the words that no stage reads: those in inactive `#if` branches and in unused macros. They are taken
/// to mean the same, where the name is in reach.
void addUnreadWords(const ShaderAnalysis& shader, const Named& named, Spellings& spellings) {
    std::unordered_set<const char*> read;
    for (const AnalyzedStage& stage : shader.stages()) {
        for (const Token& token : stage.code.tokens) {
            if (token.text == named.name()) read.insert(token.text.data());
        }
    }
    const bool isMember = named.symbol && named.symbol->kind == SymbolKind::Member;
    std::optional<Span> reach;
    if (named.symbol && !isMember && named.symbol->parent != noSymbol)
        reach = shader.spanOf(*named.stage, named.stage->analysis[named.symbol->parent].extent);
    for (const SourceFile& file : shader.sources().files()) {
        if (!shader.stageOf(file.name) || (reach && reach->file != &file)) continue;
        const Tokens& tokens = file.lexed.tokens;
        for (size_t index = 1; index < tokens.size(); ++index) {
            const std::string_view word = tokens[index].text;
            if (word != named.name() || read.contains(word.data()) || spellings.other.contains(word.data()))
                continue;
            const size_t offset = offsetIn(file, word).value_or(0);
            const bool inReach = !reach || (offset >= reach->begin && offset < reach->end);
            if (inReach && (named.macro || tokens[index - 1].is(".") == isMember) &&
                !tokens[index - 1].is("#") && !isMacroParameter(tokens, index))
                spellings.same.insert(word.data());
        }
    }
}

/// Adds the words in ray annotations, which are expressions in the scope of their lines.
void addAnnotatedWords(const ShaderAnalysis& shader, const Named& named, Spellings& spellings) {
    const AnalyzedStage& stage = *named.stage;
    for (const RayMark& mark : rayMarksOf(stage.code)) {
        const SourceFile& file = *shader.sources().find(mark.place.file);
        const Place end = {&file, shader.lines(file).offsetOf(mark.place.line, INT_MAX)};
        const Comment* comment = commentAt(end);
        const bool isMember = named.symbol && named.symbol->kind == SymbolKind::Member;
        const auto isIt = [&](SymbolId id) { return &stage.analysis[id] == named.symbol; };
        if (!comment || (named.symbol && !isMember &&
                         std::ranges::none_of(stage.analysis.visibleAt(shader.tokenAfter(stage, end)), isIt)))
            continue;
        const Tokens words = lex(comment->text.substr(2)).tokens;
        for (size_t index = 1; index < words.size(); ++index) {
            if (words[index].text == named.name() && !words[index - 1].is("@") &&
                words[index - 1].is(".") == isMember)
                spellings.same.insert(words[index].text.data());
        }
    }
}

void requireFreeName(const ShaderAnalysis& shader, const Named& named, const std::string& name) {
    const Tokens tokens = lex(name).tokens;
    if (tokens.size() != 1 || !tokens[0].isWord() || tokens[0].text != name)
        throw Error(fmt::format("'{}' is not a name: use letters, digits and _, and no digit first", name));
    if (findKeyword(name) || builtInType(name) || findBuiltInFunction(name) || name.starts_with("gl_") ||
        name.starts_with("GL_") || name.find("__") != std::string::npos)
        throw Error(fmt::format("'{}' is one of GLSL's own names", name));
    const Symbol* own = named.symbol;
    const bool isMember = own && own->kind == SymbolKind::Member;
    for (const AnalyzedStage& stage : shader.stages()) {
        bool taken = stage.code.macros->contains(name);
        for (const Symbol& symbol : stage.analysis.symbols) {
            if (symbol.name != name) continue;
            const bool isSibling = own && &stage == named.stage && symbol.parent == own->parent;
            const bool meets = own && (own->parent == noSymbol || symbol.parent == noSymbol);
            taken = taken || !own || isSibling || (meets && !isMember && symbol.kind != SymbolKind::Member);
        }
        if (taken) throw Error(fmt::format("the shader already has something named '{}'", name));
    }
}

std::optional<Definition> definitionOf(const ShaderAnalysis& shader, const AnalyzedStage& stage,
                                       const Symbol& symbol, const SourceFile& file) {
    if (symbol.token == nowhere || stage.code.tokens[symbol.token].text != symbol.name ||
        symbol.name == "struct")
        return std::nullopt;
    const std::optional<Span> name = shader.spanOf(stage, {symbol.token, symbol.token + 1});
    if (!name || name->file != &file) return std::nullopt;
    Span extent = shader.spanOf(stage, symbol.extent).value_or(*name);
    if (extent.file != &file || extent.begin > name->begin || extent.end < name->end) extent = *name;
    Definition definition{symbol.kind, *name, extent, declarationOf({&stage, &symbol})};
    for (const SymbolId id : symbol.members) {
        if (auto member = definitionOf(shader, stage, stage.analysis[id], file))
            definition.members.push_back(std::move(*member));
    }
    return definition;
}

}  // namespace

std::optional<Named> namedAt(const ShaderAnalysis& shader, Place place) {
    const std::optional<size_t> token = tokenAt(place);
    if (!token) return std::nullopt;
    const char* const word = place.file->lexed.tokens[*token].text.data();
    for (const AnalyzedStage& stage : shader.stages()) {
        for (const MacroUse& use : stage.macroUses) {
            if (use.word.data() == word) return Named{&stage, nullptr, use.macro.get()};
        }
        for (const Mention& mention : stage.analysis.mentions) {
            if (mention.word.data() == word) return Named{&stage, &stage.analysis[mention.symbol]};
        }
    }
    return std::nullopt;
}

std::optional<Span> definitionAt(const ShaderAnalysis& shader, Place place) {
    if (const std::optional<Named> named = namedAt(shader, place)) {
        if (named->macro) return shader.spanOf(named->macro->name);
        const size_t token = named->symbol->token;
        return token == nowhere ? std::nullopt : shader.spanOf(*named->stage, {token, token + 1});
    }
    for (const Reference& reference : shader.sources().references()) {
        const std::optional<size_t> offset = offsetIn(*place.file, reference.spelling);
        if (!offset || place.offset + 1 < *offset || place.offset > *offset + reference.spelling.size())
            continue;
        if (const SourceFile* target = shader.sources().find(toUtf8(reference.target)))
            return Span{target, shader.lines(*target).begin(0), shader.lines(*target).begin(0)};
    }
    return std::nullopt;
}

std::vector<Span> referencesAt(const ShaderAnalysis& shader, Place place) {
    const std::optional<Named> named = namedAt(shader, place);
    return named ? spansOf(shader, spellingsOf(shader, *named).same, named->name().size())
                 : std::vector<Span>();
}

Named renamedAt(const ShaderAnalysis& shader, Place place) {
    const std::optional<Named> named = namedAt(shader, place);
    if (!named) throw Error("there is no name of the shader's own here");
    const std::string_view old = named->name();
    if (!shader.spanOf(old) || old == "main" || old == "mainImage" || old == "mainCubemap")
        throw Error(fmt::format("'{}' is not the shader's own name, so it cannot be renamed", old));
    return *named;
}

std::vector<Replacement> rename(const ShaderAnalysis& shader, Place place, const std::string& name) {
    const Named named = renamedAt(shader, place);
    const std::string_view old = named.name();
    if (name == old) return {};
    requireFreeName(shader, named, name);
    Spellings spellings = spellingsOf(shader, named);
    for (const char* word : spellings.same) {
        if (spellings.other.contains(word) || !shader.spanOf({word, old.size()}))
            throw Error(fmt::format("a macro builds '{}' or uses it for two things; rename it by hand", old));
    }
    addUnreadWords(shader, named, spellings);
    addAnnotatedWords(shader, named, spellings);
    std::vector<Replacement> replacements;
    for (const Span& span : spansOf(shader, spellings.same, old.size())) replacements.push_back({span, name});
    return replacements;
}

std::optional<SourceLocation> locateCode(const ShaderAnalysis& shader, const std::string& code) {
    const Lexed wanted = lex(code);
    if (wanted.tokens.empty() || wanted.tokens[0].isNumber() || findKeyword(code)) return std::nullopt;
    for (const SourceFile& file : shader.sources().files()) {
        if (code.ends_with(toUtf8(file.path.filename())) && shader.stageOf(file.name) && !file.path.empty())
            return SourceLocation{file.name, 1, 0};
    }
    for (const bool inOwnFile : {true, false}) {
        for (const AnalyzedStage& stage : shader.stages()) {
            const auto counts = [&](const Token& token) {
                return !inOwnFile || token.file == stage.code.mainFile;
            };
            for (const Symbol& symbol : stage.analysis.symbols) {
                const bool isDefinition = symbol.name == code && symbol.token != nowhere &&
                                          symbol.kind != SymbolKind::Member &&
                                          symbol.kind != SymbolKind::Parameter;
                if (isDefinition && counts(stage.code.tokens[symbol.token]))
                    return stage.code.locationOf(stage.code.tokens[symbol.token]);
            }
            if (wanted.tokens.size() == 1 && !findBuiltInFunction(code) && !code.starts_with("gl_")) continue;
            const Tokens& tokens =
                inOwnFile ? shader.sources().files()[stage.code.mainFile].lexed.tokens : stage.code.tokens;
            const auto found =
                std::search(tokens.begin(), tokens.end(), wanted.tokens.begin(), wanted.tokens.end(),
                            [](const Token& left, const Token& right) { return left.text == right.text; });
            if (found != tokens.end()) return stage.code.locationOf(*found);
        }
    }
    return std::nullopt;
}

std::vector<Definition> definitionsIn(const ShaderAnalysis& shader, const SourceFile& file) {
    std::vector<Definition> all;
    const AnalyzedStage* stage = shader.stageOf(file.name);
    if (!stage) return all;
    for (const Symbol& symbol : stage->analysis.symbols) {
        if (symbol.parent != noSymbol || symbol.visible.empty()) continue;
        if (auto definition = definitionOf(shader, *stage, symbol, file))
            all.push_back(std::move(*definition));
    }
    for (const MacroUse& use : stage->macroUses) {
        const std::optional<size_t> offset = offsetIn(file, use.word);
        if (!offset || use.word.data() != use.macro->name.data()) continue;
        const Span name{&file, *offset, *offset + use.word.size()};
        all.push_back({SymbolKind::Macro, name, name, declarationOf({stage, nullptr, use.macro.get()})});
    }
    std::ranges::stable_sort(all, {}, [](const Definition& each) { return each.name.begin; });
    return all;
}

}  // namespace raytoy::glsl
