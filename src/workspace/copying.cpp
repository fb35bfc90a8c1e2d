#include "workspace/copying.h"

#include <algorithm>

#include "io/write_file.h"
#include "storage/timeline_file.h"

namespace raytoy::workspace {

loader::ShaderCopy copyWithDrafts(const compile::Build& load, const std::vector<EditedFile>& files,
                                  const Path& folder, const Values& values, const Animation& animation) {
    if (load.failure == compile::Failure::None)
        return loader::copyShader(*load.loaded, folder, values, animation);
    const auto main = std::ranges::find_if(files, &EditedFile::isMain);
    std::map<Path, std::string> texts;
    for (const EditedFile& file : files) {
        const bool hasFolder = main != files.end() && !file.path.empty();
        if (const auto name = hasFolder ? pathInside(file.path, main->path.parent_path()) : std::nullopt)
            texts[*name] = *file.text;
    }
    if (texts.empty() || texts.size() < files.size()) {
        Diagnostics faults = load.diagnostics;
        faults.insert(faults.begin(), errorAt({}, "no copy was made: mend the shader's error first"));
        throw Error(faults);
    }
    io::writeNewFolder(folder, texts);
    if (animation != Animation{}) storage::saveTimeline(folder / main->path.filename(), animation);
    return {folder / main->path.filename()};
}

}  // namespace raytoy::workspace
