#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "glsl/types.h"

namespace raytoy {

/// What the viewer can put into a uniform. A uniform with fewer components gets the leading ones.
enum class Feed {
    Resolution,  ///< width, height, 1
    Width,
    Height,
    Viewport,  ///< 0, 0, width, height
    Aspect,
    SurfaceSize,  ///< aspect, 1
    TexelSize,    ///< 1 / width, 1 / height
    TexelHeight,
    Time,
    Milliseconds,
    AudioSamples,  ///< the time in samples, as intros count it
    TimeDelta,
    FrameRate,
    DeltaFromZero,  ///< zero in the first frame
    Frame,
    FrameFromOne,
    Subsecond,
    Sawtooth,         ///< from -1 to 1 in each period
    Random,           ///< within 0..1, and a function of the frame's number
    Calendar,         ///< year, month from 0, day from 1, seconds since midnight
    CalendarFromOne,  ///< the same with the month from 1
    Progress,         ///< from 0 to 1 in two seconds, and back
    DragUnit,         ///< the last point with the button down, within 0..1
    DragAndPress,     ///< Shadertoy's iMouse
    PointerPixels,    ///< follows the pointer, and starts at 0
    PointerPixelsY,
    PointerUnit,  ///< follows the pointer within 0..1, and starts at 0.5
    PointerUnitY,
    Button,  ///< 1 while the left button is held
    SampleRate,
    InputSize,       ///< width, height and depth of one input; zero if it is unbound
    InputTexelSize,  ///< one over that width and height
    InputTime,       ///< the place in that input's sound or video
    Loudness,        ///< the mean level of the spectrum, within 0..1
    ByteLoudness,    ///< the same within 0..255
    Bands,           ///< the levels of the bass, the middle and the treble
    Cursor,          ///< a terminal's cursor, which jumps about: left, top, width, height in pixels
    PreviousCursor,
    CursorTime,  ///< when it last jumped
    CameraPosition,
    CameraTarget,
    CameraForward,
    CameraBackward,
    CameraRight,
    CameraUp,
    CameraYaw,  ///< yaw and pitch in radians
    CameraPitch,
    ScreenHorizontal,  ///< the edges and the lower left corner of a screen one unit before the camera
    ScreenVertical,
    ScreenCorner,
    FovDegrees,
    FovRadians,
    Rotation,  ///< from the camera's space to the world's
    InverseRotation,
    View,
    InverseView,
    Projection,
    InverseProjection,
    ViewProjection,
    InverseViewProjection,
    Identity,  ///< a matrix
    Constant,
};

/// Who decided what a uniform is fed.
enum class FeedOrigin { Dialect, Guess, User };

struct FedUniform {
    Feed feed = Feed::Constant;
    /// For InputSize, InputTexelSize and InputTime: the sampler's name.
    std::string input;
    /// A guessed uniform is a control too, and a value that the user gives it replaces the feed.
    FeedOrigin origin = FeedOrigin::Dialect;
    /// The value of a Constant, or the period of a Sawtooth in seconds.
    double constant = 0;
};

/// What `--feed` takes to make a uniform a plain control.
constexpr std::string_view noFeed = "none";

/// As `--feed` and `@feed` spell it.
std::string_view feedName(Feed feed);
/// Nothing for "none", and for a name that the user cannot choose.
std::optional<Feed> feedNamed(std::string_view name);
/// The names that the user can choose for a uniform of this type, or for any type.
std::vector<std::string> feedNames(std::optional<glsl::Type> type = std::nullopt);

bool feedFits(Feed feed, const glsl::Type& type);
/// Whether its value changes while playing with no input.
bool followsClock(Feed feed);
/// Whether its value changes as the pointer moves, with the button up.
bool followsPointer(Feed feed);
bool followsButton(Feed feed);
bool followsCamera(Feed feed);
bool followsSound(Feed feed);

}  // namespace raytoy
