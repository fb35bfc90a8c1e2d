#pragma once

#include "ui/source_picker.h"

namespace raytoy::ui {

/// The part of the Setup tab that says what each sampler reads, and how.
void drawSetupChannels(const workspace::State& state, SourcePicker& picker, Wiring& wiring,
                       workspace::Commands& commands);

}  // namespace raytoy::ui
