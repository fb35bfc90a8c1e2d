#include "io/file_lock.h"
#include "io/native_file.h"
#include "platform/win32.h"

namespace raytoy::io {
namespace {

class HandleLock : public FileLock {
public:
    explicit HandleLock(platform::Handle file) : file_(std::move(file)) {}
    /// Unlocks explicitly, because Windows may release a closed file's lock late.
    ~HandleLock() override { UnlockFile(file_.get(), 0, 0, 1, 0); }

private:
    platform::Handle file_;
};

std::unique_ptr<FileLock> lockFile(const Path& path, DWORD flags) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    platform::Handle file =
        platform::owned(CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, platform::shareAll, nullptr,
                                    OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
    OVERLAPPED start{};
    if (file && LockFileEx(file.get(), LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &start))
        return std::make_unique<HandleLock>(std::move(file));
    if (file && GetLastError() == ERROR_LOCK_VIOLATION) return nullptr;
    throw fileError(path, "lock", platform::lastSystemFault());
}

}  // namespace

std::unique_ptr<FileLock> FileLock::acquire(const Path& path) {
    return lockFile(path, 0);
}

std::unique_ptr<FileLock> FileLock::tryAcquire(const Path& path) {
    return lockFile(path, LOCKFILE_FAIL_IMMEDIATELY);
}

}  // namespace raytoy::io
