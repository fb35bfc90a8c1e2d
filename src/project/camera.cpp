#include "project/camera.h"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace raytoy::camera {
namespace {

enum Part { Yaw, Pitch, PanX, PanY, Zoom };

constexpr double degreesPerHalfHeight = 90;
constexpr double steepestPitch = 89;
constexpr double mostDoublings = 40;

/// Vertical, in degrees.
constexpr double fieldOfView = 53;

template <typename Numbers>
Value numbersOf(const Numbers& numbers) {
    return Value(glm::value_ptr(numbers), glm::value_ptr(numbers) + sizeof numbers / sizeof(double));
}

double shrinkage(const Value& value) {
    return std::exp2(-value[Zoom]);
}

glm::dvec3 pointOr(const std::optional<std::array<double, 3>>& point, const glm::dvec3& otherwise) {
    return point ? glm::make_vec3(point->data()) : otherwise;
}

glm::dvec3 directionOr(const glm::dvec3& vector, const glm::dvec3& otherwise) {
    return glm::length(vector) > 0 ? glm::normalize(vector) : otherwise;
}

glm::dmat4 flatMatrix(const Value& value) {
    const glm::dmat4 panned = glm::translate(glm::dmat4(1), {value[PanX], value[PanY], 0});
    return glm::scale(panned, {shrinkage(value), shrinkage(value), 1});
}

glm::dmat4 orbitMatrix(const Value& value, const glsl::Annotation& rest) {
    const Axes axes = axesOf(rest);
    const glm::dvec3 target = glm::make_vec3(axes.target.data());
    const glm::dvec3 right = glm::make_vec3(axes.right.data());
    const glm::dvec3 up = glm::make_vec3(axes.up.data());
    const glm::dvec3 forward = glm::make_vec3(axes.forward.data());
    // The lens is the shader's own; a pan keeps up with the pointer where it sees about 53 degrees.
    const glm::dvec3 slide =
        (right * value[PanX] + up * value[PanY]) * 0.5 + forward * (1 - shrinkage(value));

    glm::dmat4 moved = glm::translate(glm::dmat4(1), target);
    moved = glm::rotate(moved, glm::radians(value[Yaw]), {0, 1, 0});
    moved = glm::rotate(moved, glm::radians(-value[Pitch]), right);
    return glm::translate(moved, slide * axes.distance - target);
}

}  // namespace

Axes axesOf(const glsl::Annotation& rest) {
    const glm::dvec3 eye = pointOr(rest.eye, {0, 0, 0});
    const glm::dvec3 target = pointOr(rest.target, eye + glm::dvec3(0, 0, -3));
    const glm::dvec3 forward = directionOr(target - eye, {0, 0, -1});
    const glm::dvec3 right = directionOr(glm::cross(forward, glm::dvec3(0, 1, 0)), {1, 0, 0});
    const auto numbers = [](const glm::dvec3& vector) { return std::array{vector.x, vector.y, vector.z}; };
    return {numbers(target), numbers(right), numbers(glm::cross(right, forward)), numbers(forward),
            glm::distance(eye, target)};
}

Value orbit(Value value, double dragX, double dragY) {
    value[Yaw] = std::remainder(value[Yaw] - dragX * degreesPerHalfHeight, 360.0);
    value[Pitch] = std::clamp(value[Pitch] - dragY * degreesPerHalfHeight, -steepestPitch, steepestPitch);
    return value;
}

Value pan(Value value, double dragX, double dragY) {
    value[PanX] -= dragX * shrinkage(value);
    value[PanY] -= dragY * shrinkage(value);
    return value;
}

Value zoom(Value value, double doublings, const glsl::Annotation& rest, double pointerX, double pointerY) {
    const double before = shrinkage(value);
    value[Zoom] = std::clamp(value[Zoom] + doublings, -mostDoublings, mostDoublings);
    if (rest.flat) {
        value[PanX] += pointerX * (before - shrinkage(value));
        value[PanY] += pointerY * (before - shrinkage(value));
    }
    return value;
}

std::array<double, 16> matrix(const Value& value, const glsl::Annotation& rest) {
    const glm::dmat4 moved = rest.flat ? flatMatrix(value) : orbitMatrix(value, rest);
    std::array<double, 16> columns{};
    std::copy_n(glm::value_ptr(moved), columns.size(), columns.begin());
    return columns;
}

Value fedValue(Feed feed, const Value& value, const Rest& rest, double aspect) {
    const glm::dvec3 restEye = glm::make_vec3(rest.eye.data());
    const glm::dvec3 restTarget = glm::make_vec3(rest.target.data());
    const glm::dvec3 ahead = directionOr(restTarget - restEye, {0, 0, -1});
    const glm::dvec3 side = directionOr(glm::cross(ahead, glm::dvec3(0, 1, 0)), {1, 0, 0});
    const glm::dmat4 resting({side, 0}, {glm::cross(side, ahead), 0}, {-ahead, 0}, {restEye, 1});
    const glm::dmat4 mirror = glm::scale(glm::dmat4(1), {1, 1, rest.leftHanded ? -1 : 1});
    const glm::dmat4 toWorld =
        mirror * orbitMatrix(value, {.eye = rest.eye, .target = rest.target}) * resting * mirror;
    const glm::dmat4 lens = glm::perspective(glm::radians(fieldOfView), aspect, 0.1, 100.0) * mirror;
    const glm::dvec4 forward = toWorld[2] * (rest.leftHanded ? 1.0 : -1.0);
    const double screenHeight = 2 * std::tan(glm::radians(fieldOfView) / 2);
    const glm::dvec4 horizontal = toWorld[0] * screenHeight * aspect;
    const glm::dvec4 vertical = toWorld[1] * screenHeight;
    switch (feed) {
        case Feed::CameraPosition: return numbersOf(toWorld[3]);
        case Feed::CameraTarget:
            return numbersOf(toWorld[3] + forward * glm::distance(restEye, restTarget) * shrinkage(value));
        case Feed::CameraForward: return numbersOf(forward);
        case Feed::CameraBackward: return numbersOf(-forward);
        case Feed::CameraRight: return numbersOf(toWorld[0]);
        case Feed::CameraUp: return numbersOf(toWorld[1]);
        case Feed::CameraYaw: return {glm::radians(value[Yaw]), glm::radians(-value[Pitch])};
        case Feed::CameraPitch: return {glm::radians(-value[Pitch]), glm::radians(value[Yaw])};
        case Feed::ScreenHorizontal: return numbersOf(horizontal);
        case Feed::ScreenVertical: return numbersOf(vertical);
        case Feed::ScreenCorner:
            return numbersOf((rest.cornerIsDirection ? glm::dvec4(0) : toWorld[3]) + forward -
                             (horizontal + vertical) / 2.0);
        case Feed::FovDegrees: return {fieldOfView};
        case Feed::FovRadians: return {glm::radians(fieldOfView)};
        case Feed::Rotation: return numbersOf(glm::dmat4(glm::dmat3(toWorld)));
        case Feed::InverseRotation: return numbersOf(glm::dmat4(glm::transpose(glm::dmat3(toWorld))));
        case Feed::View: return numbersOf(glm::inverse(toWorld));
        case Feed::InverseView: return numbersOf(toWorld);
        case Feed::Projection: return numbersOf(lens);
        case Feed::InverseProjection: return numbersOf(glm::inverse(lens));
        case Feed::ViewProjection: return numbersOf(lens * glm::inverse(toWorld));
        case Feed::InverseViewProjection: return numbersOf(toWorld * glm::inverse(lens));
        default: return numbersOf(glm::dmat4(1));
    }
}

}  // namespace raytoy::camera
