#pragma once

#include <memory>

#include "base/line_index.h"
#include "glsl/sources.h"

/// The text editor without its window: a buffer, and what the keys do to it.
namespace raytoy::editing {

/// In bytes. The cursor is the end that moves.
struct Selection {
    size_t anchor = 0;
    size_t cursor = 0;

    static Selection at(size_t offset) { return {offset, offset}; }
    size_t begin() const { return std::min(anchor, cursor); }
    size_t end() const { return std::max(anchor, cursor); }
    bool empty() const { return anchor == cursor; }
    bool operator==(const Selection&) const = default;
};

struct TextEdit {
    size_t begin = 0;
    size_t end = 0;
    std::string text;
};

/// Describes an undo step. Edits of the same kind, other than Other, join the step before them until
/// `endStep`.
struct StepMark {
    enum class Kind { Other, Typing, Erasing, Gesture };

    Kind kind = Kind::Other;
    /// Steps of several buffers that belong together share a number above zero.
    int group = 0;
    /// The step was saved as it was made, and so is its undoing.
    bool saves = false;
};

/// A file's bytes exactly as they are, with a selection and an undo history. The selection is never inside a
/// character, a CRLF or the byte-order mark.
class TextBuffer {
public:
    explicit TextBuffer(std::string text = {});

    /// The name that `file` has.
    void setName(const std::string& name) { file_->name = name; }
    const std::string& text() const { return file_->text; }
    const LineIndex& lines() const { return lines_; }
    std::string_view line(size_t index) const { return slice(lines_.begin(index), lines_.end(index)); }
    std::string_view slice(size_t begin, size_t end) const {
        return std::string_view(text()).substr(begin, end - begin);
    }
    /// The text with its tokens. It is lexed when it is first asked for after a change.
    const glsl::SourceFile& file() const;
    /// That of the first line, which new lines get too. It outlasts a time in which there is only one line.
    const std::string& lineEnding() const { return lineEnding_; }
    /// Grows with each change.
    int revision() const { return revision_; }

    Selection selection() const { return selection_; }
    std::string_view selected() const { return slice(selection_.begin(), selection_.end()); }
    /// Ends the undo step. `column` is the one that moving up and down returns to.
    void select(Selection selection, std::optional<size_t> column = {});
    std::optional<size_t> wantedColumn() const { return wantedColumn_; }

    /// The edits are in order and do not overlap. Without `after`, the selection moves with the text.
    void apply(const std::vector<TextEdit>& edits, std::optional<Selection> after = {}, StepMark mark = {});
    /// One edit that covers just what differs.
    void setText(std::string_view text, StepMark mark = {});
    void endStep() { stepIsOpen_ = false; }

    /// Each gives the mark of the step that it would take; nothing if there is none.
    std::optional<StepMark> nextUndo() const;
    std::optional<StepMark> nextRedo() const;
    void undo();
    void redo();

private:
    struct Step {
        /// What takes the text to the other side of the step, from last to first.
        std::vector<std::vector<TextEdit>> edits;
        Selection before;
        Selection after;
        StepMark mark;
    };

    /// Returns the edits that undo these.
    std::vector<TextEdit> change(const std::vector<TextEdit>& edits);
    void takeStep(std::vector<Step>& from, std::vector<Step>& to);
    void store(std::string text);
    void place(Selection selection);

    std::unique_ptr<glsl::SourceFile> file_ = std::make_unique<glsl::SourceFile>();
    mutable bool isLexed_ = false;
    LineIndex lines_;
    std::string lineEnding_ = "\n";
    int revision_ = 0;
    Selection selection_;
    std::optional<size_t> wantedColumn_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    bool stepIsOpen_ = false;
};

}  // namespace raytoy::editing
