#pragma once

#include <map>
#include <span>

#include "glsl/code.h"

/// Support for glslify's modules: files that each export one symbol and keep their other names private.
namespace raytoy::glsl {

struct GlslifyPragma {
    enum class Kind { Require, Export, Import } kind = Kind::Require;
    /// The name that a required symbol gets, or the symbol that is exported.
    Token name;
    /// The tokens of the path.
    std::span<const Token> path;
    /// Each `a = b`: in the module, `a` stands for the requiring file's `b`.
    std::vector<std::pair<std::string_view, Tokens>> mappings;
};

/// `line` starts with the word `glslify`. Nothing if it is malformed.
std::optional<GlslifyPragma> parseGlslifyPragma(std::span<const Token> line);

/// Looks beside `from` and in each `node_modules` above it. Empty if the module is not found.
Path findModule(std::string_view name, const Path& from, FileSource& files);
std::string describeMissingModule(std::string_view name);

/// Records each token's module during preprocessing, and then renames each module's globals.
class Modules {
public:
    /// Module zero is the shader's own files and their includes.
    using Id = size_t;

    /// Makes `pragma.name` in `parent` stand for the export of `file`. Returns the module if it is new, and
    /// so has to be read.
    std::optional<Id> require(Id parent, const GlslifyPragma& pragma, FileId file);
    void setExport(Id module, Tokens symbol);
    /// The tokens from `index` on belong to `module`.
    void resume(Id module, size_t index);
    /// Call for any glslify pragma. It enables colours written as `#rrggbb`.
    void noteUse() { isUsed_ = true; }

    /// Throws an Error if a module that is used exports nothing.
    void link(Code& code) const;

private:
    class Linker;

    struct Module {
        Id parent = 0;
        std::map<std::string_view, Tokens> mappings;
        std::map<std::string_view, Id> required;
        Tokens exported;
    };

    std::vector<Module> modules_{1};
    std::map<std::string, Id> idByKey_;
    /// The module of each run of tokens, by the index of the run's first token.
    std::map<size_t, Id> runs_{{0, 0}};
    bool isUsed_ = false;
};

}  // namespace raytoy::glsl
