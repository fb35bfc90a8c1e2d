#pragma once

#include "base/image.h"
#include "base/text.h"

namespace raytoy {

/// What raytoy remembers for a user between runs.
struct Settings {
    /// In screen coordinates.
    Size windowSize = {1280, 720};
    bool panelShown = true;
    /// In units that do not depend on the display's scale.
    int panelWidth = 360;
    std::string panelTab;
    /// A command line; see platform::editorCommand.
    std::string editor;
    /// Whether a saved PNG holds the shader's source.
    bool includeSource = true;
    /// Absolute, newest first.
    std::vector<Path> recent;
    /// Whether a slow shader plays at a lower resolution.
    bool autoScale = true;
    /// The height of the built-in editor's text, in the units of `panelWidth`.
    int editorFontSize = 16;
    /// Within 0..1.
    double volume = 1;
    bool muted = false;
    /// The MIDI pads that step through the list of shaders, as platform/midi_input.h names them.
    std::string midiPrevious;
    std::string midiNext;

    void addRecent(const Path& shader);
    /// Takes what differs between the two, so that another raytoy's changes to the rest stay.
    void takeChanges(const Settings& before, const Settings& after);
    bool operator==(const Settings&) const = default;
};

}  // namespace raytoy
