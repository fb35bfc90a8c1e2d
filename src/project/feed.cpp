#include "project/feed.h"

#include <algorithm>
#include <array>

namespace raytoy {
namespace {

enum class Follows { Nothing, Clock, Pointer, Button, Camera, Sound };

struct FeedRow {
    Feed feed;
    std::string_view name;
    /// The lengths of the vectors that it fits; zero for matrices.
    int fewestRows;
    int mostRows;
    Follows follows = Follows::Nothing;
    /// False for one that only means something to a dialect, or needs a sampler.
    bool choosable = true;
};

constexpr std::array<FeedRow, 62> feedTable = {{
    {Feed::Time, "time", 1, 4, Follows::Clock},
    {Feed::TimeDelta, "delta", 1, 1},
    {Feed::Frame, "frame", 1, 1, Follows::Clock},
    {Feed::Resolution, "resolution", 1, 4},
    {Feed::PointerPixels, "mouse", 1, 4, Follows::Pointer},
    {Feed::PointerUnit, "mouse01", 1, 4, Follows::Pointer},
    {Feed::Calendar, "date", 1, 4, Follows::Clock},
    {Feed::Milliseconds, "milliseconds", 1, 1, Follows::Clock},
    {Feed::AudioSamples, "samples", 1, 1, Follows::Clock},
    {Feed::FrameFromOne, "frame-from-1", 1, 1, Follows::Clock},
    {Feed::FrameRate, "rate", 1, 1},
    {Feed::Random, "random", 1, 4, Follows::Clock},
    {Feed::Progress, "progress", 1, 1, Follows::Clock},
    {Feed::Width, "width", 1, 1},
    {Feed::Height, "height", 1, 1},
    {Feed::Viewport, "viewport", 4, 4},
    {Feed::Aspect, "aspect", 1, 1},
    {Feed::SurfaceSize, "surface", 2, 2},
    {Feed::TexelSize, "texel", 1, 2},
    {Feed::TexelHeight, "texel-y", 1, 1},
    {Feed::PointerPixelsY, "mouse-y", 1, 1, Follows::Pointer},
    {Feed::PointerUnitY, "mouse01-y", 1, 1, Follows::Pointer},
    {Feed::DragAndPress, "drag", 2, 4, Follows::Button},
    {Feed::DragUnit, "drag01", 2, 2, Follows::Button},
    {Feed::Button, "button", 1, 4, Follows::Button},
    {Feed::Loudness, "loudness", 1, 1, Follows::Sound},
    {Feed::Bands, "bands", 1, 3, Follows::Sound},
    {Feed::CameraPosition, "camera-position", 3, 4, Follows::Camera},
    {Feed::CameraTarget, "camera-target", 3, 4, Follows::Camera},
    {Feed::CameraForward, "camera-forward", 3, 4, Follows::Camera},
    {Feed::CameraBackward, "camera-backward", 3, 4, Follows::Camera},
    {Feed::CameraRight, "camera-right", 3, 4, Follows::Camera},
    {Feed::CameraUp, "camera-up", 3, 4, Follows::Camera},
    {Feed::CameraYaw, "camera-yaw", 1, 3, Follows::Camera},
    {Feed::CameraPitch, "camera-pitch", 1, 3, Follows::Camera},
    {Feed::ScreenHorizontal, "screen-horizontal", 3, 4, Follows::Camera},
    {Feed::ScreenVertical, "screen-vertical", 3, 4, Follows::Camera},
    {Feed::ScreenCorner, "screen-corner", 3, 4, Follows::Camera},
    {Feed::FovDegrees, "fov-degrees", 1, 1},
    {Feed::FovRadians, "fov-radians", 1, 1},
    {Feed::Identity, "identity", 0, 0},
    {Feed::Rotation, "rotation", 0, 0, Follows::Camera},
    {Feed::InverseRotation, "inverse-rotation", 0, 0, Follows::Camera},
    {Feed::View, "view", 0, 0, Follows::Camera},
    {Feed::InverseView, "inverse-view", 0, 0, Follows::Camera},
    {Feed::Projection, "projection", 0, 0},
    {Feed::InverseProjection, "inverse-projection", 0, 0},
    {Feed::ViewProjection, "view-projection", 0, 0, Follows::Camera},
    {Feed::InverseViewProjection, "inverse-view-projection", 0, 0, Follows::Camera},
    {Feed::SampleRate, "sample-rate", 1, 1, Follows::Nothing, false},
    {Feed::InputSize, "texture-size", 1, 3, Follows::Nothing, false},
    {Feed::InputTexelSize, "texture-texel", 1, 2, Follows::Nothing, false},
    {Feed::InputTime, "texture-time", 1, 1, Follows::Nothing, false},
    {Feed::ByteLoudness, "volume", 1, 1, Follows::Sound},
    {Feed::Cursor, "cursor", 4, 4, Follows::Clock},
    {Feed::PreviousCursor, "previous-cursor", 4, 4, Follows::Clock},
    {Feed::CursorTime, "cursor-time", 1, 1, Follows::Clock},
    {Feed::DeltaFromZero, "delta-from-0", 1, 1, Follows::Nothing, false},
    {Feed::CalendarFromOne, "date-from-1", 4, 4, Follows::Clock, false},
    {Feed::Subsecond, "subsecond", 1, 1, Follows::Clock, false},
    {Feed::Sawtooth, "sawtooth", 1, 1, Follows::Clock, false},
    {Feed::Constant, "constant", 1, 4, Follows::Nothing, false},
}};
static_assert(feedTable.size() == static_cast<size_t>(Feed::Constant) + 1);

const FeedRow& rowOf(Feed feed) {
    return *std::ranges::find(feedTable, feed, &FeedRow::feed);
}

}  // namespace

std::string_view feedName(Feed feed) {
    return rowOf(feed).name;
}

std::optional<Feed> feedNamed(std::string_view name) {
    const auto row = std::ranges::find(feedTable, name, &FeedRow::name);
    return row != feedTable.end() && row->choosable ? std::optional(row->feed) : std::nullopt;
}

std::vector<std::string> feedNames(std::optional<glsl::Type> type) {
    std::vector<std::string> names;
    for (const FeedRow& row : feedTable) {
        if (row.choosable && (!type || feedFits(row.feed, *type))) names.emplace_back(row.name);
    }
    return names;
}

bool feedFits(Feed feed, const glsl::Type& type) {
    const FeedRow& row = rowOf(feed);
    if (type.columns > 1) return row.mostRows == 0;
    return type.rows >= row.fewestRows && type.rows <= row.mostRows;
}

bool followsClock(Feed feed) {
    return rowOf(feed).follows == Follows::Clock;
}

bool followsPointer(Feed feed) {
    return rowOf(feed).follows == Follows::Pointer;
}

bool followsButton(Feed feed) {
    return rowOf(feed).follows == Follows::Button;
}

bool followsSound(Feed feed) {
    return rowOf(feed).follows == Follows::Sound;
}

bool followsCamera(Feed feed) {
    return rowOf(feed).follows == Follows::Camera;
}

}  // namespace raytoy
