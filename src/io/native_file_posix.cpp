#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "io/native_file.h"

namespace raytoy::io {
namespace {

Stream openStream(const Path& path, int flags, const char* mode, std::error_code& fault) {
    const int descriptor = open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0666);
    Stream stream(descriptor < 0 ? nullptr : fdopen(descriptor, mode));
    fault = stream ? std::error_code() : lastFault();
    if (!stream && descriptor >= 0) close(descriptor);
    return stream;
}

int64_t toNanoseconds(const timespec& time) {
    // Unsigned, so that an absurd date wraps round instead of overflowing.
    return static_cast<int64_t>(static_cast<uint64_t>(time.tv_sec) * 1'000'000'000 +
                                static_cast<uint64_t>(time.tv_nsec));
}

/// The status time counts too, because a program that copies a file can set the other one back.
int64_t changeTimeOf(const struct stat& status) {
#ifdef __APPLE__
    return std::max(toNanoseconds(status.st_mtimespec), toNanoseconds(status.st_ctimespec));
#else
    return std::max(toNanoseconds(status.st_mtim), toNanoseconds(status.st_ctim));
#endif
}

}  // namespace

Stream openForReading(const Path& path, std::error_code& fault) {
    return openStream(path, O_RDONLY | O_NONBLOCK, "rb", fault);
}

Stream createNew(const Path& path, std::error_code& fault) {
    return openStream(path, O_WRONLY | O_CREAT | O_EXCL, "wb", fault);
}

std::error_code renameAsNew(const Path& from, const Path& to) {
#ifdef __APPLE__
    if (renamex_np(from.c_str(), to.c_str(), RENAME_EXCL) == 0) return {};
#else
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return {};
#endif
    // NFS cannot rename without replacing, and FAT has no hard links, so both methods are tried.
    if (errno == EEXIST || link(from.c_str(), to.c_str()) != 0) return lastFault();
    unlink(from.c_str());
    return {};
}

std::error_code checkWritable(const Path& path) {
    return access(path.c_str(), W_OK) == 0 ? std::error_code() : lastFault();
}

FileStamp metadataOf(const Path& path) {
    struct stat status = {};
    if (stat(path.empty() ? "." : path.c_str(), &status) != 0) return {};
    if (S_ISDIR(status.st_mode)) return {FileKind::Folder, 0, 0, status.st_ino};
    if (!S_ISREG(status.st_mode)) return {FileKind::Other, 0, 0, status.st_ino};
    return {FileKind::Regular, static_cast<uint64_t>(status.st_size), changeTimeOf(status), status.st_ino};
}

void prepareStandardStreams() {
    signal(SIGPIPE, SIG_IGN);
}

}  // namespace raytoy::io
