#pragma once

#include "base/file_source.h"
#include "project/listing.h"

namespace raytoy::dialects {

/// The shaders in `folder` itself. Files that are part of another shader, or only a library, are left out.
Listing shadersIn(const Path& folder, FileSource& files);

/// The shaders in `folder` and in up to `depth` levels of folders below it. A folder with one shader is one
/// entry. The names in a folder's `order.txt` come first, and the rest in natural order.
Listing shadersBelow(const Path& folder, int depth, FileSource& files);

/// The file to load for a folder, even one that is empty or broken, so that the message can name it.
/// Throws an Error if there is none.
Path firstShaderIn(const Path& folder, FileSource& files);

/// One entry for each shader of an export.
Listing shadersOfExport(const Path& path, FileSource& files);

/// The text of the README.md in `folder`; empty if there is none that can be read.
std::string notesIn(const Path& folder, FileSource& files);

/// The `# Heading` that starts `notes`, or else `otherwise`.
std::string titleOf(std::string_view notes, std::string otherwise);

}  // namespace raytoy::dialects
