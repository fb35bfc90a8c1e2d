#include "glsl/assist/completion.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <unordered_set>

#include "glsl/assist/help.h"
#include "glsl/semantic/built_ins.h"
#include "glsl/semantic/keywords.h"

namespace raytoy::glsl {
namespace {

using WordHelp = std::pair<std::string_view, std::string_view>;

constexpr std::array<WordHelp, 11> annotationHelp = {{
    {"range", "The lowest and the highest value of the slider."},
    {"step", "The distance between the values that the slider gives."},
    {"log", "Makes the slider logarithmic."},
    {"color", "Shows a colour picker."},
    {"direction", "Shows a ball that turns a unit vector."},
    {"choice", "Names the values of an int, for a list to choose from."},
    {"texture", "Names the image that the sampler reads."},
    {"feed", "Names what raytoy sets the uniform to, such as time."},
    {"eye", "Where the camera starts."},
    {"target", "What the camera looks at."},
    {"flat", "Makes the mouse pan and zoom a flat picture."},
}};

constexpr std::array<WordHelp, 12> directiveHelp = {{
    {"define", "Defines a macro."},
    {"include", "Puts the text of another file here."},
    {"if", "Keeps the following lines only if a constant is not zero."},
    {"ifdef", "Keeps the following lines only if a macro is defined."},
    {"ifndef", "Keeps the following lines only if a macro is not defined."},
    {"elif", "Tries another condition."},
    {"else", "Starts the lines for when no condition holds."},
    {"endif", "Ends a condition."},
    {"undef", "Forgets a macro."},
    {"version", "States the version of GLSL. It must come first."},
    {"extension", "Turns on an extension of GLSL."},
    {"pragma", "Gives the compiler a hint."},
}};

/// Lower is better: the word itself, its start, its start in another case, and its letters in order.
std::optional<int> matchRank(std::string_view word, std::string_view typed) {
    if (word.starts_with(typed)) return word.size() == typed.size() ? 0 : 1;
    const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
    if (std::ranges::equal(word.substr(0, typed.size()), typed, {}, lower, lower)) return 2;
    if (typed.size() < 3) return std::nullopt;
    size_t matched = 0;
    for (size_t at = 0; at < word.size() && matched < typed.size(); ++at) {
        const bool startsPart = at == 0 || word[at - 1] == '_' || lower(word[at]) != word[at];
        if (lower(word[at]) == lower(typed[matched]) && (matched > 0 || startsPart)) ++matched;
    }
    return matched == typed.size() ? std::optional(3) : std::nullopt;
}

/// Keeps the offers that match. Of those that match equally well, the earlier stays first.
class CompletionList {
public:
    CompletionList(const ShaderAnalysis& shader, std::string_view typed) : shader_(shader), typed_(typed) {}

    void offer(std::string_view word, CompletionKind kind, std::string_view detail, std::string_view help) {
        if (const std::optional<int> rank = rankOf(word))
            offers_.push_back({*rank, {std::string(word), kind, std::string(detail), std::string(help)}});
    }

    void offer(const Named& named) {
        if (const std::optional<int> rank = rankOf(named.name()))
            offers_.push_back({*rank, {std::string(named.name()), kindOf(named)}, named});
    }

    std::vector<Completion> best() {
        std::ranges::stable_sort(offers_, {}, &Offer::rank);
        offers_.resize(std::min(offers_.size(), mostCompletions));
        std::vector<Completion> list;
        for (Offer& each : offers_) {
            if (each.named) {
                each.completion.detail = declarationOf(*each.named);
                each.completion.help = helpOf(shader_, *each.named);
            }
            list.push_back(std::move(each.completion));
        }
        return list;
    }

private:
    struct Offer {
        int rank = 0;
        Completion completion;
        /// Only those that make the list are described.
        std::optional<Named> named;
    };

    static CompletionKind kindOf(const Named& named) {
        if (named.macro) return CompletionKind::Macro;
        const SymbolKind kind = named.symbol->kind;
        if (kind == SymbolKind::Function) return CompletionKind::Function;
        if (kind == SymbolKind::Struct) return CompletionKind::Type;
        return kind == SymbolKind::Member ? CompletionKind::Member : CompletionKind::Variable;
    }

    std::optional<int> rankOf(std::string_view word) {
        const std::optional<int> rank = matchRank(word, typed_);
        return rank && !word.starts_with("raytoy_") && offered_.insert(word).second ? rank : std::nullopt;
    }

