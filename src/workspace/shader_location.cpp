#include "workspace/shader_location.h"

#include <algorithm>

#include "dialects/shader_files.h"
#include "io/disk_files.h"
#include "loader/loading.h"
#include "loader/sketches.h"
#include "platform/system.h"
#include "tutorial/exercises.h"

namespace raytoy::workspace {
namespace {

Path folderAt(const Path& path) {
    const Path whole = std::filesystem::absolute(path.empty() ? "." : path).lexically_normal();
    return io::stampOf(whole).kind == FileKind::Folder && whole.has_filename() ? whole : whole.parent_path();
}

void addLesson(const std::string& exercise, const Listing& presentList, ShaderLocation& location) {
    location.steps = loader::tutorialSteps();
    // This is also what reads the exercises, so that the window's thread need not.
    location.exercise = tutorial::findExercise(exercise);
    const auto step = std::ranges::find(location.steps, location.identity, &ListEntry::path);
    if (step == location.steps.end()) return;
    location.step = step->id;
    location.listing = presentList == location.steps ? Listing() : location.steps;
    if (!location.exercise) return;
    location.start = tutorial::startOf(*location.exercise);
    location.answer = tutorial::answerOf(*location.exercise);
}

}  // namespace

ShaderLocation locateShader(loader::ResolvedPath resolved, const Listing& presentList) {
    const Path& path = resolved.shader;
    const Path identity = loader::identityOf(path);
    ShaderLocation location{path,
                            identity,
                            folderAt(path),
                            loader::fileStemFor(path),
                            loader::freeFolderFor(path),
                            toUtf8(identity.filename()),
                            loader::isTutorialStep(path),
                            std::move(resolved.listing),
                            {},
                            std::make_shared<storage::RunMarker>(identity),
                            loader::sketchFolderOf(identity),
                            resolved.isStartPage};
    if (location.isTutorialStep || location.isStartPage) addLesson(resolved.exercise, presentList, location);
    const Listing& list = location.listing.empty() ? presentList : location.listing;
    location.listIndex = loader::indexIn(list, path);
    if (location.listIndex) location.title = list[*location.listIndex].title;
    return location;
}

FolderView viewFolder(const Path& path) {
    using Kind = FolderView::Kind;
    FolderView view{.folder = folderAt(path),
                    .places = {{std::filesystem::current_path(), "Working folder"},
                               {platform::homeFolder(), "Home"},
                               {platform::dataFolder() / "shaders", "Tutorial"},
                               {platform::dataFolder() / "samples", "Samples"}}};
    for (const Path& entry : io::DiskFiles().list(view.folder)) {
        const bool opens = dialects::isFragmentName(entry) || dialects::isComputeName(entry) ||
                           dialects::isExportName(entry) || loader::isSavedPicture(entry);
        const bool isFolder = io::stampOf(entry).kind == FileKind::Folder;
        view.entries.push_back({entry, toUtf8(entry.filename()),
                                isFolder ? Kind::Folder
                                : opens  ? Kind::Shader
                                         : Kind::Other});
    }
    return view;
}

}  // namespace raytoy::workspace
