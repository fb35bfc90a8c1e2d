#pragma once

#include "model/commands.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Edits made in the Source tab: first a draft that only the picture sees, then one write. Writes EditState.
class SourceEditor {
public:
    struct Edit {
        Path path;
        std::string before;
        std::string after;
    };

    /// `rebuild` is called whenever the drafts have changed.
    SourceEditor(StateStore& store, Executor& files, std::function<void()> rebuild)
        : store_(store), files_(files), rebuild_(std::move(rebuild)) {}

    std::map<Path, std::string> drafts() const;
    const std::vector<Edit>& history() const { return done_; }
    void setHistory(std::vector<Edit> history) {
        done_ = std::move(history);
        store_.part<EditState>().edit().canUndoEdit = !done_.empty();
    }
    void dropDraft() { draft_.reset(); }

    void apply(const command::DraftEdit& command);
    /// These two write nothing if the file no longer holds what the edit started from.
    void apply(const command::CommitEdit& command);
    void apply(const command::UndoEdit& command);
    void apply(const command::OpenInEditor& command);

private:
    /// Throws an Error unless the source is a file on disk. Null if the shader has none of this name.
    const glsl::SourceFile* editableFile(const std::string& name) const;
    void write(Edit edit, bool isUndo);

    StateStore& store_;
    Executor& files_;
    std::function<void()> rebuild_;
    std::optional<Edit> draft_;
    std::vector<Edit> done_;
};

}  // namespace raytoy::workspace
