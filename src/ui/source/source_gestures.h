#pragma once

#include "glsl/assist/literal_edit.h"
#include "ui/source/editing_keys.h"
#include "ui/source/text_view.h"

namespace raytoy::ui {

/// Clicks and drags in the text, which is ImGui's last item: selecting, dragging a number, picking a colour,
/// and the menu.
class SourceGestures {
public:
    struct Asked {
        std::optional<EditorAction> action;
        bool addedWatch = false;
        bool dragsNumber = false;
    };

    Asked take(const State& state, OpenFile& file, TextView& view, Commands& commands);
    /// What the pointer was on in the last `take`, if it was over the text.
    const std::optional<TextSpot>& hovered() const { return hovered_; }

private:
    enum class Drag { None, Undecided, Letters, Words, Lines, Number };

    void press(OpenFile& file, const TextSpot& spot, Asked& asked);
    void drag(OpenFile& file, TextView& view);
    void beginLiteral(const OpenFile& file, std::optional<glsl::LiteralEdit> literal);
    void changeLiteral(OpenFile& file, std::span<const double> values, int decimals);
    void drawPicker(OpenFile& file);
    void drawMenu(const State& state, OpenFile& file, Asked& asked, Commands& commands);

    std::optional<TextSpot> hovered_;
    Drag drag_ = Drag::None;
    /// What the press selected, which a drag extends.
    editing::Selection pressed_;
    int clicks_ = 0;
    double pressedAt_ = 0;
    std::optional<glsl::LiteralEdit> literal_;
    bool opensPicker_ = false;
    std::array<double, 3> picked_{};
    /// The file and the revision that `literal_` can change. Any other edit ends the gesture.
    std::pair<const OpenFile*, int> expected_;
    bool isChanging_ = false;
    /// A gesture in a file with no unsaved changes is saved when it ends.
    bool saves_ = false;
    std::string variable_;
    std::string typed_;
};

}  // namespace raytoy::ui
