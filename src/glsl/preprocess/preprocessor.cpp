#include "glsl/preprocess/preprocessor.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/stated_limits.h"
#include "glsl/preprocess/condition.h"
#include "glsl/preprocess/directive_line.h"
#include "glsl/preprocess/glslify.h"
#include "glsl/preprocess/include_search.h"

namespace raytoy::glsl {
namespace {

class Preprocessor {
public:
    Preprocessor(const PreprocessOptions& options, const std::shared_ptr<Sources>& sources, FileSource& files)
        : options_(options),
          sources_(*sources),
          files_(files),
          expander_(macros_, sources_, [this](std::string text) { return sources_.keep(std::move(text)); }) {
        result_.code.sources = sources;
        result_.code.stage = options.stage;
        if (options.forgiving) expander_.forgive(result_.macroUses);
        setVersion(options.version);
        for (const std::string& definition : options.defines) defineFromText(definition);
    }

    Preprocessed run(const std::vector<const SourceFile*>& roots) {
        result_.code.mainFile = roots.back()->id;
        result_.code.tokens.reserve(roots.back()->lexed.tokens.size());
        for (const SourceFile* root : roots) {
            forgive([&] {
                enter(*root, 0);
                expander_.expand([this] { return nextToken(); }, result_.code.tokens);
            });
        }
        forgive([&] { modules_.link(result_.code); });
        forgive([&] { refuseStrayTokens(); });
        result_.code.macros = std::make_shared<const MacroTable>(std::move(macros_));
        return std::move(result_);
    }

private:
    struct OpenFile {
        const SourceFile* file;
        size_t conditionsOutside;
        Modules::Id module;
        size_t read = 0;
    };

    struct Condition {
        Token opening;
        bool live;
        /// No later branch can be taken: one already was, or the whole `#if` is inside an inactive branch.
        bool settled;
        bool inElse = false;
    };

    [[noreturn]] void fail(const Token& token, std::string message) const {
        throw Error(sources_.locationOf(token), std::move(message));
    }

    template <typename Work>
    void forgive(Work work) {
        try {
            work();
        } catch (const Error&) {
            if (!options_.forgiving) throw;
        }
    }

    bool isLive() const { return inOwnSection_ && (conditions_.empty() || conditions_.back().live); }

    void enter(const SourceFile& file, Modules::Id module) {
        const Lexed& lexed = file.lexed;
        if (!options_.forgiving && !lexed.comments.empty() && !lexed.comments.back().closed) {
            const Comment& comment = lexed.comments.back();
            throw Error({file.name, comment.line, comment.column}, "this comment is never closed");
        }
        if (!lexed.tokens.empty()) expander_.charge(lexed.tokens.size(), lexed.tokens.back());
        open_.push_back({&file, conditions_.size(), module});
        modules_.resume(module, result_.code.tokens.size());
        if (entered_.insert(file.id).second) result_.code.files.push_back(file.id);
    }

    const Token* nextToken() {
        while (!open_.empty()) {
            OpenFile& top = open_.back();
            const Tokens& tokens = top.file->lexed.tokens;
            if (top.read == tokens.size()) {
                if (conditions_.size() > top.conditionsOutside) {
                    forgive([&] { fail(conditions_.back().opening, "this condition lacks its #endif"); });
                    conditions_.resize(top.conditionsOutside);
                }
                open_.pop_back();
                if (!open_.empty()) modules_.resume(open_.back().module, result_.code.tokens.size());
                continue;
            }
            const Token& token = tokens[top.read++];
            if (token.startsLine && token.is("#")) {
                const Line line = lineFrom(tokens, top.read);
                top.read += line.size();
                if (!line.empty()) forgive([&] { obey(line); });
            } else if (token.startsLine && token.is("@") && top.read < tokens.size() &&
                       tokens[top.read].is("import")) {
                // webpack's GLSL loader spells an include so.
                const Line line = lineFrom(tokens, top.read);
                top.read += line.size();
                forgive([&] { isLive() ? include(line) : noteSkippedInclude(line); });
            } else if (isLive()) {
                return &token;
            }
        }
        return nullptr;
    }

    void obey(Line line) {
        const Token& name = line[0];
        if (name.text.starts_with("if") || name.is("elif") || name.is("undef")) noteMacroUses(line);
        if (name.is("if") || name.is("ifdef") || name.is("ifndef")) return openCondition(line);
        if (name.is("elif") || name.is("else") || name.is("endif")) return continueCondition(line);
        if (name.is("pragma") && line.size() > 1 && line[1].is("include")) return obey(line.subspan(1));
        if (name.is("pragma") && line.size() > 1 && line[1].is("glslify")) return glslify(line.subspan(1));
        if (name.is("include") && !isLive()) return noteSkippedInclude(line);
        if (isSectionDirective(name.text) && line.size() == 2 && conditions_.empty())
            return startSection(line[1]);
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

    void noteMacroUses(Line line) {
        if (!options_.forgiving) return;
        for (const Token& token : line.subspan(1)) {
            const auto macro = macros_.find(token.text);
            if (macro != macros_.end()) result_.macroUses.push_back({token.text, macro->second});
        }
    }

    void startSection(const Token& stage) {
        const std::string name = lowerCase(stage.text);
        inOwnSection_ = options_.stage == Stage::Vertex ? name.starts_with("vert")
                                                        : name.starts_with("frag") || name == "pixel";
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
        return evaluateCondition(expander_.expandCondition(line.subspan(1)), sources_.locationOf(line[0]),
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
                      {warningAt(sources_.locationOf(line[1]),
                                 fmt::format("macro '{}' is defined again, and this one counts", name))});
        }
        known = std::make_shared<const Macro>(std::move(macro));
        noteMacroUses(line.first(2));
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
        const bool leads = result_.code.tokens.empty() ||
                           (entered_.size() > 1 && result_.code.files[0] == result_.code.mainFile &&
                            line[0].file == result_.code.mainFile && declaredVersion(mainFile()) == parsed);
        if (leads && !std::exchange(versionSeen_, true)) setVersion(*parsed);
    }

