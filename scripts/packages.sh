# shellcheck shell=bash
# Sourced by the other scripts: what Debian and Ubuntu call the things that raytoy needs.

# shellcheck disable=SC2034
{
    build_packages=(g++ cmake ninja-build pkg-config python3-glad libglfw3-dev libglm-dev libimgui-dev
        libstb-dev libdeflate-dev libegl-dev libgl-dev libopengl-dev libcli11-dev nlohmann-json3-dev
        libfmt-dev libgl1-mesa-dri libegl-mesa0 libglx-mesa0 fonts-inter fonts-jetbrains-mono fontconfig)
    test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libx11-dev xvfb xdotool ffmpeg parallel
        glslang-tools file)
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
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build_in FOLDER [CMAKE OPTIONS]: configures the checkout that holds this file, and builds $RAYTOY_TARGETS or all.
build_in() {
    local folder=$1 generator=() targets
    read -ra targets <<<"${RAYTOY_TARGETS:-all}"
    shift
    # A folder that plain cmake has set up keeps its generator.
    [[ -f $folder/CMakeCache.txt ]] || generator=(-G Ninja)
    cmake -S "$(dirname "${BASH_SOURCE[0]}")/.." -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >&2
    cmake --build "$folder" --target "${targets[@]}" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}
