#include "workspace/source_editor.h"

#include "base/stated_limits.h"
#include "io/disk_files.h"
#include "io/write_file.h"
#include "loader/loading.h"
#include "platform/desktop.h"

namespace raytoy::workspace {

const glsl::SourceFile* SourceEditor::editableFile(const std::string& name) const {
    const State& state = store_.state();
    const glsl::SourceFile* file = state.sources ? state.sources->find(name) : nullptr;
    if (file && (file->path.empty() || loader::isSavedPicture(state.path)))
        throw Error({name}, "this code is packed in an export or a PNG; choose \"Edit a copy\" in the menu");
    return file;
}

std::map<Path, std::string> SourceEditor::drafts() const {
    if (!draft_) return {};
    return {{draft_->path, draft_->after}};
}

void SourceEditor::apply(const command::DraftEdit& command) {
    const glsl::SourceFile* file = editableFile(command.file);
    if (!file) return;
    if (!draft_ || draft_->path != file->path) draft_ = {file->path, file->text};
    draft_->after = command.text;
    rebuild_();
}

void SourceEditor::apply(const command::CommitEdit& /*command*/) {
    if (!draft_) return;
    // The draft stays until it is written, so that the picture does not flash back. A new drag goes on from
    // it.
    write(std::exchange(*draft_, {draft_->path, draft_->after, draft_->after}), false);
}

void SourceEditor::apply(const command::UndoEdit& /*command*/) {
    if (done_.empty()) return;
    write({done_.back().path, done_.back().after, done_.back().before}, true);
    done_.pop_back();
}

void SourceEditor::write(Edit edit, bool isUndo) {
    const auto replaceText = [edit](const Task&) {
        if (edit.before == edit.after) return;
        if (io::DiskFiles().read(edit.path, limits::sourceBytes) != edit.before)
            throw Error({toUtf8(edit.path)},
                        "the file has changed on disk meanwhile, so it is left as it is");
        io::writeFile(edit.path, edit.after);
    };
    Task(store_.queue)
        .run(files_, replaceText, [this, edit = std::move(edit), isUndo](const Diagnostics& faults) {
            constexpr size_t mostUndone = 100;
            store_.reportError(faults);
            if (faults.empty() && edit.before != edit.after) {
                store_.notify(isUndo ? "Undid the change to " + toUtf8(edit.path)
                                     : "Changed " + toUtf8(edit.path) + "; Ctrl+Z undoes it");
                if (!isUndo) done_.push_back(edit);
                if (done_.size() > mostUndone) done_.erase(done_.begin());
            }
            if (draft_ && draft_->before == draft_->after) draft_.reset();
            store_.part<EditState>().edit().canUndoEdit = !done_.empty();
            rebuild_();
        });
}

void SourceEditor::apply(const command::OpenInEditor& command) {
    editableFile(command.place.file);
    store_.run(files_, [editor = store_.state().settings.editor, place = command.place](const Task&) {
        platform::openInEditor(editor, toPath(place.file), std::max(place.line, 1));
    });
}

}  // namespace raytoy::workspace
