#include "workspace/shader_pack.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "dialects/channel_directives.h"
#include "dialects/shader_files.h"

namespace raytoy::workspace {
namespace {

class Packer {
public:
    explicit Packer(const Loaded& shader) : shader_(shader), project_(*shader.project) {}

    Pack pack() {
        pack_.defines = shader_.options.wiring.defines;
        for (const glsl::SourceFile& file : project_.sources->files()) noteTakenName(file.path);
        forEachTexture([&](const Path& file) { noteTakenName(file); });
        forEachTexture([&](const Path& file) {
            const auto& onDisk = shader_.texturesOnDisk;
            pack_.textures[nameOf(file)] = onDisk.contains(file) ? onDisk.at(file) : file;
        });
        for (const glsl::SourceFile& file : project_.sources->files()) {
            if (!file.path.empty()) pack_.texts[nameOf(file.path)] = rewritten(file);
        }
        if (dialects::isExportName(shader_.main)) {
            addTabs();
        } else {
            pack_.main = nameOf(shader_.main);
            pack_.dialect = shader_.options.wiring.dialect;
            addChannels();
        }
        return std::move(pack_);
    }

private:
    template <typename Visit>
    void forEachTexture(Visit visit) const {
        for (const Pass& pass : project_.passes) {
            for (const Input& input : pass.inputs) {
                if (const auto* media = std::get_if<Media>(&input.source))
                    std::ranges::for_each(media->files, visit);
            }
        }
    }

    std::optional<Path> inside(const Path& file) const {
        return pathInside(std::filesystem::absolute(file).lexically_normal(),
                          std::filesystem::absolute(project_.folder).lexically_normal());
    }

    void noteTakenName(const Path& file) {
        if (const auto name = file.empty() ? std::nullopt : inside(file))
            taken_.insert(lowerCase(toUtf8(*name->begin())));
    }

    /// Files that were neighbours stay so, which keeps a cube's faces together.
    Path nameOf(const Path& file) {
        if (const auto name = inside(file)) return *name;
        Path& folder = folders_[file.parent_path()];
        for (int number = 1; folder.empty(); ++number) {
            const std::string name = number == 1 ? "lib" : fmt::format("lib{}", number);
            if (taken_.insert(name).second) folder = name;
        }
        return folder / file.filename();
    }

    std::string rewritten(const glsl::SourceFile& file) {
        const Path folder = file.path.empty() ? Path() : nameOf(file.path).parent_path();
        std::map<size_t, const glsl::Reference*, std::greater<>> lastFirst;
        for (const glsl::Reference& reference : project_.sources->references()) {
            if (reference.file == file.id)
                lastFirst[static_cast<size_t>(reference.spelling.data() - file.text.data())] = &reference;
        }
        std::string text = file.text;
        for (const auto& [offset, reference] : lastFirst) {
            const Path target = nameOf(reference->target);
            if ((folder / toPath(reference->spelling)).lexically_normal() == target) continue;
            text.replace(offset, reference->spelling.size(), portable(target.lexically_relative(folder)));
        }
        return text;
    }

    static std::string portable(const Path& name) { return replaceAll(toUtf8(name), "\\", "/"); }

    void addChannels() {
        for (ChannelChoice choice : shader_.options.wiring.channels) {
            const bool isPass =
                std::ranges::find(project_.passes, choice.source, &Pass::name) != project_.passes.end();
            if (!isPass && !choice.source.empty() && choice.source != "keyboard") {
                choice.source = portable(nameOf(toPath(choice.source).lexically_normal()));
            }
            pack_.channels.push_back(std::move(choice));
        }
    }

    /// Tabs are drawn in the order of their names, so buffers that an export lists otherwise get numbers.
    std::vector<std::string> tabNames() const {
        std::vector<std::string> names;
        for (const Pass& pass : project_.passes) names.push_back(pass.name);
        const bool inOrder = std::is_sorted(names.begin(), names.end(), naturalLess);
        for (size_t index = 0; index < names.size(); ++index) {
            if (!inOrder && names[index].starts_with("Buffer"))
                names[index] = fmt::format("Buffer {}", index + 1);
            names[index] += ".glsl";
        }
        return names;
    }

    void addTabs() {
        const std::vector<std::string> names = tabNames();
        for (const glsl::SourceFile& file : project_.sources->files()) {
            for (const std::string tab : {"Common", "Sound"}) {
                if (file.path.empty() && file.name.ends_with("(" + tab + ")"))
                    pack_.texts[tab + ".glsl"] = rewritten(file);
            }
        }
        for (size_t index = 0; index < names.size(); ++index) {
            const Pass& pass = project_.passes[index];
            std::string directives;
            for (const Input& input : pass.inputs) {
                std::string file;
                if (const auto* output = std::get_if<PassOutput>(&input.source)) file = names[output->pass];
                const auto* media = std::get_if<Media>(&input.source);
                if (media && !media->files.empty()) file = portable(nameOf(media->files.front()));
                directives += dialects::spellChannelDirectives(input, file);
            }
            pack_.texts[names[index]] = directives + (directives.empty() ? "" : "\n") +
                                        rewritten(project_.sources->files()[pass.fragment.mainFile]);
        }
        pack_.main = names.back();
    }

    const Loaded& shader_;
    const Project& project_;
    Pack pack_;
    std::set<std::string> taken_;
    std::map<Path, Path> folders_;
};

}  // namespace

Pack packShader(const Loaded& shader) {
    return Packer(shader).pack();
}

}  // namespace raytoy::workspace
