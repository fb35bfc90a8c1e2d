#include <fcntl.h>
#include <sys/file.h>

#include "io/file_lock.h"
#include "io/native_file.h"
#include "platform/descriptor.h"

namespace raytoy::io {
namespace {

class DescriptorLock : public FileLock {
public:
    explicit DescriptorLock(platform::Descriptor file) : file_(std::move(file)) {}
    /// Closing alone would leave it locked while a child that is just starting has a copy.
    ~DescriptorLock() override { flock(file_.number(), LOCK_UN); }

private:
    platform::Descriptor file_;
};

/// flock, unlike fcntl's locks, also keeps the threads of one process apart.
std::unique_ptr<FileLock> lockFile(const Path& path, int operation) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    platform::Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!file) throw fileError(path, "lock", lastFault());
    while (flock(file.number(), operation) != 0) {
        if (errno == EWOULDBLOCK) return nullptr;
        if (errno != EINTR) throw fileError(path, "lock", lastFault());
    }
    return std::make_unique<DescriptorLock>(std::move(file));
}

}  // namespace

std::unique_ptr<FileLock> FileLock::acquire(const Path& path) {
    return lockFile(path, LOCK_EX);
}

std::unique_ptr<FileLock> FileLock::tryAcquire(const Path& path) {
    return lockFile(path, LOCK_EX | LOCK_NB);
}

}  // namespace raytoy::io
