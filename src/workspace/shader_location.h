#pragma once

#include "loader/resolved_path.h"
#include "model/state.h"
#include "storage/run_marker.h"

/// What the workspace has to ask the disk. Both functions run in the background.
namespace raytoy::workspace {

struct ShaderLocation {
    Path path;
    /// See loader::identityOf.
    Path identity;
    Path folder;
    std::string fileStem;
    Path copyFolder;
    std::string title;
    bool isTutorialStep = false;
    /// The list that the path names; empty if it names one shader.
    Listing listing;
    /// Into that list, or else into the present one.
    std::optional<size_t> listIndex;
    std::shared_ptr<storage::RunMarker> marker;
    std::optional<Path> sketchFolder;
    bool isStartPage = false;
    /// All of the tutorial's, for a lesson and for the start page.
    Listing steps;
    /// The id of the step that it is; else empty.
    std::string step;
    /// Null unless it is an exercise of that step, which has these texts in the place of the step's.
    const Exercise* exercise = nullptr;
    std::map<Path, std::string> start;
    std::map<Path, std::string> answer;
};

ShaderLocation locateShader(loader::ResolvedPath resolved, const Listing& presentList);

/// A file stands for the folder that holds it.
FolderView viewFolder(const Path& path);

}  // namespace raytoy::workspace
