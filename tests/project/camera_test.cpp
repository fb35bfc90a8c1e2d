#include "project/camera.h"

#include <gmock/gmock.h>

#include <glm/gtc/type_ptr.hpp>

namespace raytoy {
namespace {

const Value atRest(camera::numberCount, 0);

glm::dvec3 moved(const Value& value, const glsl::Annotation& rest, glm::dvec3 point) {
    return glm::make_mat4(camera::matrix(value, rest).data()) * glm::dvec4(point, 1);
}

TEST(Camera, AtRestItIsExactlyTheIdentity) {
    const glsl::Annotation rest = glsl::parseAnnotation("// @eye 0.1 1.7 -3.3 @target 0.3 0.2 0.7");
    EXPECT_EQ(glm::mat4(glm::make_mat4(camera::matrix(atRest, rest).data())), glm::mat4(1));
}

TEST(Camera, AnOrbitCirclesTheTargetAndAZoomHalvesTheDistance) {
    const glsl::Annotation rest = glsl::parseAnnotation("// @eye 0 0 4 @target 0 0 0");
    EXPECT_LT(glm::distance(moved(camera::orbit(atRest, -1, 0), rest, {0, 0, 4}), {4, 0, 0}), 1e-9);
    EXPECT_LT(glm::distance(moved(camera::zoom(atRest, 1, rest, 0, 0), rest, {0, 0, 4}), {0, 0, 2}), 1e-9);
}

TEST(Camera, AFlatZoomKeepsThePointUnderThePointer) {
    const glsl::Annotation rest = glsl::parseAnnotation("// @flat");
    EXPECT_LT(glm::distance(moved(camera::zoom(atRest, 3, rest, 0.5, -0.25), rest, {0.5, -0.25, 0}),
                            {0.5, -0.25, 0}),
              1e-9);
}

}  // namespace
}  // namespace raytoy