    const ShaderAnalysis& shader_;
    std::string_view typed_;
    std::vector<Offer> offers_;
    std::unordered_set<std::string_view> offered_;
};

void offerMembers(const AnalyzedStage& stage, const Token& dot, std::string_view typed,
                  CompletionList& list) {
    const auto access = std::ranges::find_if(stage.analysis.memberAccesses, [&](const MemberAccess& each) {
        return stage.code.tokens[each.dot].text.data() == dot.text.data();
    });
    if (access == stage.analysis.memberAccesses.end()) return;
    const ValueType& whole = access->whole;
    if (whole.isArray())
        return list.offer("length", CompletionKind::Function, "int length()",
                          "How many elements the array has.");
    if (whole.definition != noSymbol) {
        for (const SymbolId id : stage.analysis[whole.definition].members)
            list.offer({&stage, &stage.analysis[id]});
        return;
    }
    if (!whole.isNumeric() || whole.shape.rows == 1) return;
    const auto offerSwizzle = [&](std::string_view letters) {
        if (const std::optional<ValueType> type = swizzleType(whole, letters))
            list.offer(letters, CompletionKind::Member, typeName(*type), "");
    };
    if (!typed.empty()) offerSwizzle(typed);
    for (const std::string_view set : std::span(swizzleSets).first(2)) {
        for (size_t index = 0; index < set.size(); ++index) offerSwizzle(set.substr(index, 1));
        for (size_t length = 2; length <= set.size(); ++length) offerSwizzle(set.substr(0, length));
    }
}

void offerMacros(const AnalyzedStage& stage, CompletionList& list) {
    std::vector<const Macro*> macros;
    for (const auto& [name, macro] : *stage.code.macros) {
        if (!name.starts_with("__") && !name.starts_with("GL_")) macros.push_back(macro.get());
    }
    std::ranges::sort(macros, {}, &Macro::name);
    for (const Macro* macro : macros) list.offer({&stage, nullptr, macro});
}

void offerNames(const AnalyzedStage& stage, const std::vector<SymbolId>& visible, CompletionList& list) {
    for (const SymbolId id : visible) {
        if (stage.analysis[id].token != nowhere) list.offer({&stage, &stage.analysis[id]});
    }
    offerMacros(stage, list);
    for (const Keyword& keyword : keywords()) {
        if (keyword.kind == KeywordKind::Type || keyword.kind == KeywordKind::Statement)
            list.offer(keyword.word,
                       keyword.kind == KeywordKind::Type ? CompletionKind::Type : CompletionKind::Keyword, "",
                       keyword.help);
    }
    // Those that are supplied are listed last to first.
    for (size_t index = visible.size(); index-- > 0;) list.offer({&stage, &stage.analysis[visible[index]]});
    for (const BuiltInFunction& function : builtInFunctions()) {
        if (function.isOfferedIn(stage.code.version))
            list.offer(function.name, CompletionKind::Function, function.forms[0].text, function.help);
    }
    for (const Keyword& keyword : keywords()) {
        if (keyword.since <= stage.code.version.target())
            list.offer(keyword.word, CompletionKind::Keyword, "", keyword.help);
    }
}

/// Whether a new name comes after this token.
bool precedesNewName(const Token& token, const AnalyzedStage& stage, const std::vector<SymbolId>& visible) {
    if (token.is("struct") || token.is("define") || builtInType(token.text)) return true;
    return std::ranges::any_of(visible, [&](SymbolId id) {
        return stage.analysis[id].kind == SymbolKind::Struct && stage.analysis[id].name == token.text;
    });
}

}  // namespace

std::vector<Completion> complete(const ShaderAnalysis& shader, Place start, std::string_view typed) {
    const AnalyzedStage* stage = shader.stageOf(start.file->name);
    if (!stage || (!typed.empty() && std::isdigit(static_cast<unsigned char>(typed[0])) != 0)) return {};
    CompletionList list(shader, typed);
    const auto offerAll = [&](std::span<const WordHelp> words) {
        for (const auto& [word, help] : words) list.offer(word, CompletionKind::Keyword, "", help);
        return list.best();
    };
    if (commentAt(start))
        return start.file->text[start.offset - 1] == '@' ? offerAll(annotationHelp)
                                                         : std::vector<Completion>();

    const size_t before = tokensBefore(start);
    const Token previous = before > 0 ? start.file->lexed.tokens[before - 1] : Token{.text = ";"};
    const size_t previousEnd = offsetIn(*start.file, previous.text).value_or(0) + previous.text.size();
    if (before > 0 && (previousEnd > start.offset || (previousEnd == start.offset && previous.isNumber())))
        return {};
    if (previous.is("#")) return offerAll(directiveHelp);
    if (previous.is(".")) {
        offerMembers(*stage, previous, typed, list);
        return list.best();
    }
    const std::vector<SymbolId> visible = stage->analysis.visibleAt(shader.tokenAfter(*stage, start));
    const bool onSameLine =
        previous.line == static_cast<int>(shader.lines(*start.file).lineOf(start.offset)) + 1;
    if (onSameLine && precedesNewName(previous, *stage, visible)) return {};
    const Tokens& tokens = start.file->lexed.tokens;
    size_t first = before - 1;
    while (onSameLine && first > 0 && !tokens[first].startsLine) --first;
    if (onSameLine && tokens[first].is("#") && !tokens[first + 1].is("define")) {
        offerMacros(*stage, list);
    } else {
        offerNames(*stage, visible, list);
    }
    return list.best();
}

}  // namespace raytoy::glsl
