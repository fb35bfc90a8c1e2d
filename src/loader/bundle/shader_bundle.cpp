#include "loader/bundle/shader_bundle.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/file_formats.h"
#include "dialects/channel_directives.h"
#include "dialects/shader_files.h"
#include "loader/bundle/bundle_contents.h"
#include "loader/bundle/bundle_names.h"
#include "loader/bundle/file_mentions.h"
#include "model/wiring_layers.h"

namespace raytoy::loader {
namespace {

/// Whether the fragment shader declares an input. Only then does raytoy look for a vertex shader.
bool declaresInputs(const glsl::Code& fragment) {
    int depth = 0;
    for (const glsl::Token& token : fragment.tokens) {
        depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        if (depth == 0 && (token.is("in") || token.is("varying"))) return true;
    }
    return false;
}

class Bundler {
public:
    Bundler(const Loaded& shader, BundleFor purpose)
        : shader_(shader),
          project_(*shader.project),
          purpose_(purpose),
          isExport_(dialects::isExportName(shader.main)),
          contents_(gatherContents(shader, purpose)),
          wiring_(withFilesMarked(shader.options.wiring, &project_)),
          names_(project_.folder) {}

    ShaderBundle bundle() {
        chooseNames();
        for (const Path& file : contents_.textures)
            bundle_.textures[names_.of(file)] = realPathOf(file, shader_.texturesOnDisk);
        for (const BundledCode& code : contents_.code) {
            if (!code.file->path.empty()) bundle_.texts[names_.of(code.file->path)] = rewritten(code);
        }
        addWiring();
        bundle_.main = isExport_ ? addTabs() : names_.of(shader_.main);
        return std::move(bundle_);
    }

private:
    void chooseNames() {
        for (const Path& file : project_.sideFiles) names_.place(file, file.filename());
        std::set<Path> namedFolders;
        for (const BundledCode& code : contents_.code) {
            if (!code.file->path.empty()) names_.addCode(code.file->path);
            for (const auto& [offset, link] : code.links) {
                if (contents_.hasTexture(link.target))
                    namedFolders.insert(wholePath(link.target).parent_path());
            }
        }
        for (const ChannelChoice& choice : wiring_.channels) {
            if (isMarkedFile(choice.source))
                namedFolders.insert(wholePath(toPath(choice.source)).parent_path());
        }
        if (!wiring_.audio.empty()) namedFolders.insert(wholePath(wiring_.audio).parent_path());
        for (const Path& file : contents_.textures) names_.addMedia(file);
        // No source line names a stock texture's folder, so it goes into `textures`, where the loader looks.
        for (const Path& file : contents_.textures) {
            if (!isExport_ && !names_.isInside(file) && !namedFolders.contains(wholePath(file).parent_path()))
                names_.place(file, "textures" / file.filename());
        }
    }

    std::string rewritten(const BundledCode& code) {
        const Path folder = code.file->path.empty() ? Path() : names_.of(code.file->path).parent_path();
        std::string text = code.file->text;
        // Going backwards keeps the remaining offsets valid. clang 14 cannot compile std::views::reverse.
        // NOLINTNEXTLINE(modernize-loop-convert)
        for (auto link = code.links.rbegin(); link != code.links.rend(); ++link) {
            const size_t offset = link->first;
            const size_t line = text.find_last_of("\r\n", offset) + 1;
            const std::string spelling = text.substr(offset, link->second.length);
            if (link->second.target.empty()) {
                if (trim(std::string_view(text).substr(line)).starts_with('#')) text.insert(line, "// ");
                continue;
            }
            const Path target = names_.of(link->second.target);
            // glslify looks for a name without a leading dot among the packages.
            const bool needsDot = text.substr(line, offset - line).find("require") != std::string::npos;
            const bool fits = (folder / toPath(spelling)).lexically_normal() == target;
            if (fits && (!needsDot || spelling.starts_with('.'))) continue;
            text.replace(offset, spelling.size(),
                         (needsDot ? "./" : "") + toUtf8(target.lexically_relative(folder)));
        }
        return purpose_ == BundleFor::Png ? withoutAbsolutePaths(text) : text;
    }

    /// The vertex shader to store in the wiring, if guessing it again from the bundle could give another.
    std::optional<Path> vertexChoice() const {
        const HostSetup& host = project_.host;
        if (!host.vertex.empty()) {
            const bool followsFromName = !wiring_.vertex && !host.vertexGuessed;
            return followsFromName || !contents_.codeAt(host.vertex) ? std::nullopt
                                                                     : std::optional(host.vertex);
        }
        const Pass& picture = project_.passes.back();
        const bool isGenerated = picture.vertex.mainFile == picture.fragment.mainFile;
        return isGenerated && declaresInputs(picture.fragment) ? std::optional(Path()) : std::nullopt;
    }

