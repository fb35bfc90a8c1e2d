#include "glsl/export/restored_macros.h"

#include <map>
#include <set>
#include <unordered_set>

#include "base/attempt.h"

namespace raytoy::glsl {
namespace {

class MacroRestorer {
public:
    explicit MacroRestorer(const Code& code) : code_(code) {
        std::unordered_set<std::string_view> words;
        for (const Token& token : code.tokens) words.insert(token.text);
        for (const SourceFile& file : code.sources->files()) {
            const Tokens& tokens = file.lexed.tokens;
            for (size_t index = 2; index < tokens.size(); ++index) {
                if (tokens[index - 1].is("define") && tokens[index - 2].is("#") &&
                    !words.contains(tokens[index].text))
                    addDefinition(file, index);
            }
        }
    }

    RestoredMacros run() {
        for (size_t index = 0; index < code_.tokens.size();) {
            const size_t restored = restoreAt(index);
            if (restored == 0) result_.tokens.push_back(code_.tokens[index]);
            index += std::max<size_t>(restored, 1);
        }
        for (const std::string_view name : used_) result_.macros.push_back(definitions_.at(name));
        std::ranges::sort(result_.macros, {}, [](const RestoredMacro& each) {
            return std::pair(each.file->id, each.definition.begin);
        });
        return std::move(result_);
    }

private:
    /// A macro's name in a file, with its arguments.
    struct Use {
        Range tokens;
        std::optional<Tokens> expansion;
    };

    void addDefinition(const SourceFile& file, size_t name) {
        const Tokens& tokens = file.lexed.tokens;
        const std::string_view word = tokens[name].text;
        const auto macro = code_.macros->find(word);
        if (macro == code_.macros->end() || macro->second->name.data() != word.data()) return;
        // Not every compiler pastes tokens, or lets a shader define such names.
        if (word.starts_with("GL_") || word.find("__") != word.npos ||
            std::ranges::count(macro->second->body, "##", &Token::text) > 0)
            return;
        size_t end = name + 1;
        while (end < tokens.size() && !tokens[end].startsLine) ++end;
        table_.insert(*macro);
        definitions_[word] = {&file, {name - 2, end}};
    }

    /// For each token of the file, the uses that it lies in, outermost first.
    const std::vector<std::vector<std::shared_ptr<Use>>>& usesIn(const SourceFile& file) {
        const Tokens& tokens = file.lexed.tokens;
        auto& uses = uses_[file.id];
        if (!uses.empty()) return uses;
        uses.resize(tokens.size() + 1);
        for (size_t name = 0; name < tokens.size(); ++name) {
            const auto macro = table_.find(tokens[name].text);
            if (macro == table_.end()) continue;
            size_t end = name + 1;
            bool isPortable = true;
            for (int depth = 0;
                 macro->second->takesArguments && end < tokens.size() && (depth > 0 || end == name + 1);
                 ++end) {
                depth += tokens[end].is("(") ? 1 : tokens[end].is(")") ? -1 : 0;
                const bool endsEmpty = tokens[end - 1].is(",")
                                           ? tokens[end].is(",") || tokens[end].is(")")
                                           : tokens[end - 1].is("(") && tokens[end].is(",");
                isPortable = isPortable && !endsEmpty && !tokens[end].is("#");
            }
            const auto use = std::make_shared<Use>(Use{{name, end}});
            for (size_t index = name; index < end && isPortable; ++index) uses[index].push_back(use);
        }
        return uses;
    }

    /// Returns how many of the code's tokens it has replaced.
    size_t restoreAt(size_t index) {
        const Token& first = code_.tokens[index];
        if (first.file == noFile || first.generated || table_.empty()) return 0;
        const SourceFile& file = code_.sources->files()[first.file];
        for (const std::shared_ptr<Use>& use : usesIn(file)[sourceIndexOf(file, first)]) {
            const auto written = std::span(file.lexed.tokens).subspan(use->tokens.begin, use->tokens.size());
            if (!use->expansion) {
                MacroExpander expander(table_, *code_.sources,
                                       [](const std::string&) { return std::string_view(); });
                use->expansion.emplace();
                attempt([&] { use->expansion = expander.expand(written); });
            }
            const size_t count = use->expansion->size();
            const auto following =
                std::span(code_.tokens).subspan(index, std::min(count, code_.tokens.size() - index));
            if (count == 0 || !std::ranges::equal(*use->expansion, following, {}, &Token::text, &Token::text))
                continue;
            for (const Token& token : written) noteUse(token.text);
            result_.tokens.insert(result_.tokens.end(), written.begin(), written.end());
            return count;
        }
        return 0;
    }

    void noteUse(std::string_view word) {
        if (!table_.contains(word) || !used_.insert(word).second) return;
        definitions_.at(word).firstUse = result_.tokens.size();
        for (const Token& token : table_.at(word)->body) noteUse(token.text);
    }

    const Code& code_;
    MacroTable table_;
    std::map<std::string_view, RestoredMacro> definitions_;
    std::map<FileId, std::vector<std::vector<std::shared_ptr<Use>>>> uses_;
    std::set<std::string_view> used_;
    RestoredMacros result_;
};

}  // namespace

RestoredMacros restoreMacros(const Code& code) {
    return MacroRestorer(code).run();
}

size_t sourceIndexOf(const SourceFile& file, const Token& token) {
    const Tokens& tokens = file.lexed.tokens;
    const auto isBefore = [&](const Token& each) {
        return std::tie(each.line, each.column) < std::tie(token.line, token.column);
    };
    return static_cast<size_t>(std::partition_point(tokens.begin(), tokens.end(), isBefore) - tokens.begin());
}

}  // namespace raytoy::glsl
