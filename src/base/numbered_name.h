#pragma once

#include "base/file_source.h"

/// The names of a sequence's frames.
namespace raytoy {

/// Fills in `%d`, `%4d` and `%04d`, and makes `%%` one sign. Any other `%` stands for itself.
Path numberedPath(const std::string& pattern, int number);
bool hasFrameNumber(const std::string& pattern);

/// The files that the last part of `pattern` names, in the order of their numbers. That part must have one.
std::vector<Path> numberedFiles(const Path& pattern, FileSource& files);

}  // namespace raytoy
