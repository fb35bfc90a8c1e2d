#pragma once

#include "ui/setup/source_picker.h"

namespace raytoy::ui {

/// The part of the Setup tab that says what each sampler reads, and how.
void drawSetupChannels(const State& state, SourcePicker& picker, Wiring& wiring, Commands& commands);

}  // namespace raytoy::ui
