#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/text.h"

namespace raytoy::io {

/// A hidden file beside `target` that takes the target's name only when it is whole. Missing folders are
/// made. Every failure is an Error that names the target and the cause.
class PendingFile {
public:
    explicit PendingFile(const Path& target);
    /// Removes the hidden file unless it was committed.
    ~PendingFile();

    /// The hidden file, for another program to write.
    const Path& temporaryPath() const;
    void append(std::string_view bytes);
    /// Ends the appending, so that another program can read all of the hidden file.
    void close();
    /// Replaces the target. A symbolic link stays one, and an existing file keeps its permissions.
    void commit();
    /// Never replaces: returns false, leaving this pending, if `name` (in the target's folder) exists.
    bool commitAsNew(const Path& name);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Writes the file whole or not at all.
void writeFile(const Path& path, std::string_view bytes);

/// Writes `NAME.EXT`, or else `NAME-2.EXT` and so on, never over an existing file. Returns the name taken.
Path writeNewFile(const Path& wanted, std::string_view bytes);

/// Makes `folder` with all of `files` or none. It must be missing or empty, and each name must be a
/// relative path that stays inside it on every system. `copies` names files to copy, which may be of any
/// size.
void writeNewFolder(const Path& folder, const std::map<Path, std::string>& files,
                    const std::map<Path, Path>& copies = {});

/// Writes binary data, and throws an Error if the reader has gone or the disk is full.
void writeStandardOutput(std::string_view bytes);

}  // namespace raytoy::io
