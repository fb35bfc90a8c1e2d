#include "workspace/shader_copy.h"

#include "base/stated_limits.h"
#include "io/write_file.h"
#include "workspace/shader_pack.h"

namespace raytoy::workspace {

LoadOptions copyShader(const Loaded& shader, const Path& folder) {
    Pack pack = packShader(shader);
    for (const auto& [name, origin] : pack.textures) {
        if (!origin.empty()) pack.texts[name] = io::DiskFiles().read(origin, limits::imageFileBytes);
    }
    if (!shader.notes.empty()) pack.texts.try_emplace("README.md", shader.notes);
    io::writeNewFolder(folder, pack.texts);

    for (ChannelChoice& choice : pack.channels) {
        if (pack.textures.contains(toPath(choice.source)))
            choice.source = toUtf8(folder / toPath(choice.source));
    }
    return {{.defines = pack.defines, .channels = pack.channels, .dialect = pack.dialect}};
}

}  // namespace raytoy::workspace
