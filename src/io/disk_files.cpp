#include "io/disk_files.h"

#include "io/folder_entries.h"
#include "io/native_file.h"

namespace raytoy::io {
namespace {

/// Replaces a folder's size and time in its stamp, because those change with every editor's swap file.
uint64_t digestOfNames(const std::vector<Path>& names) {
    uint64_t digest = 0;
    for (const Path& name : names) {
        const std::string text = toUtf8(name);
        if (!isScratchName(text)) digest += std::hash<std::string>()(text);
    }
    return digest;
}

/// The size is only a guess: the file may be growing, and those in /proc claim to be empty.
std::string readToEnd(std::FILE* stream, const Path& path, size_t likelySize, size_t byteLimit) {
    std::string bytes;
    for (size_t wanted = likelySize + 1;; wanted = 65536) {
        const size_t before = bytes.size();
        bytes.resize(before + wanted);
        const size_t count = std::fread(bytes.data() + before, 1, wanted, stream);
        if (std::ferror(stream)) throw fileError(path, "read", lastFault());
        bytes.resize(before + count);
        checkFileSize(path, bytes.size(), byteLimit);
        if (count < wanted) return bytes;
    }
}

/// What the system takes `folder/..` to mean, where `folder` is tidy.
Path parentOnDisk(const Path& folder) {
    std::error_code fault;
    // Windows itself drops `..` by name, before it looks at any link.
    constexpr bool followsLinkFirst = Path::preferred_separator == '/';
    if (followsLinkFirst && std::filesystem::is_symlink(folder, fault)) {
        const Path real = std::filesystem::canonical(folder, fault);
        if (fault) return folder / "..";
        if (folder.is_absolute()) return real.parent_path();
        const Path relative = real.parent_path().lexically_proximate(std::filesystem::current_path(fault));
        return relative == "." ? Path() : relative;
    }
    const bool climbsOut =
        folder.filename() == ".." || (!folder.has_filename() && !folder.has_root_directory());
    return climbsOut ? folder / ".." : folder.parent_path();
}

}  // namespace

FileStamp stampOf(const Path& path) {
    FileStamp stamp = metadataOf(path);
    if (stamp.kind == FileKind::Folder) stamp.size = digestOfNames(visibleNames(path));
    return stamp;
}

void readInPieces(const Path& path, const std::function<void(std::string_view)>& take) {
    std::error_code fault;
    const Stream stream = openForReading(path, fault);
    if (fault) throw fileError(path, "read", fault);
    std::string piece(size_t{1} << 16, '\0');
    while (const size_t count = std::fread(piece.data(), 1, piece.size(), stream.get()))
        take({piece.data(), count});
    if (std::ferror(stream.get()) != 0) throw fileError(path, "read", lastFault());
}

FileKind DiskFiles::kind(const Path& path) {
    const FileStamp stamp = metadataOf(path);
    dependencies_.paths.try_emplace(path, stamp);
    return stamp.kind;
}

std::string DiskFiles::read(const Path& path, size_t byteLimit) {
    const FileStamp stamp = metadataOf(path);
    dependencies_.paths.try_emplace(path, stamp);
    if (stamp.kind == FileKind::Folder) throw Error({toUtf8(path)}, "this is a folder, not a file");
    if (stamp.kind == FileKind::Other) throw Error({toUtf8(path)}, "not a regular file");
    checkFileSize(path, stamp.size, byteLimit);

    std::error_code fault;
    const Stream stream = openForReading(path, fault);
    if (fault == std::errc::no_such_file_or_directory || fault == std::errc::not_a_directory) {
        throw Error({toUtf8(path)}, "no such file or folder");
    }
    if (fault) throw fileError(path, "read", fault);
    return readToEnd(stream.get(), path, static_cast<size_t>(stamp.size), byteLimit);
}

std::vector<Path> DiskFiles::list(const Path& folder) {
    FileStamp stamp = metadataOf(folder);
    std::vector<Path> entries;
    if (stamp.kind == FileKind::Folder) {
        entries = visibleNames(folder);
        stamp.size = digestOfNames(entries);
    }
    dependencies_.listedFolders.try_emplace(folder, stamp);
    sortNaturally(entries);
    for (Path& entry : entries) entry = folder / entry;
    return entries;
}

Path DiskFiles::tidy(const Path& path) {
    Path tidied = path.root_path();
    for (const Path& part : path.relative_path()) {
        if (part == "..") {
            // The link leaves the path here, yet pointing it elsewhere would change what the path means.
            std::error_code ignored;
            if (std::filesystem::is_symlink(tidied, ignored)) kind(tidied);
            tidied = parentOnDisk(tidied);
        } else if (!part.empty() && part != ".") {
            tidied /= part;
        }
    }
    return tidied.empty() && !path.empty() ? Path(".") : tidied;
}

}  // namespace raytoy::io
