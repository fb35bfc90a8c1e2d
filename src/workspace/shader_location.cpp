#include "workspace/shader_location.h"

#include "dialects/shader_files.h"
#include "io/disk_files.h"
#include "loader/loading.h"
#include "loader/sketches.h"
#include "platform/system.h"

namespace raytoy::workspace {
namespace {

Path folderAt(const Path& path) {
    const Path whole = std::filesystem::absolute(path.empty() ? "." : path).lexically_normal();
    return io::stampOf(whole).kind == FileKind::Folder && whole.has_filename() ? whole : whole.parent_path();
}

}  // namespace

ShaderLocation locateShader(loader::ResolvedPath resolved, const Listing& presentList) {
    const Path& path = resolved.shader;
    const Path identity = loader::identityOf(path);
    const Listing& list = resolved.listing.empty() ? presentList : resolved.listing;
    const std::optional<size_t> index = loader::indexIn(list, path);
    std::string title = index ? list[*index].title : toUtf8(identity.filename());
    return {path,
            identity,
            folderAt(path),
            loader::fileStemFor(path),
            loader::freeFolderFor(path),
            std::move(title),
            loader::isTutorialStep(path),
            std::move(resolved.listing),
            index,
            std::make_shared<storage::RunMarker>(identity),
            loader::sketchFolderOf(identity)};
}

FolderView viewFolder(const Path& path) {
    using Kind = FolderView::Kind;
    FolderView view{.folder = folderAt(path),
                    .places = {{std::filesystem::current_path(), "Working folder"},
                               {platform::homeFolder(), "Home"},
                               {platform::dataFolder() / "shaders", "Tutorial"},
                               {platform::dataFolder() / "samples", "Samples"}}};
    for (const Path& entry : io::DiskFiles().list(view.folder)) {
        const bool opens =
            dialects::isFragmentName(entry) || dialects::isExportName(entry) || loader::isSavedPicture(entry);
        const bool isFolder = io::stampOf(entry).kind == FileKind::Folder;
        view.entries.push_back({entry, toUtf8(entry.filename()),
                                isFolder ? Kind::Folder
                                : opens  ? Kind::Shader
                                         : Kind::Other});
    }
    return view;
}

}  // namespace raytoy::workspace
