#include "loader/bundle/bundle_contents.h"

#include <algorithm>

#include "base/attempt.h"
#include "base/file_formats.h"
#include "dialects/shader_files.h"
#include "loader/bundle/bundle_names.h"
#include "loader/bundle/file_mentions.h"

namespace raytoy::loader {
namespace {

class Gatherer {
public:
    Gatherer(const Loaded& shader, BundleFor purpose)
        : shader_(shader), project_(*shader.project), sources_(*project_.sources), purpose_(purpose) {}

    BundleContents gather() {
        for (const Pass& pass : project_.passes) addPass(pass);
        if (!project_.trackFile.empty()) contents_.textures.insert(project_.trackFile);
        for (const glsl::SourceFile& file : sources_.files()) {
            const bool isSide = std::ranges::count(project_.sideFiles, file.path) > 0;
            if (isSide || (purpose_ == BundleFor::Editing && isSoundTab(file))) addCode(file);
        }
        for (size_t index = 0; index < contents_.code.size(); ++index) followReferences(index);
        // A shader from a PNG must not read the disk, and the PNG holds only the files that were used.
        if (purpose_ == BundleFor::Editing && !shader_.savedView) {
            for (size_t index = 0; index < contents_.code.size(); ++index) followMentions(index);
        }
        return std::move(contents_);
    }

private:
    static bool isSoundTab(const glsl::SourceFile& file) {
        return file.path.empty() ? file.name.ends_with("(Sound)")
                                 : dialects::tabNameOf(file.path).role == dialects::TabRole::Sound;
    }

    void addPass(const Pass& pass) {
        for (const glsl::Code* code : {&pass.fragment, &pass.vertex}) {
            if (code->mainFile != glsl::noFile) addCode(sources_.files()[code->mainFile]);
            for (const glsl::FileId id : code->files) addCode(sources_.files()[id]);
        }
        for (const Input& input : pass.inputs) {
            const auto* media = std::get_if<Media>(&input.source);
            if (!media) continue;
            contents_.textures.insert(media->files.begin(), media->files.end());
            if (!media->pattern.empty()) contents_.sequences.insert(wholePath(media->pattern));
        }
    }

    void addCode(const glsl::SourceFile& file) {
        if (added_.insert(&file).second) contents_.code.push_back({&file});
    }

    void link(size_t index, std::string_view spelling, const Path& target) {
        BundledCode& code = contents_.code[index];
        code.links.try_emplace(offsetIn(*code.file, spelling), BundleLink{spelling.size(), target});
    }

    static size_t offsetIn(const glsl::SourceFile& file, std::string_view spelling) {
        return static_cast<size_t>(spelling.data() - file.text.data());
    }

    void followReferences(size_t index) {
        const glsl::FileId id = contents_.code[index].file->id;
        for (const glsl::Reference& reference : sources_.references()) {
            if (reference.file != id) continue;
            const Path& target = reference.target;
            bool isBundled = true;
            const auto file = std::ranges::find(sources_.files(), target, &glsl::SourceFile::path);
            if (file != sources_.files().end()) {
                addCode(*file);
            } else if (!contents_.hasTexture(target) && !isSoundOrVideo(target)) {
                // The wiring overrides this texture, but the line that names it is still read, so the file is
                // needed.
                isBundled = io::stampOf(realPathOf(target, shader_.texturesOnDisk)).kind == FileKind::Regular;
                if (isBundled) contents_.textures.insert(target);
            }
            link(index, reference.spelling, isBundled ? target : Path());
        }
    }

    void followMentions(size_t index) {
        const glsl::SourceFile& file = *contents_.code[index].file;
        const bool isOpened = file.id < sources_.files().size() && &sources_.files()[file.id] == &file;
        for (const Mention& mention :
             mentionsIn(file, isOpened ? sources_ : *contents_.unopened, shader_.main,
                        shader_.options.wiring.includeFolders, disk_)) {
            if (contents_.code[index].links.contains(offsetIn(file, mention.spelling))) continue;
            // An unreadable file is skipped, as it would not work in the original either.
            attempt([&] {
                if (!mention.isCode) {
                    contents_.textures.insert(mention.target);
                } else if (!contents_.codeAt(mention.target)) {
                    addCode(contents_.unopened->open(mention.target, disk_));
                }
                link(index, mention.spelling, mention.target);
            });
        }
    }

    const Loaded& shader_;
    const Project& project_;
    const glsl::Sources& sources_;
    BundleFor purpose_;
    io::DiskFiles disk_;
    std::set<const glsl::SourceFile*> added_;
    BundleContents contents_;
};

}  // namespace

const BundledCode* BundleContents::codeAt(const Path& path) const {
    const Path whole = wholePath(path);
    const auto found = std::ranges::find_if(code, [&](const BundledCode& each) {
        return !each.file->path.empty() && wholePath(each.file->path) == whole;
    });
    return found == code.end() ? nullptr : &*found;
}

bool BundleContents::hasTexture(const Path& path) const {
    const std::string wanted = toUtf8(wholePath(path));
    const size_t face = wanted.rfind("{}");
    if (sequences.contains(wholePath(path))) return true;
    return std::ranges::any_of(textures, [&](const Path& texture) {
        const std::string name = toUtf8(wholePath(texture));
        return name == wanted || (face != std::string::npos && name.starts_with(wanted.substr(0, face)) &&
                                  name.ends_with(wanted.substr(face + 2)));
    });
}

BundleContents gatherContents(const Loaded& shader, BundleFor purpose) {
    return Gatherer(shader, purpose).gather();
}

}  // namespace raytoy::loader
