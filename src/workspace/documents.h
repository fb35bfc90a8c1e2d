#pragma once

#include "loader/loading.h"
#include "model/commands.h"
#include "platform/worker.h"
#include "storage/draft_store.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// The text of each file that has been open, as the editor has it and as the disk has it. Unsaved text stays
/// when another shader is opened. Writes EditState.
class Documents {
public:
    struct Document {
        SharedText text;
        SharedText saved;
        /// What another program has saved under unsaved changes; else null.
        SharedText conflicting;
        /// What is being written; else null.
        SharedText saving;
        Path shader;
        bool needsCopy = false;
        /// The open lesson keeps its text, so it is never unsaved.
        bool isInLesson = false;

        bool isUnsaved() const { return !isInLesson && text != saved && *text != *saved; }
    };
    /// A lesson's texts, which lie over the installed files for as long as it is open.
    struct Overlay {
        std::string lesson;
        std::map<Path, std::string> texts;
        /// Called with each change.
        std::function<void(const Path& file, const std::string& text, const std::string& installed)> keep;
    };
    /// What outlasts a reset of the driver.
    struct Kept {
        std::map<Path, Document> documents;
        std::shared_ptr<storage::DraftStore> store;
    };

    /// `rebuild` is called whenever the drafts have changed. It must cancel any build that is under way.
    Documents(StateStore& store, Executor& files, std::function<void()> rebuild);

    const Kept& kept() const { return kept_; }
    void resume(Kept kept) { kept_ = std::move(kept); }
    std::map<Path, std::string> drafts() const;
    bool hasUnsavedIn(const Path& folder) const;
    /// False until the open shader's recovery records have been looked for.
    bool hasRecovered() const { return hasRecovered_; }

    /// Starts the list of files anew for another shader.
    void open(const Path& identity, Overlay overlay);
    /// Gives the lesson these texts, and its other files their installed ones.
    void replaceOverlay(std::map<Path, std::string> texts);
    /// Takes in the files of a load that used the present drafts.
    void adopt(const loader::Loaded& loaded);
    /// Drops the changes to these files, unless more has been typed since.
    void forget(const std::vector<EditedFile>& files);
    /// Writes the recovery records now.
    void close();

    void apply(const command::EditText& command);
    void apply(const command::SaveText& command);
    void apply(const command::ResolveConflict& command);
    void apply(const command::DiscardText& command);
    void apply(const command::OpenInEditor& command);

private:
    void follow(const Path& path, Document& document, const SharedText& onDisk);
    void save(const Path& path, Document& document);
    void recover(std::vector<Path> paths);
    void adoptDraft(const storage::Draft& draft);
    /// Has the document's recovery record written or removed soon.
    void record(const Path& path, const Document& document);
    void publish();

    StateStore& store_;
    StatePart<EditState> state_ = store_.part<EditState>();
    Executor& files_;
    std::function<void()> rebuild_;
    Kept kept_;
    Path shader_;
    Overlay overlay_;
    bool hasRecovered_ = false;
    bool recordFailed_ = false;
    Task lifetime_{store_.queue};
    /// A search for records need not wait out the delay of a write.
    Worker recorder_{2};
};

}  // namespace raytoy::workspace
