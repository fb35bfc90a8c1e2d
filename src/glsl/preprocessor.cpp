#include "glsl/preprocessor.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/stated_limits.h"
#include "glsl/condition.h"

namespace raytoy::glsl {
namespace {

using Line = std::span<const Token>;

/// The rest of the line that starts at `first`.
Line lineFrom(const Tokens& tokens, size_t first) {
    size_t end = first;
    while (end < tokens.size() && !tokens[end].startsLine) ++end;
    return Line(tokens).subspan(first, end - first);
}

std::optional<Version> parseVersion(Line line) {
    const std::optional<int> number = line.size() > 1 ? parseInteger(line[1].text) : std::nullopt;
    if (!number) return std::nullopt;
    const bool es = *number == 100 || (line.size() > 2 && line[2].is("es"));
    static const std::set<int> desktop = {110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};
    static const std::set<int> embedded = {100, 300, 310, 320};
    if (!(es ? embedded : desktop).contains(*number)) return std::nullopt;
    return Version{*number, es};
}

std::string spell(Line tokens) {
    std::string text;
    for (const Token& token : tokens)
        text.append(token.spaceBefore && !text.empty() ? " " : "").append(token.text);
    return text;
}

class Preprocessor {
public:
    Preprocessor(const PreprocessOptions& options, const std::shared_ptr<Sources>& sources, FileSource& files)
        : options_(options),
          sources_(*sources),
          files_(files),
          expander_(macros_, sources_, [this](std::string text) { return sources_.keep(std::move(text)); }) {
        result_.code.sources = sources;
        result_.code.stage = options.stage;
        setVersion(options.version);
        for (const std::string& definition : options.defines) defineFromText(definition);
    }

    Preprocessed run(const std::vector<const SourceFile*>& roots) {
        result_.code.mainFile = roots.back()->id;
        result_.code.tokens.reserve(roots.back()->lexed.tokens.size());
        for (const SourceFile* root : roots) {
            forgive([&] {
                enter(*root);
                expander_.expand([this] { return nextToken(); }, result_.code.tokens);
            });
        }
        forgive([&] { refuseStrayTokens(); });
        result_.code.macros = std::make_shared<const MacroTable>(std::move(macros_));
        return std::move(result_);
    }

private:
    struct OpenFile {
        const SourceFile* file;
        size_t conditionsOutside;
        size_t read = 0;
    };

    struct Condition {
        Token opening;
        bool live;
        /// A branch has been taken, or the whole lies in a dead one.
        bool settled;
        bool inElse = false;
    };

    [[noreturn]] void fail(const Token& token, std::string message) const {
        throw Error(sources_.placeOf(token), std::move(message));
    }

    template <typename Work>
    void forgive(Work work) {
        try {
            work();
        } catch (const Error&) {
            if (!options_.forgiving) throw;
        }
    }

    bool isLive() const { return conditions_.empty() || conditions_.back().live; }

    void enter(const SourceFile& file) {
        const Lexed& lexed = file.lexed;
        if (!lexed.comments.empty() && !lexed.comments.back().closed) {
            const Comment& comment = lexed.comments.back();
            throw Error({file.name, comment.line, comment.column}, "this comment is never closed");
        }
        if (!lexed.tokens.empty()) expander_.charge(lexed.tokens.size(), lexed.tokens.back());
        open_.push_back({&file, conditions_.size()});
    }

    const Token* nextToken() {
        while (!open_.empty()) {
            OpenFile& top = open_.back();
            const Tokens& tokens = top.file->lexed.tokens;
            if (top.read == tokens.size()) {
                if (conditions_.size() > top.conditionsOutside) {
                    fail(conditions_.back().opening, "this condition lacks its #endif");
                }
                open_.pop_back();
                continue;
            }
            const Token& token = tokens[top.read++];
            if (token.startsLine && token.is("#")) {
                const Line line = lineFrom(tokens, top.read);
                top.read += line.size();
                if (!line.empty()) forgive([&] { obey(line); });
            } else if (isLive()) {
                return &token;
            }
        }
        return nullptr;
    }

