#include <fcntl.h>
#include <io.h>

#include "io/native_file.h"
#include "platform/win32.h"

namespace raytoy::io {
namespace {

using platform::lastSystemFault;

Stream openStream(const Path& path, bool writes, std::error_code& fault) {
    platform::Handle file = platform::owned(
        CreateFileW(path.c_str(), writes ? GENERIC_WRITE : GENERIC_READ, platform::shareAll, nullptr,
                    writes ? CREATE_NEW : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr));
    fault = file ? std::error_code() : lastSystemFault();
    if (!file) return nullptr;
    const int descriptor =
        _open_osfhandle(reinterpret_cast<intptr_t>(file.release()), writes ? _O_WRONLY : _O_RDONLY);
    Stream stream(_fdopen(descriptor, writes ? "wb" : "rb"));
    if (!stream) fault = lastFault();
    return stream;
}

uint64_t joinedWords(DWORD high, DWORD low) {
    return uint64_t{high} << 32 | low;
}

}  // namespace

Stream openForReading(const Path& path, std::error_code& fault) {
    return openStream(path, false, fault);
}

Stream createNew(const Path& path, std::error_code& fault) {
    return openStream(path, true, fault);
}

std::error_code renameAsNew(const Path& from, const Path& to) {
    if (MoveFileExW(from.c_str(), to.c_str(), 0)) return {};
    return GetLastError() == ERROR_ALREADY_EXISTS ? make_error_code(std::errc::file_exists)
                                                  : lastSystemFault();
}

std::error_code checkWritable(const Path& path) {
    constexpr int writeAccess = 2;
    return _waccess(path.c_str(), writeAccess) == 0 ? std::error_code() : lastFault();
}

FileStamp metadataOf(const Path& path) {
    const platform::Handle file =
        platform::owned(CreateFileW(path.empty() ? L"." : path.c_str(), 0, platform::shareAll, nullptr,
                                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    if (!file) return {};
    BY_HANDLE_FILE_INFORMATION facts{};
    if (GetFileType(file.get()) != FILE_TYPE_DISK || !GetFileInformationByHandle(file.get(), &facts))
        return {FileKind::Other};
    const uint64_t identity = joinedWords(facts.nFileIndexHigh, facts.nFileIndexLow);
    if ((facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return {FileKind::Folder, 0, 0, identity};
    // Windows counts tenths of microseconds from 1601.
    constexpr uint64_t ticksBefore1970 = 116'444'736'000'000'000;
    const uint64_t ticks =
        joinedWords(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
    return {FileKind::Regular, joinedWords(facts.nFileSizeHigh, facts.nFileSizeLow),
            static_cast<int64_t>((ticks - ticksBefore1970) * 100), identity};
}

void prepareStandardStreams() {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
}

}  // namespace raytoy::io
