#pragma once

#include "base/file_source.h"

/// Which files make up a shader, told from their names.
namespace raytoy::dialects {

/// In drawing order, as far as they are drawn.
enum class TabRole { Common, Sound, Buffer, Cube, Image };

/// What a file's name says if it is one of Shadertoy's tabs: `Buffer A.glsl`, or `ID_A.glsl`.
struct TabName {
    /// The `ID` in lower case, which the tabs of one shader share.
    std::string owner;
    TabRole role = TabRole::Image;
    /// As Shadertoy shows it.
    std::string title = "Image";
};

struct TabFile {
    Path path;
    TabName name;
};

struct ShaderFiles {
    /// The fragment shader, or the export.
    Path main;
    /// Empty if there is none.
    Path vertex;
    /// The compute shader that the fragment shader shows, or `main` if that is one; else empty.
    Path compute;
    /// The other tabs, in drawing order. They count only if the code is Shadertoy's.
    std::vector<TabFile> tabs;
    /// Which shader of an export, from 1; zero if the path did not say.
    int exportNumber = 0;

    Path folder() const { return main.parent_path(); }
};

/// `path` is a folder, a file, or `export.json#3`. Throws an Error if it holds no shader.
ShaderFiles findShaderFiles(const Path& path, FileSource& files);

/// The export and the number in `export.json#3`; any other path comes back as it is, with zero.
std::pair<Path, int> splitExportNumber(const Path& path, FileSource& files);

TabName tabNameOf(const Path& path);
bool isFragmentName(const Path& path);
/// Only a guess for a name such as `vs_screen.glsl`, which may also pass for a fragment shader's.
bool isVertexName(const Path& path);
bool isComputeName(const Path& path);
bool isExportName(const Path& path);
/// `fs.glsl` and `Image.glsl` make their folder one shader, whatever else is in it.
bool namesItsFolder(const Path& path);

/// The fragment shader that shows a compute shader: one with a sampler or an image, and with the same stem or
/// the folder to itself. Empty if there is none.
Path fragmentShowing(const Path& compute, const std::vector<Path>& entries, FileSource& files);

/// The entry with this name, in any letter case; empty if there is none.
Path findEntry(const std::vector<Path>& entries, std::string_view name);

}  // namespace raytoy::dialects
