#include "ui/source/open_files.h"

#include <algorithm>
#include <utility>

#include "base/utf8.h"

namespace raytoy::ui {

bool OpenFile::accepts(std::string_view text) const {
    const bool isAscii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    // Text that is no UTF-8 was cut from such a file.
    return isEditable() && (isAscii || isUtf8 == raytoy::isUtf8(text));
}

const glsl::SourceFile* OpenFile::analyzedUpTo(const State& state, size_t length) const {
    const glsl::SourceFile* file = state.analysis ? state.analysis->sources().find(shown.name) : nullptr;
    return file && file->text.starts_with(buffer.slice(0, length)) ? file : nullptr;
}

const glsl::SourceFile* OpenFile::analyzed(const State& state) const {
    const glsl::SourceFile* file = analyzedUpTo(state, buffer.text().size());
    return file && file->text.size() == buffer.text().size() ? file : nullptr;
}

void OpenFiles::start(OpenFile& file, const EditedFile& edited) {
    file.buffer = editing::TextBuffer(*edited.text);
    // A sketch that has been saved goes on with its history and its cursor.
    for (auto& [key, original] : files_) {
        const EditedFile& shown = original.shown;
        if (!shown.needsCopy || !shown.lesson.empty() || edited.needsCopy || shown.label != edited.label ||
            !original.buffer.nextUndo() || original.buffer.text() != *edited.text)
            continue;
        std::swap(file.buffer, original.buffer);
        file.scroll = original.scroll;
        original.shown.text = nullptr;
        return;
    }
}

void OpenFiles::follow(const State& state) {
    shown_.clear();
    for (const EditedFile& edited : state.files) {
        const std::string key = edited.lesson + (edited.path.empty() ? edited.name : toUtf8(edited.path));
        const auto [entry, isNew] = files_.try_emplace(key);
        OpenFile& file = entry->second;
        // A link can bring one file in under two names.
        if (std::ranges::count(shown_, &file) > 0) continue;
        if (isNew || edited.text != file.shown.text) {
            if (isNew) start(file, edited);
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
    size_t taken = 0;
    for (OpenFile* each : shown_) {
        const std::optional<editing::StepMark> own = nextOf(*each);
        if (each != &file && (mark->group == 0 || !own || own->group != mark->group)) continue;
        redoes ? each->buffer.redo() : each->buffer.undo();
        ++taken;
    }
    if (mark->group > 0 && taken < groupSizes_.at(static_cast<size_t>(mark->group) - 1))
        throw Error("that step also changed a file that has been edited since; take it in that file too");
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
    groupSizes_.push_back(edits.size());
    for (const auto& [file, own] : edits)
        file->buffer.apply(own, {}, {.group = static_cast<int>(groupSizes_.size())});
}

}  // namespace raytoy::ui
