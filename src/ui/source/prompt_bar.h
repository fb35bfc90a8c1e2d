#pragma once

#include <array>

#include "editing/search.h"
#include "ui/source/editing_keys.h"
#include "ui/source/open_files.h"

namespace raytoy::ui {

/// The row above the text that asks what to find, what to put in its place, a line number or a new name. Its
/// fields are buffers like the text's, so that no key is lost while the focus moves.
class PromptBar {
public:
    enum class Kind { None, Find, Replace, Line, Rename };

    void open(Kind kind, std::string_view text);
    void close();
    Kind kind() const { return kind_; }
    bool hasKeys() const { return hasKeys_; }
    void giveKeysBack() { hasKeys_ = false; }

    /// Returns whether it was an Enter that the caller must act on, with `answer`.
    bool take(const platform::InputEvent& event, OpenFile& file);
    const std::string& answer() const { return fields_[0].text(); }
    void findNext(editing::TextBuffer& buffer, bool backwards) const;
    /// Where the matches start in the file; none unless the bar is searching.
    const std::vector<size_t>& matches(const OpenFile& file);
    size_t matchLength() const { return search_.text.size(); }

    void draw(OpenFile& file, bool editorHasFocus);

private:
    bool searches() const { return kind_ == Kind::Find || kind_ == Kind::Replace; }
    void takeInField(const platform::event::Key& key);
    void replace(OpenFile& file, bool all);
    void drawField(size_t index, std::string_view hint, float width, bool editorHasFocus);
    void drawFindButtons(OpenFile& file);

    Kind kind_ = Kind::None;
    std::array<editing::TextBuffer, 2> fields_;
    size_t field_ = 0;
    bool hasKeys_ = false;
    editing::Search search_;
    std::vector<size_t> matches_;
    /// What `matches_` was found for.
    std::tuple<const OpenFile*, int, editing::Search> searched_;
};

}  // namespace raytoy::ui
