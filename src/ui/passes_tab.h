#pragma once

#include "ui/source_picker.h"

namespace raytoy::ui {

/// Every pass with its channels.
class PassesTab {
public:
    /// Takes `dropped` if the pointer is on a channel.
    void draw(const workspace::State& state, std::optional<Path>& dropped, workspace::Commands& commands);

private:
    void drawChannel(const workspace::State& state, const workspace::InputView& input, ChannelChoice choice,
                     std::optional<Path>& dropped, workspace::Commands& commands);

    SourcePicker picker_;
};

}  // namespace raytoy::ui
