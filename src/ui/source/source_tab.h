#pragma once

#include <cmath>
#include <deque>

#include "ui/source/pixel_values.h"
#include "ui/source/prompt_bar.h"
#include "ui/source/source_gestures.h"
#include "ui/source/suggestions.h"
#include "ui/ui_output.h"

namespace raytoy::ui {

/// The editor: the shader's files with their errors, in the panel or over the picture. source_actions.cpp has
/// what the keys do.
class SourceTab {
public:
    SourceTab(std::shared_ptr<OpenFiles> files, int fontSize);

    /// Call these two in every frame, before and after `draw`, also while the editor is out of sight.
    void beginFrame(const State& state, UiOutput& out);
    void endFrame(const State& state, UiOutput& out);
    /// Fills the rest of the present window. Returns whether a watch was added.
    bool draw(const State& state, bool overPicture, UiOutput& out);

    bool hasFocus() const { return hasFocus_; }
    void focus() { hasFocus_ = true; }
    /// A key that went down or a typed character, for the next `beginFrame`.
    void take(const platform::InputEvent& event) { input_.push_back(event); }
    void goTo(const SourceLocation& place);
    /// Shows the line, selected.
    void pointAt(const SourceLocation& place);
    bool isPicking() const { return pixels_.isPicking(); }
    int fontSize() const { return fontSize_; }

private:
    void follow(const State& state);
    void showGap();
    void followDiff(const State& state);
    void show(OpenFile* file);
    void drawFileTabs(float width);
    void drawToolbar(const State& state, UiOutput& out);
    void drawConflict(Commands& commands);
    bool drawText(const State& state, bool overPicture, float height, UiOutput& out);
    void drawStatus(const State& state, UiOutput& out);

    void takeInput(const State& state, UiOutput& out);
    bool awaitsAnalysis(const platform::InputEvent& event, const State& state);
    void takeInText(const platform::InputEvent& event, const State& state);
    void escape();
    /// Reports a failure as a notice.
    void act(EditorAction action, const State& state, UiOutput& out);
    bool changeText(EditorAction action);
    bool moveOrAsk(EditorAction action, const State& state);
    void zoom(int size, const State& state, UiOutput& out);
    void answerPrompt(const State& state, UiOutput& out);
    void goToNextError(const State& state);
    /// The cursor in the analysed text. Throws an Error if that is not the present text.
    glsl::Place analyzedCursor(const State& state) const;
    void jump(OpenFile* file, editing::Selection selection);

    std::shared_ptr<OpenFiles> files_;
    /// Null while the shader has no files.
    OpenFile* file_ = nullptr;
    int fontSize_;
    bool hasFocus_ = false;
    /// Before the last click.
    bool hadFocus_ = false;
    bool isInSight_ = false;
    bool wantsAnalysis_ = false;
    std::deque<platform::InputEvent> input_;
    std::optional<double> waitingSince_;
    double lastEdit_ = -HUGE_VAL;
    /// Where each jump came from, by the file's name.
    std::vector<std::pair<std::string, size_t>> jumps_;
    SourceLocation lastError_;
    bool revealsTab_ = false;
    /// Of the rows above the text, in the last frame.
    float barsHeight_ = 0;
    /// The lines that the tutorial's step adds, and the two texts that were compared.
    std::optional<glsl::LineDiff> diff_;
    std::pair<std::shared_ptr<const glsl::Sources>, SharedText> compared_;

    TextView view_;
    SourceGestures gestures_;
    PromptBar prompt_;
    Suggestions suggestions_;
    PixelValues pixels_;
};

}  // namespace raytoy::ui
