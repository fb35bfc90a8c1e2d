#pragma once

#include <cerrno>
#include <cstdio>
#include <memory>
#include <string_view>
#include <system_error>

#include "base/diagnostic.h"
#include "io/disk_files.h"

/// What the standard library cannot do with files. Each system supplies its own.
namespace raytoy::io {

struct StreamCloser {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, StreamCloser>;

/// Never blocks on a pipe. As with `createNew`, children do not inherit the stream.
Stream openForReading(const Path& path, std::error_code& fault);
/// Fails if anything has that name.
Stream createNew(const Path& path, std::error_code& fault);
/// Fails with `file_exists` if anything has the new name, with no gap between looking and renaming.
std::error_code renameAsNew(const Path& from, const Path& to);
/// Why an existing file may not be written, if it may not.
std::error_code checkWritable(const Path& path);

/// Follows links. `modified` is in nanoseconds of the system clock. A folder has only a kind and an identity.
FileStamp metadataOf(const Path& path);

/// Makes standard input and output binary, and a lost reader an error instead of a signal.
void prepareStandardStreams();

inline std::error_code lastFault() {
    return {errno, std::generic_category()};
}

/// "cannot ACTION: CAUSE", in the same words on every system as far as it has them.
inline Error fileError(const Path& path, std::string_view action, std::error_code fault) {
    const std::string cause = fault.default_error_condition().message();
    return Error({toUtf8(path)}, "cannot " + std::string(action) + ": " + cause);
}

}  // namespace raytoy::io
