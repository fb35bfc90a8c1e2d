#pragma once

#include "model/commands.h"

namespace raytoy::ui {

/// The inside of the dialog that exports the shader itself, to a file or to the clipboard.
class ConversionDialog {
public:
    void start(const State& state);
    /// Returns whether it is done.
    bool draw(const State& state, Commands& commands);

private:
    void drawChoices(const State& state);
    void copyPart(size_t index, Commands& commands);
    /// Returns whether the dialog has nothing more to say.
    bool takeOutcome(const State& state, Commands& commands);
    void drawOutcome(const State& state, Commands& commands);
    void send(bool toClipboard, bool replaces, Commands& commands);

    Path shader_;
    ConversionRequest request_;
    int seenSerial_ = 0;
    /// What the last conversion of this dialog has left to show.
    ConversionState::Outcome shown_;
    /// Which of its parts is on the clipboard.
    size_t copied_ = 0;
};

}  // namespace raytoy::ui
