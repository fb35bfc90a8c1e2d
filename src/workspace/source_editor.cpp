#include "workspace/source_editor.h"

#include <utility>

#include "base/stated_limits.h"
#include "io/disk_files.h"
#include "io/write_file.h"

namespace raytoy::workspace {
namespace {

void replaceText(const Path& path, const std::string& expected, const std::string& text) {
    if (io::DiskFiles().read(path, limits::sourceBytes) != expected) {
        throw Error({toUtf8(path)}, "the file has changed on disk meanwhile, so it is left as it is");
    }
    io::writeFile(path, text);
}

}  // namespace

void requireEditableFile(const Path& path, const std::string& name) {
    if (io::stampOf(path).kind != FileKind::Regular) {
        throw Error({name}, "this code is packed in an export or a PNG; choose \"Edit a copy\" in the menu");
    }
}

void SourceEditor::draft(const glsl::SourceFile& file, std::string text) {
    requireEditableFile(file.path, file.name);
    if (!draft_ || draft_->path != file.path) draft_ = {file.path, file.text};
    draft_->after = std::move(text);
}

std::map<Path, std::string> SourceEditor::drafts() const {
    if (!draft_) return {};
    return {{draft_->path, draft_->after}};
}

std::optional<Path> SourceEditor::commit() {
    constexpr size_t mostUndone = 100;
    std::optional<Edit> edit = std::exchange(draft_, std::nullopt);
    if (!edit || edit->before == edit->after) return std::nullopt;
    replaceText(edit->path, edit->before, edit->after);
    if (done_.size() == mostUndone) done_.erase(done_.begin());
    return done_.emplace_back(std::move(*edit)).path;
}

std::optional<Path> SourceEditor::undo() {
    if (done_.empty()) return std::nullopt;
    const Edit edit = std::move(done_.back());
    done_.pop_back();
    replaceText(edit.path, edit.after, edit.before);
    return edit.path;
}

}  // namespace raytoy::workspace