    const SourceFile& mainFile() const { return sources_.files()[result_.code.mainFile]; }

    /// The result's spelling is empty if the line names no file, and its target is empty if none is found.
    Reference locateIncluded(Line line) {
        Line name = line.subspan(1);
        const auto macro = name.size() == 1 ? macros_.find(name[0].text) : macros_.end();
        if (macro != macros_.end()) name = macro->second->body;
        const std::string_view spelling = spelledFileName(name, sources_);
        if (spelling.empty()) return {};
        return {
            name[0].file, spelling,
            findInclude(spelling, open_.back().file->path, mainFile().path, options_.includeFolders, files_)};
    }

    void noteSkippedInclude(Line line) {
        if (options_.forgiving) return;
        // The search reads folders, so it runs once for each line, however often the file is included.
        if (!skippedLines_.insert(line.data()).second) return;
        Reference reference = locateIncluded(line);
        if (!reference.spelling.empty()) sources_.addSkippedInclude(std::move(reference));
    }

    const SourceFile& openIncluded(const Token& at, const Reference& reference) {
        const std::string_view name = reference.spelling;
        Path path = reference.target;
        if (path.empty()) {
            // If a folder or a pipe has that name, opening it gives the more exact error.
            path = files_.tidy(open_.back().file->path.parent_path() / toPath(name));
        }
        if (files_.kind(path) == FileKind::Missing) {
            const bool mayBeChunk = at.is("<") && name.find_first_of("./\\") == std::string_view::npos;
            fail(at,
                 fmt::format(
                     "cannot find \"{}\" beside this file or in a folder given with -I{}", name,
                     mayBeChunk ? "; it may be a chunk of three.js, which `npm install three` fetches" : ""));
        }
        try {
            return sources_.open(path, files_);
        } catch (const Error& error) {
            fail(at, fmt::format("cannot include \"{}\": {}", name, error.diagnostics()[0].message));
        }
    }

    void include(Line line) {
        Reference reference = locateIncluded(line);
        const std::string_view name = reference.spelling;
        if (name.empty()) fail(line[0], "#include needs a file name in double quotes");
        const SourceFile& file = openIncluded(line[1], reference);
        reference.target = file.path;
        if (!options_.forgiving && !file.path.empty()) sources_.addReference(std::move(reference));
        if (!includedOnce_.contains(file.id)) enterIncluded(line[1], name, file, open_.back().module);
    }

    void enterIncluded(const Token& at, std::string_view name, const SourceFile& file, Modules::Id module) {
        if (open_.size() > limits::includeDepth) {
            const bool cycle =
                std::ranges::any_of(open_, [&](const OpenFile& each) { return each.file == &file; });
            fail(at, cycle ? fmt::format("include cycle: \"{}\" ends up including itself; guard it with "
                                         "#ifndef or #pragma once",
                                         name)
                           : fmt::format("includes nest deeper than the limit of {}", limits::includeDepth));
        }
        enter(file, module);
    }

    void glslify(Line line) {
        std::optional<GlslifyPragma> pragma = parseGlslifyPragma(line);
        const Modules::Id current = open_.back().module;
        const std::string_view name = pragma ? spelledFileName(pragma->path, sources_) : "";
        if (isLive()) modules_.noteUse();
        if (!pragma || name.empty()) {
            if (!isLive()) return;
            if (!pragma || pragma->kind != GlslifyPragma::Kind::Export)
                fail(line[0], "#pragma glslify takes name = require(path), export(name) or import(path)");
            return modules_.setExport(current, expander_.expand(Line(&pragma->name, 1)));
        }
        if (!isLive() && (options_.forgiving || !skippedLines_.insert(line.data()).second)) return;
        const Token& at = pragma->path[0];
        const Reference reference{at.file, name, findModule(name, open_.back().file->path, files_)};
        if (!isLive()) return sources_.addSkippedInclude(reference);
        if (reference.target.empty()) fail(at, describeMissingModule(name));
        const SourceFile& file = openIncluded(at, reference);
        if (!options_.forgiving) sources_.addReference(reference);
        if (pragma->kind == GlslifyPragma::Kind::Import) return enterIncluded(at, name, file, current);
        for (auto& mapping : pragma->mappings) mapping.second = expander_.expand(mapping.second);
        if (const auto module = modules_.require(current, *pragma, file.id))
            enterIncluded(at, name, file, *module);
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
    Modules modules_;
    std::vector<OpenFile> open_;
    std::vector<Condition> conditions_;
    std::set<FileId> includedOnce_;
    std::set<FileId> entered_;
    std::set<const Token*> skippedLines_;
    bool versionSeen_ = false;
    bool inOwnSection_ = true;
    Preprocessed result_;
};

}  // namespace

Preprocessed preprocess(const std::vector<const SourceFile*>& roots, const PreprocessOptions& options,
                        const std::shared_ptr<Sources>& sources, FileSource& files) {
    return Preprocessor(options, sources, files).run(roots);
}

}  // namespace raytoy::glsl
