#pragma once

#include "glsl/assist/completion.h"
#include "glsl/assist/help.h"
#include "platform/input_event.h"
#include "ui/source/text_view.h"

namespace raytoy::ui {

/// The boxes that float over the text: completions below the cursor, the call's signature above it, and help
/// for what the pointer rests on.
class Suggestions {
public:
    /// Call after each typed character, and with `asked` for the key that asks for completions.
    void start(const OpenFile& file, bool asked);
    /// Returns whether anything was shown.
    bool close();
    /// Brings the list up to date with the text and the analysis, or closes it if the cursor has left the
    /// word.
    void update(const OpenFile& file, const State& state);
    /// Returns whether the key was for the list.
    bool take(const platform::event::Key& key, OpenFile& file);

    void draw(OpenFile& file, const State& state, const TextView& view);
    /// `spot` is what the pointer is on, if it is over the text.
    void drawHover(const OpenFile& file, const State& state, const LineNotes& notes,
                   const std::optional<TextSpot>& spot);
    bool holdsPointer() const { return holdsPointer_; }

private:
    void accept(OpenFile& file);
    void drawList(OpenFile& file, const TextView& view);

    /// Where the word that is being completed starts.
    std::optional<size_t> wordStart_;
    bool wasAsked_ = false;
    std::vector<glsl::Completion> list_;
    size_t chosen_ = 0;
    /// The analysis and the typed letters that the list is for.
    std::pair<std::shared_ptr<const glsl::ShaderAnalysis>, std::string> listed_;
    /// The line on which a call is being typed.
    std::optional<size_t> callLine_;
    bool holdsPointer_ = false;
    /// The token that the pointer is on, since when, and the help for it once that has been looked up.
    std::optional<size_t> hovered_;
    double hoveredSince_ = 0;
    std::optional<std::optional<glsl::Hover>> hover_;
};

}  // namespace raytoy::ui
