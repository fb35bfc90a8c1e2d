#pragma once

#include "ui/setup/source_picker.h"

namespace raytoy::ui {

/// Every pass with its channels.
class PassesTab {
public:
    /// Takes `dropped` if the pointer is on a channel.
    void draw(const State& state, std::optional<Path>& dropped, Commands& commands);

private:
    void drawChannel(const State& state, const InputView& input, ChannelChoice choice,
                     std::optional<Path>& dropped, Commands& commands);

    SourcePicker picker_;
};

}  // namespace raytoy::ui
