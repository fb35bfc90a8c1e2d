# shellcheck shell=bash
# Sourced by the other scripts: the Debian and Ubuntu packages that raytoy needs, and shared steps.

# shellcheck disable=SC2034
{
    build_packages=(g++ cmake ninja-build pkg-config python3-glad libglfw3-dev libglm-dev libimgui-dev
        libstb-dev libdeflate-dev libegl-dev libgl-dev libopengl-dev libcli11-dev nlohmann-json3-dev
        libfmt-dev libmd4c-dev libkissfft-dev librtaudio-dev librtmidi-dev liboscpack-dev libwebp-dev libopenexr-dev
        libgl1-mesa-dri libegl-mesa0 libglx-mesa0 fonts-inter fonts-jetbrains-mono fontconfig
        libjack-jackd2-dev) # Left to choose, apt takes JACK 1 for RtAudio and removes a user's JACK 2.
    test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libx11-dev xvfb xdotool ffmpeg parallel
        glslang-tools file neovim xclip pulseaudio pulseaudio-utils liblo-tools chromium)
    lint_packages=(git clang-format clang-tidy shellcheck mypy)
}

# Installs those of its arguments that are missing. On other systems, see docs/install.md.
install_missing() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}" >&2
}

# build_in FOLDER [CMAKE OPTIONS]: configures the checkout that holds this file, and builds $RAYTOY_TARGETS or all.
build_in() {
    local folder=$1 generator=() targets
    read -ra targets <<<"${RAYTOY_TARGETS:-all}"
    shift
    # CMake cannot change the generator of a folder that is already configured.
    [[ -f $folder/CMakeCache.txt ]] || generator=(-G Ninja)
    cmake -S "$(dirname "${BASH_SOURCE[0]}")/.." -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >&2
    cmake --build "$folder" --target "${targets[@]}" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}

# test_sanitized FOLDER SANITIZERS [CTEST OPTIONS]: runs the tests of a build that was made with RAYTOY_SANITIZE.
test_sanitized() (
    checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
    export TSAN_OPTIONS="halt_on_error=1 suppressions=$checkout/tests/thread-suppressions.txt"
    export UBSAN_OPTIONS=print_stacktrace=1
    export LSAN_OPTIONS="suppressions=$checkout/tests/leak-suppressions.txt print_suppressions=0"
    # Preloading keeps Mesa's driver loaded until exit. Once it is unloaded, what its globals hold looks leaked.
    export ASAN_OPTIONS=verify_asan_link_order=0
    drivers=(/usr/lib/*/dri/swrast_dri.so)
    [[ $2 != address* ]] || export LD_PRELOAD=${drivers[0]}
    ctest --test-dir "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure --no-tests=error "${@:3}"
)