    void obey(Line line) {
        const Token& name = line[0];
        if (name.is("if") || name.is("ifdef") || name.is("ifndef")) return openCondition(line);
        if (name.is("elif") || name.is("else") || name.is("endif")) return continueCondition(line);
        if (!isLive()) return;
        if (name.is("define")) return define(line);
        if (name.is("include")) return include(line);
        if (name.is("version")) return version(line);
        if (name.is("error")) fail(name, "#" + spell(line));
        if (name.is("undef")) {
            macros_.erase(macroName(line));
        } else if (name.is("extension")) {
            result_.code.extensions.emplace_back(line.begin(), line.end());
        } else if (name.is("pragma")) {
            if (line.size() > 1 && line[1].is("once")) includedOnce_.insert(name.file);
        } else if (isToolDirective(name.text)) {
            result_.toolDirectives.emplace_back(line.begin(), line.end());
        } else if (!name.is("line")) {  // Messages name the real line, which is where the editor must go.
            fail(name, fmt::format("unknown directive #{}", name.text));
        }
    }

    std::string_view macroName(Line line) const {
        if (line.size() < 2 || !line[1].isWord())
            fail(line[0], fmt::format("#{} needs a name", line[0].text));
        return line[1].text;
    }

    bool isDefined(std::string_view name) const {
        if (macros_.contains(name) || name == "__LINE__" || name == "__FILE__") return true;
        const bool reserved = name.starts_with("GL_") || name.starts_with("__");
        const Version& version = result_.code.version;
        return reserved && !version.es && options_.driverMacros &&
               options_.driverMacros(name, version.target());
    }

    bool holds(Line line) {
        if (line[0].is("ifdef")) return isDefined(macroName(line));
        if (line[0].is("ifndef")) return !isDefined(macroName(line));
        return evaluateCondition(expander_.expandCondition(line.subspan(1)), sources_.placeOf(line[0]),
                                 [this](std::string_view name) { return isDefined(name); });
    }

    void openCondition(Line line) {
        const bool reached = isLive();
        conditions_.push_back({line[0], false, !reached});
        if (reached && holds(line)) conditions_.back().live = conditions_.back().settled = true;
    }

    void continueCondition(Line line) {
        const Token& name = line[0];
        if (conditions_.size() == open_.back().conditionsOutside) {
            fail(name, fmt::format("#{} has no #if", name.text));
        }
        if (name.is("endif")) return conditions_.pop_back();
        Condition& condition = conditions_.back();
        if (condition.inElse) fail(name, fmt::format("#{} follows #else", name.text));
        condition.inElse = name.is("else");
        condition.live = !condition.settled && (condition.inElse || holds(line));
        condition.settled = condition.settled || condition.live;
    }

    void define(Line line) {
        const std::string_view name = macroName(line);
        Macro macro = parseMacro(line.subspan(1), sources_);
        std::shared_ptr<const Macro>& known = macros_[name];
        const auto sameText = [](const Token& left, const Token& right) { return left.text == right.text; };
        constexpr size_t mostWarnings = 20;
        if (known && result_.warnings.size() < mostWarnings &&
            !std::ranges::equal(known->body, macro.body, sameText)) {
            addUnique(result_.warnings,
                      {warningAt(sources_.placeOf(line[1]),
                                 fmt::format("macro '{}' is defined again, and this one counts", name))});
        }
        known = std::make_shared<const Macro>(std::move(macro));
    }

    void defineFromText(std::string definition) {
        const size_t equals = definition.find('=');
        if (equals == std::string::npos) {
            definition += " 1";
        } else {
            definition[equals] = ' ';
        }
        const Lexed lexed = lex(sources_.keep(definition));
        if (lexed.tokens.empty() || !lexed.tokens[0].isWord() || !lexed.joined.empty()) {
            throw UsageError(
                fmt::format("'{}' defines no macro; write NAME or NAME=VALUE", trim(definition)));
        }
        macros_[lexed.tokens[0].text] = std::make_shared<const Macro>(parseMacro(lexed.tokens, sources_));
    }

