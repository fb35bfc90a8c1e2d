#include "editing/text_buffer.h"

#include <algorithm>

#include "base/utf8.h"

namespace raytoy::editing {
namespace {

size_t movedBy(const std::vector<TextEdit>& edits, size_t offset) {
    size_t moved = offset;
    for (const TextEdit& edit : edits) {
        if (edit.begin > offset) break;
        // An offset in replaced text stays as far into the new text as that reaches.
        moved += offset >= edit.end ? edit.text.size() : std::min(offset - edit.begin, edit.text.size());
        moved -= std::min(offset, edit.end) - edit.begin;
    }
    return moved;
}

}  // namespace

TextBuffer::TextBuffer(std::string text) {
    store(std::move(text));
    place({});
}

const glsl::SourceFile& TextBuffer::file() const {
    if (!isLexed_) file_->lexed = glsl::lex(file_->text);
    isLexed_ = true;
    return *file_;
}

void TextBuffer::store(std::string text) {
    file_->text = std::move(text);
    isLexed_ = false;
    lines_ = LineIndex(file_->text);
    if (lines_.count() > 1) lineEnding_ = slice(lines_.end(0), lines_.begin(1));
}

void TextBuffer::place(Selection selection) {
    const auto snapped = [&](size_t offset) {
        const size_t index = lines_.lineOf(offset);
        offset = std::clamp(offset, lines_.begin(index), lines_.end(index));
        for (size_t back = 1; back < 4 && back <= offset; ++back) {
            if (characterAt(text(), offset - back).bytes > back) return offset - back;
        }
        return offset;
    };
    selection_ = {snapped(selection.anchor), snapped(selection.cursor)};
    wantedColumn_.reset();
}

void TextBuffer::select(Selection selection, std::optional<size_t> column) {
    place(selection);
    wantedColumn_ = column;
    endStep();
}

std::vector<TextEdit> TextBuffer::change(const std::vector<TextEdit>& edits) {
    std::vector<TextEdit> inverse;
    std::string changed;
    changed.reserve(text().size() + 64);
    size_t copied = 0;
    for (const TextEdit& edit : edits) {
        changed += slice(copied, edit.begin);
        inverse.push_back(
            {changed.size(), changed.size() + edit.text.size(), std::string(slice(edit.begin, edit.end))});
        changed += edit.text;
        copied = edit.end;
    }
    changed += slice(copied, text().size());
    store(std::move(changed));
    ++revision_;
    return inverse;
}

void TextBuffer::apply(const std::vector<TextEdit>& edits, std::optional<Selection> after, StepMark mark) {
    const Selection moved =
        after.value_or(Selection{movedBy(edits, selection_.anchor), movedBy(edits, selection_.cursor)});
    const auto changesNothing = [&](const TextEdit& edit) {
        return slice(edit.begin, edit.end) == edit.text;
    };
    if (std::ranges::all_of(edits, changesNothing)) return place(moved);
    const bool joins =
        stepIsOpen_ && mark.kind != StepMark::Kind::Other && done_.back().mark.kind == mark.kind;
    if (!joins) done_.push_back({{}, selection_, {}, mark});
    done_.back().edits.push_back(change(edits));
    place(moved);
    done_.back().after = selection_;
    undone_.clear();
    stepIsOpen_ = true;
}

void TextBuffer::setText(std::string_view newText, StepMark mark) {
    const std::string_view old = text();
    const auto head = static_cast<size_t>(std::ranges::mismatch(old, newText).in1 - old.begin());
    size_t tail = 0;
    while (head + tail < std::min(old.size(), newText.size()) &&
           old[old.size() - 1 - tail] == newText[newText.size() - 1 - tail])
        ++tail;
    apply({{head, old.size() - tail, std::string(newText.substr(head, newText.size() - tail - head))}}, {},
          mark);
}

std::optional<StepMark> TextBuffer::nextUndo() const {
    return done_.empty() ? std::nullopt : std::optional(done_.back().mark);
}

std::optional<StepMark> TextBuffer::nextRedo() const {
    return undone_.empty() ? std::nullopt : std::optional(undone_.back().mark);
}

void TextBuffer::takeStep(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) return;
    Step& step = from.back();
    Step inverse{{}, step.after, step.before, step.mark};
    for (; !step.edits.empty(); step.edits.pop_back()) inverse.edits.push_back(change(step.edits.back()));
    select(step.before);
    to.push_back(std::move(inverse));
    from.pop_back();
}

void TextBuffer::undo() {
    takeStep(done_, undone_);
}

void TextBuffer::redo() {
    takeStep(undone_, done_);
}

}  // namespace raytoy::editing
