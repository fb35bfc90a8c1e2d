#include "io/write_file.h"

#include <cassert>
#include <optional>

#include "base/exit_cleanup.h"
#include "io/hidden_name.h"
#include "io/native_file.h"

namespace raytoy::io {
namespace {

/// The entry that writing to `path` would fill, which need not exist.
Path followLinks(const Path& path) {
    constexpr int mostLinks = 40;
    Path entry = path;
    for (int count = 0; count < mostLinks; ++count) {
        std::error_code fault;
        if (!std::filesystem::is_symlink(entry, fault)) return entry;
        entry = entry.parent_path() / std::filesystem::read_symlink(entry, fault);
        if (fault) throw fileError(path, "write", fault);
    }
    throw fileError(path, "write", std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

void checkReplaceable(const Path& target) {
    const FileKind kind = metadataOf(target).kind;
    if (kind == FileKind::Folder || !target.has_filename()) {
        throw Error({toUtf8(target)}, "cannot write: this is a folder, not a file");
    }
    if (kind == FileKind::Other) throw Error({toUtf8(target)}, "cannot write: not a regular file");
    // Renaming would replace a read-only file, and find a name too long only once the work is done.
    const std::error_code fault = checkWritable(target);
    if (fault && fault != std::errc::no_such_file_or_directory) throw fileError(target, "write", fault);
}

}  // namespace

struct PendingFile::State {
    Path target;
    Path destination;
    Path temporary;
    Stream stream;
    bool committed = false;
    std::optional<ExitCleanup> cleanup;

    void check(std::error_code fault) const {
        if (fault) throw fileError(target, "write", fault);
    }

    /// A fault is kept, so that a file with a gap in it can never be committed.
    std::error_code writeFault;

    void close() {
        if (stream && std::fclose(stream.release()) != 0 && !writeFault) writeFault = lastFault();
        check(writeFault);
    }
};

PendingFile::PendingFile(const Path& target) : state_(std::make_unique<State>()) {
    state_->target = target;
    state_->destination = followLinks(target);
    checkReplaceable(target);
    const Path folder = state_->destination.parent_path();
    std::error_code fault;
    if (metadataOf(folder).kind != FileKind::Folder) std::filesystem::create_directories(folder, fault);
    state_->check(fault);
    state_->temporary = folder / makeHiddenName();
    state_->cleanup.emplace([temporary = state_->temporary] {
        std::error_code ignored;
        std::filesystem::remove(temporary, ignored);
    });
    state_->stream = createNew(state_->temporary, fault);
    state_->check(fault);
}

PendingFile::~PendingFile() {
    state_->stream.reset();
    std::error_code ignored;
    if (!state_->committed) std::filesystem::remove(state_->temporary, ignored);
}

const Path& PendingFile::temporaryPath() const {
    return state_->temporary;
}

void PendingFile::append(std::string_view bytes) {
    assert(state_->stream);
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), state_->stream.get()) != bytes.size()) {
        state_->writeFault = lastFault();
    }
    state_->check(state_->writeFault);
}

void PendingFile::close() {
    state_->close();
}

void PendingFile::commit() {
    state_->close();
    std::error_code fault;
    const std::filesystem::file_status old = std::filesystem::status(state_->destination, fault);
    // This fails only on a disk that has no permissions to keep.
    if (!fault) std::filesystem::permissions(state_->temporary, old.permissions(), fault);
    std::filesystem::rename(state_->temporary, state_->destination, fault);
    state_->check(fault);
    state_->committed = true;
}

bool PendingFile::commitAsNew(const Path& name) {
    state_->close();
    const std::error_code fault =
        renameAsNew(state_->temporary, state_->target.parent_path() / name.filename());
    if (fault == std::errc::file_exists) return false;
    state_->check(fault);
    state_->committed = true;
    return true;
}

void writeFile(const Path& path, std::string_view bytes) {
    PendingFile file(path);
    file.append(bytes);
    file.commit();
}

Path writeNewFile(const Path& wanted, std::string_view bytes) {
    std::optional<PendingFile> file;
    for (int number = 1;; ++number) {
        Path path = wanted;
        if (number > 1) {
            path.replace_filename(
                toPath(fmt::format("{}-{}{}", toUtf8(wanted.stem()), number, toUtf8(wanted.extension()))));
        }
        std::error_code ignored;
        if (std::filesystem::exists(std::filesystem::symlink_status(path, ignored))) continue;
        if (!file) file.emplace(path).append(bytes);
        if (file->commitAsNew(path)) return path;
    }
}

void writeStandardOutput(std::string_view bytes) {
    prepareStandardStreams();
    const bool written = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size();
    if (!written || std::fflush(stdout) != 0) throw fileError({}, "write to standard output", lastFault());
}

}  // namespace raytoy::io
