#pragma once

#include <map>
#include <mutex>

#include "io/file_lock.h"
#include "model/edited_file.h"

namespace raytoy::storage {

/// The unsaved text of one file.
struct Draft {
    Path file;
    /// The shader in which it was edited.
    Path shader;
    SharedText text;
    /// What the file held when the editing began.
    SharedText saved;
};

/// Keeps unsaved text on disk, so that it outlasts the process; docs/formats.md has the format. Each record
/// is locked by the raytoy that uses it. Any thread may call these, and only `put` does not wait for the
/// disk.
class DraftStore {
public:
    explicit DraftStore(Path folder) : folder_(std::move(folder)) {}

    /// Notes the draft for the next `flush`. One without a text removes its file's record. Returns whether it
    /// is the first since the last flush.
    bool put(Draft draft);
    /// Throws an Error if a record cannot be written.
    void flush();

    /// The drafts that no running raytoy uses.
    std::vector<Draft> abandoned();
    /// Takes over an abandoned draft of each of these files, where there is one.
    std::vector<Draft> adopt(const std::vector<Path>& files);
    /// Gives up a draft that `adopt` returned, and leaves its record as it is.
    void release(const Path& file);

private:
    struct Record {
        Path path;
        std::unique_ptr<io::FileLock> lock;
    };

    std::vector<std::pair<Draft, Record>> lockAbandoned() const;
    Record newRecord() const;

    Path folder_;
    std::mutex pendingMutex_;
    std::map<Path, Draft> pending_;
    std::mutex diskMutex_;
    std::map<Path, Record> records_;
};

}  // namespace raytoy::storage