    void setVersion(Version version) {
        result_.code.version = version;
        defineFromText(fmt::format("__VERSION__={}", version.number));
        for (const char* name : {"GL_ES", "GL_FRAGMENT_PRECISION_HIGH"}) {
            if (version.es) {
                defineFromText(name);
            } else {
                macros_.erase(name);
            }
        }
    }

    void version(Line line) {
        const std::optional<Version> parsed = parseVersion(line);
        if (!parsed) fail(line[0], fmt::format("#{} is no version of GLSL", spell(line)));
        // An included file may carry a version of its own, so that editors can check it alone.
        if (result_.code.tokens.empty() && !std::exchange(versionSeen_, true)) setVersion(*parsed);
    }

    /// The name between the quotes or angle brackets, as a view into the file.
    std::string_view includedName(Line line) const {
        const bool quoted = line.size() > 1 && line[1].kind == TokenKind::String;
        const bool angled = line.size() > 3 && line[1].is("<") && line.back().is(">");
        if (!quoted && !angled) fail(line[0], "#include needs a file name in double quotes");
        if (quoted) return line[1].text.substr(1, line[1].text.size() - 2);
        return {line[1].text.data() + 1, line.back().text.data()};
    }

    const SourceFile& openIncluded(const Token& at, std::string_view name) {
        std::vector<Path> folders = options_.includeFolders;
        folders.insert(folders.begin(), open_.back().file->path.parent_path());
        for (const Path& folder : folders) {
            const Path path = files_.tidy(folder / toPath(replaceAll(std::string(name), "\\", "/")));
            if (files_.kind(path) == FileKind::Missing) continue;
            try {
                return sources_.open(path, files_);
            } catch (const Error& error) {
                fail(at, fmt::format("cannot include \"{}\": {}", name, error.diagnostics()[0].message));
            }
        }
        fail(at, fmt::format("cannot find \"{}\" beside this file or in a folder given with -I", name));
    }

    void include(Line line) {
        const std::string_view name = includedName(line);
        const SourceFile& file = openIncluded(line[1], name);
        sources_.addReference({line[1].file, name, file.path});
        if (includedOnce_.contains(file.id)) return;
        if (open_.size() > limits::includeDepth) {
            const bool cycle =
                std::ranges::any_of(open_, [&](const OpenFile& each) { return each.file == &file; });
            fail(line[1],
                 cycle ? fmt::format("include cycle: \"{}\" ends up including itself; guard it with "
                                     "#ifndef or #pragma once",
                                     name)
                       : fmt::format("includes nest deeper than the limit of {}", limits::includeDepth));
        }
        enter(file);
    }

    void refuseStrayTokens() const {
        for (const Token& token : result_.code.tokens) {
            if (token.kind == TokenKind::Stray || token.kind == TokenKind::String || token.text[0] == '#') {
                const bool printable = token.text[0] >= ' ' && token.text[0] <= '~';
                fail(token, printable ? fmt::format("stray {} in the code", token.text.substr(0, 40))
                                      : "a character that GLSL allows in comments only");
            }
        }
    }

    const PreprocessOptions& options_;
    Sources& sources_;
    FileSource& files_;
    MacroTable macros_;
    MacroExpander expander_;
    std::vector<OpenFile> open_;
    std::vector<Condition> conditions_;
    std::set<FileId> includedOnce_;
    bool versionSeen_ = false;
    Preprocessed result_;
};

}  // namespace

Preprocessed preprocess(const std::vector<const SourceFile*>& roots, const PreprocessOptions& options,
                        const std::shared_ptr<Sources>& sources, FileSource& files) {
    return Preprocessor(options, sources, files).run(roots);
}

std::optional<Version> declaredVersion(const SourceFile& file) {
    const Tokens& tokens = file.lexed.tokens;
    if (tokens.size() < 2 || !tokens[0].is("#") || !tokens[1].is("version")) return std::nullopt;
    return parseVersion(lineFrom(tokens, 1));
}

bool isToolDirective(std::string_view name) {
    return name.starts_with("iChannel") || name == "iUniform" || name == "iKeyboard";
}

}  // namespace raytoy::glsl
