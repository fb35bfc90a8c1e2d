#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <glm/glm.hpp>

/// The colours of the samples' first frames, computed on the CPU. `p` is a pixel's position, with (0, 0) in
/// the middle of the picture and y = 1 at the top.
namespace raytoy::test::answers {

using glm::vec2;
using glm::vec3;

constexpr float tau = 6.2832F;

inline vec2 onCircle(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

inline vec3 escapeColor(std::complex<float> z, std::complex<float> c, float shift) {
    for (int round = 1; round <= 300; ++round) {
        z = z * z + c;
        if (std::abs(z) <= 64) continue;
        const float count = std::max(round - std::log2(std::log2(std::abs(z)) / 6), 0.F);
        const vec3 phase = 0.18F * std::sqrt(count) + shift + vec3(0, 0.1, 0.22);
        return (1.F + cos(tau * phase)) * (1 - std::exp(-0.12F * count)) / 2.F;
    }
    return vec3(0);
}

inline vec3 mandelbrot(vec2 p) {
    return escapeColor(0, {1.2F * p.x - 0.65F, 1.2F * p.y}, 0.1F);
}

inline vec3 julia(vec2 p) {
    return escapeColor({p.x, p.y}, {-0.78F, 0.162F}, 0.05F);
}

/// With silence, the beat at time 0 is 0.3.
inline vec3 hoops(vec2 p) {
    vec3 light(0);
    for (int hoop = 1; hoop <= 24; ++hoop) {
        const auto z = static_cast<float>(hoop);
        const vec2 centre = 0.02F * z * sin(0.25F * z + vec2(0, 1.6));
        const vec2 flat = 0.275F * z * p + centre;
        const std::complex turned = std::complex(flat.x, flat.y) * std::polar(1.F, 0.13F * z);
        const float distance = std::abs(std::max(std::abs(turned.real()), std::abs(turned.imag())) - 0.8F);
        const vec3 neon = 0.55F + 0.45F * cos(0.35F * z + vec3(0, 2.3, 3.9));
        light += neon * neon * std::exp(-0.13F * z) * 1.3F * 0.025F / (distance + 0.006F);
    }
    return 1.F - exp(-light);
}

/// The water is still flat at time 0. `st` counts picture heights from the bottom left.
inline vec3 poolTiles(vec2 st) {
    const vec2 tile = floor(8.F * st);
    const vec2 edge = abs(fract(8.F * st) - 0.5F);
    const float shade = glm::fract(std::sin((tile.x + 19 * tile.y) * 7.31F + 1.7F) * 913.7F);
    const float grout = 0.6F * glm::smoothstep(0.45F, 0.48F, std::max(edge.x, edge.y));
    return mix(mix(vec3(0.02, 0.36, 0.56), vec3(0.1, 0.6, 0.68), shade), vec3(0.55, 0.8, 0.82), grout) *
           (0.75F + 0.35F * st.y);
}

/// With the pointer in the middle, and no smoke yet.
inline vec3 sparks(vec2 p) {
    vec3 color(0);
    for (int spark = 0; spark < 12; ++spark) {
        const float angle = 0.5236F * spark;
        const vec2 away = p / 2.F - vec2(0.5 * std::cos(angle), 0.1 * std::sin(3 * angle) - 0.18);
        color += vec3(1, 0.55 + 0.2 * std::sin(spark), 0.25 + 0.1 * std::sin(spark)) * 0.0005F /
                 (dot(away, away) + 0.0002F);
    }
    return color;
}

/// Correct only above y = 0.4, which no ridge reaches. `pixel` is a pixel's height.
inline vec3 sunset(vec2 p, float pixel) {
    const float toSun = distance(p, vec2(0.55, 0.42));
    const vec3 sky = mix(vec3(0.98, 0.58, 0.42), vec3(0.25, 0.22, 0.48), glm::smoothstep(0.F, 1.2F, p.y)) +
                     vec3(0.5, 0.275, 0.1) * std::exp(-2.2F * toSun);
    return mix(sky, vec3(1, 0.97, 0.85), glm::smoothstep(-pixel, pixel, 0.14F - toSun));
}

/// With a time step of zero, each pen has drawn one dot, 0.85 from the middle.
inline vec3 lightPens(vec2 p) {
    vec3 trails(0);
    vec3 tips(0.015, 0.015, 0.05);
    for (int pen = 0; pen < 7; ++pen) {
        const float angle = tau * pen / 7;
        const float away = distance(p, 0.85F * onCircle(angle));
        const vec3 ink = 0.55F + 0.45F * cos(angle + vec3(0, 2, 4));
        trails = max(trails, ink * (3 * std::exp(-9000 * away * away) + 0.35F * std::exp(-22 * away)));
        tips += ink * 0.002F / (away * away + 0.0003F);
    }
    return 1.F - exp(-1.4F * (trails + tips));
}

/// Correct only above y = 0.8, where the rays rise and so miss every ball.
inline vec3 duskSky(vec2 p) {
    const float pitch = 1.3F * 0.15F;
    const float rise = (p.y * std::cos(pitch) - 3.6F * std::sin(pitch)) / length(vec3(p, 3.6));
    const vec3 light = mix(vec3(0.4, 0.32, 0.36), vec3(0.05, 0.11, 0.28), std::sqrt(std::abs(rise)));
    return pow(1.F - exp(-1.3F * light), vec3(0.4545F));
}

inline vec3 kaleidoscope(vec2 p) {
    const float folded = std::abs(glm::mod(std::atan2(p.y, p.x), tau / 8) - tau / 16);
    const vec2 point = 5.5F * length(p) * onCircle(folded);
    // Each seed's distance and hue.
    std::array<std::pair<float, float>, 9> seeds;
    for (int index = 0; index < 9; ++index) {
        const vec2 cell = floor(point) + vec2(index % 3 - 1, index / 3 - 1);
        const vec2 chance =
            fract(sin(vec2(dot(cell, vec2(41.3, 17.9)), dot(cell, vec2(23.7, 59.1)))) * 317.7F);
        seeds.at(index) = {distance(point, cell + 0.5F + 0.35F * sin(tau * chance)), chance.x};
    }
    std::ranges::sort(seeds);
    const auto [nearest, hue] = seeds[0];
    const vec3 glass = (0.5F + 0.5F * cos(4.5F * hue + vec3(0, 1, 2.2))) * (1.2F - 0.7F * nearest) *
                       glm::smoothstep(0.03F, 0.08F, seeds[1].first - nearest);
    return glass * vec3(1, 0.95, 0.9) * 1.2F / (1 + 0.6F * dot(p, p));
}

/// The 40 rings of the twigl sample, if the noise moved each of them `shift` further away from `p`.
inline vec3 noisyRings(vec2 p, float shift) {
    vec3 color(0);
    for (int ring = 0; ring < 40; ++ring) {
        const float away = std::max(std::abs(length(p) - 0.4F - 0.009F * ring) + shift, 0.F);
        const vec3 hue = abs(fract(0.52F + 0.013F * ring + vec3(3, 2, 1) / 3.F) * 6.F - 3.F) - 1.F;
        color += (0.2F + 0.8F * clamp(hue, 0.F, 1.F)) * 0.0016F / (away + 0.003F);
    }
    return color;
}

/// The two starters with a ball of radius 1 on the floor y = -1, seen from (0, 0, 3). The marcher's has fog,
/// and the tracer's a grey floor and a shadow.
inline vec3 ballOnFloor(vec2 p, bool isMarched) {
    const vec3 eye(0, 0, 3);
    const vec3 sun(0.48, 0.64, 0.6);
    const vec3 sky(0.3, 0.5, 0.8);
    const vec3 direction = normalize(vec3(p, -1.5));
    const float discriminant = 9 * direction.z * direction.z - 8;
    const bool isBall = discriminant > 0;
    const float t = isBall ? -3 * direction.z - std::sqrt(discriminant) : -1 / direction.y;
    const vec3 point = eye + t * direction;
    const bool isShaded = !isBall && !isMarched && length(cross(point, sun)) < 1;
    const float light = 0.1F + (isShaded ? 0 : 0.9F * std::max(isBall ? dot(point, sun) : sun.y, 0.F));
    const vec3 surface = light * (isBall || isMarched ? vec3(1, 0.5, 0.2) : vec3(0.6));
    return pow(t < 0 ? sky : mix(surface, sky, isMarched ? std::min(t / 40, 1.F) : 0), vec3(1 / 2.2));
}

/// The start page's sky, above its spheres.
inline vec3 eveningSky(vec2 p) {
    const vec3 direction = normalize(vec3(p.x - 0.5F, p.y, -2.3));
    const float up = direction.y;
    const float toSun = dot(direction, normalize(vec3(0.62, 0.11, -1)));
    const vec3 horizon = mix(vec3(0.75, 0.2, 0.3), vec3(2.2, 0.75, 0.2), std::pow((1 + toSun) / 2, 6.F));
    const vec2 cloud = vec2(direction.x, direction.z) / (up + 0.12F);
    const float stripes = std::sin(2.3F * cloud.y + 1.4F * std::sin(0.7F * cloud.x)) *
                          std::sin(0.9F * cloud.y + 0.5F * cloud.x);
    const vec3 light = mix(mix(vec3(0.012, 0.04, 0.16), vec3(0.2, 0.14, 0.4), std::exp(-3.5F * up)), horizon,
                           std::exp(-9 * up)) +
                       0.22F * glm::smoothstep(0.15F, 1.F, stripes) * std::exp(-2.5F * up) * horizon +
                       std::pow(toSun, 90.F) * vec3(1, 0.45, 0.15);
    return pow(1.F - exp(-1.3F * light), vec3(0.4545));
}

/// The night above the chimes.
inline vec3 nightSky(vec2 p) {
    const vec3 forward = normalize(vec3(0, -1.5, -6.5));
    const vec3 direction = normalize(2.4F * forward + vec3(p.x, -forward.z * p.y, forward.y * p.y));
    const vec3 light = mix(vec3(0.03, 0.035, 0.07), vec3(0.002, 0.004, 0.012), std::sqrt(direction.y));
    return pow(1.F - exp(-light), vec3(1 / 2.2));
}

}  // namespace raytoy::test::answers