    /// Rewrites a file name inside a `-D` value, which an `#include` may use.
    std::string rewrittenDefine(std::string define) {
        for (const glsl::Reference& reference : project_.sources->references()) {
            if (reference.file != glsl::noFile || !contents_.codeAt(reference.target)) continue;
            define = replaceAll(define, fmt::format("\"{}\"", reference.spelling),
                                fmt::format("\"{}\"", toUtf8(names_.of(reference.target))));
        }
        return purpose_ == BundleFor::Png ? withoutAbsolutePaths(define) : define;
    }

    void addWiring() {
        Wiring wiring = wiring_;
        wiring.includeFolders.clear();
        wiring.dialect = isExport_ ? "" : project_.dialect;
        wiring.vertex = vertexChoice();
        for (std::string& define : wiring.defines) define = rewrittenDefine(define);
        std::erase_if(wiring.buffers, [&](const BufferChoice& each) { return !contents_.codeAt(each.file); });
        std::erase_if(wiring.channels, [&](const ChannelChoice& each) {
            const Path file = toPath(each.source);
            return isMarkedFile(each.source) && !contents_.hasTexture(file) && !isSoundOrVideo(file);
        });
        bundle_.wiring = withFilesMoved(std::move(wiring), [&](const Path& file) { return names_.of(file); });
    }

    const glsl::SourceFile& fileOf(const Pass& pass) const {
        return project_.sources->files()[pass.fragment.mainFile];
    }

    /// Tabs are drawn in the order of their names, so buffers that an export lists otherwise get numbers.
    std::map<std::string, std::string> tabNames() const {
        std::vector<std::string> own;
        for (const Pass& pass : project_.passes) {
            if (fileOf(pass).path.empty()) own.push_back(pass.name);
        }
        const bool inOrder = std::is_sorted(own.begin(), own.end(), naturalLess);
        std::map<std::string, std::string> names;
        for (size_t index = 0; index < own.size(); ++index) {
            const bool keepsName = inOrder || !own[index].starts_with("Buffer");
            names[own[index]] = keepsName ? own[index] : fmt::format("Buffer {}", index + 1);
        }
        return names;
    }

    /// Writes `#iChannel` lines for the inputs that the export's JSON binds. Other bindings stay where they
    /// are.
    std::string directivesFor(const Pass& pass, const std::map<std::string, std::string>& tabs) {
        std::string directives;
        for (const Input& input : pass.inputs) {
            if (!input.uniform.starts_with("iChannel")) continue;
            std::string file;
            if (const auto* output = std::get_if<PassOutput>(&input.source)) {
                const auto tab = tabs.find(project_.passes[output->pass].name);
                if (tab == tabs.end()) continue;
                file = tab->second + ".glsl";
            }
            const auto* media = std::get_if<Media>(&input.source);
            if (media && !media->files.empty())
                file = toUtf8(names_.of(media->pattern.empty() ? media->files.front() : media->pattern));
            directives += dialects::spellChannelDirectives(input, file);
        }
        return directives.empty() ? directives : directives + "\n";
    }

    /// Returns the name of the main tab.
    Path addTabs() {
        const std::map<std::string, std::string> tabs = tabNames();
        for (const BundledCode& code : contents_.code) {
            if (!code.file->path.empty()) continue;
            for (const std::string tab : {"Common", "Sound"}) {
                if (code.file->name.ends_with("(" + tab + ")"))
                    bundle_.texts[tab + ".glsl"] = rewritten(code);
            }
            for (const Pass& pass : project_.passes) {
                if (&fileOf(pass) == code.file)
                    bundle_.texts[tabs.at(pass.name) + ".glsl"] = directivesFor(pass, tabs) + rewritten(code);
            }
        }
        // An unbound channel is black in an export, but a single tab would get the test picture, so bind
        // nothing.
        for (const Input& input : project_.passes.back().inputs) {
            if (tabs.size() == 1 && std::holds_alternative<Unbound>(input.source))
                bundle_.wiring.channels.push_back({"", input.uniform, ""});
        }
        const auto rename = [&](std::string& pass) { pass = tabs.contains(pass) ? tabs.at(pass) : pass; };
        for (SamplingChoice& choice : bundle_.wiring.sampling) rename(choice.pass);
        for (TargetChoice& choice : bundle_.wiring.targets) rename(choice.pass);
        for (ChannelChoice& choice : bundle_.wiring.channels) {
            rename(choice.pass);
            rename(choice.source);
        }
        return tabs.at(project_.passes.back().name) + ".glsl";
    }

    const Loaded& shader_;
    const Project& project_;
    const BundleFor purpose_;
    const bool isExport_;
    const BundleContents contents_;
    const Wiring wiring_;
    BundleNames names_;
    ShaderBundle bundle_;
};

}  // namespace

ShaderBundle bundleShader(const Loaded& shader, BundleFor purpose) {
    return Bundler(shader, purpose).bundle();
}

}  // namespace raytoy::loader
