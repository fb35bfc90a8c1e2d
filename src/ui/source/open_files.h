#pragma once

#include <imgui.h>

#include "editing/text_buffer.h"
#include "model/commands.h"

namespace raytoy::ui {

struct OpenFile {
    /// As the state last had it.
    EditedFile shown;
    editing::TextBuffer buffer;
    /// The revision of the buffer that the workspace has.
    int sentRevision = 0;
    bool isUtf8 = true;
    /// In cells and lines, so that a zoom keeps the place.
    ImVec2 scroll;
    /// It has been scrolled to what its step adds.
    bool showedNewLines = false;
    /// The file is to be saved once its text has been sent.
    bool wantsSave = false;

    bool isEditable() const { return !shown.path.empty(); }
    /// Whether this text can be added. Another encoding is never mixed into a file.
    bool accepts(std::string_view text) const;
    /// The analysed file of its name, if the first `length` bytes of the two are the same; else null.
    const glsl::SourceFile* analyzedUpTo(const State& state, size_t length) const;
    /// The same for all of the text.
    const glsl::SourceFile* analyzed(const State& state) const;
};

/// A buffer for each file that has been open, so that its undo history outlasts a visit to another shader.
class OpenFiles {
public:
    /// Takes in what the workspace has changed. Another program's save is an edit that can be undone.
    void follow(const State& state);
    /// Sends the text of each buffer that has changed. Returns whether there was one.
    bool send(Commands& commands);

    /// Those of the open shader, in the order of the tabs.
    const std::vector<OpenFile*>& all() const { return shown_; }
    OpenFile* find(std::string_view name) const;

    /// Also takes the same step in the other files that it changed, and throws an Error if it cannot.
    void undo(OpenFile& file, bool redoes);
    /// Applies the replacements as one undo step. Throws an Error if a file is not as it was analysed.
    void replace(const State& state, const std::vector<glsl::Replacement>& replacements);

private:
    void start(OpenFile& file, const EditedFile& edited);

    std::map<std::string, OpenFile> files_;
    std::vector<OpenFile*> shown_;
    /// How many files each group of steps changed, from group 1.
    std::vector<size_t> groupSizes_;
};

}  // namespace raytoy::ui
