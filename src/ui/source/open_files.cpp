#include "ui/source/open_files.h"

#include <algorithm>
#include <utility>

#include "base/utf8.h"

namespace raytoy::ui {

bool OpenFile::accepts(std::string_view text) const {
    return isEditable() &&
           (isUtf8 || std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }));
}

const glsl::SourceFile* OpenFile::analyzedUpTo(const State& state, size_t length) const {
    const glsl::SourceFile* file = state.analysis ? state.analysis->sources().find(shown.name) : nullptr;
    return file && file->text.starts_with(buffer.slice(0, length)) ? file : nullptr;
}

const glsl::SourceFile* OpenFile::analyzed(const State& state) const {
    const glsl::SourceFile* file = analyzedUpTo(state, buffer.text().size());
    return file && file->text.size() == buffer.text().size() ? file : nullptr;
}

void OpenFiles::follow(const State& state) {
    shown_.clear();
    for (const EditedFile& edited : state.files) {
        const std::string key = edited.path.empty() ? edited.name : toUtf8(edited.path);
        const auto [entry, isNew] = files_.try_emplace(key);
        OpenFile& file = entry->second;
        // A link can bring one file in under two names.
        if (std::ranges::count(shown_, &file) > 0) continue;
        if (isNew || edited.text != file.shown.text) {
            if (isNew) file.buffer = editing::TextBuffer(*edited.text);
            file.buffer.setText(*edited.text);
            file.sentRevision = file.buffer.revision();
            file.isUtf8 = isUtf8(*edited.text);
        }
        file.buffer.setName(edited.name);
        file.shown = edited;
        shown_.push_back(&file);
    }
}

bool OpenFiles::send(Commands& commands) {
    bool sent = false;
    for (OpenFile* file : shown_) {
        if (std::exchange(file->sentRevision, file->buffer.revision()) != file->buffer.revision()) {
            file->shown.text = shareText(file->buffer.text());
            commands.emplace_back(command::EditText{file->shown.path, file->shown.text});
            sent = true;
        }
        if (std::exchange(file->wantsSave, false)) commands.emplace_back(command::SaveText{file->shown.path});
    }
    return sent;
}

OpenFile* OpenFiles::find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(shown_, [&](const OpenFile* file) { return file->shown.name == name; });
    return found == shown_.end() ? nullptr : *found;
}

void OpenFiles::undo(OpenFile& file, bool redoes) {
    const auto nextOf = [&](const OpenFile& each) {
        return redoes ? each.buffer.nextRedo() : each.buffer.nextUndo();
    };
    const std::optional<editing::StepMark> mark = nextOf(file);
    if (!mark || !file.isEditable()) return;
    file.wantsSave = mark->saves && !file.shown.isUnsaved && file.sentRevision == file.buffer.revision();
    for (OpenFile* each : shown_) {
        const std::optional<editing::StepMark> own = nextOf(*each);
        if (each == &file || (mark->group > 0 && own && own->group == mark->group))
            redoes ? each->buffer.redo() : each->buffer.undo();
    }
}

void OpenFiles::replace(const State& state, const std::vector<glsl::Replacement>& replacements) {
    std::map<OpenFile*, std::vector<editing::TextEdit>> edits;
    for (const auto& [span, text] : replacements) {
        OpenFile* file = find(span.file->name);
        const bool isReady =
            edits.contains(file) || (file && file->isEditable() && file->analyzed(state) == span.file);
        if (!isReady) throw Error({span.file->name}, "this file cannot be changed now");
        edits[file].push_back({span.begin, span.end, text});
    }
    ++groups_;
    for (const auto& [file, own] : edits) file->buffer.apply(own, {}, {.group = groups_});
}

}  // namespace raytoy::ui
