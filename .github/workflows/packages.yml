# Builds and packs raytoy on the three systems. It passes actionlint, but has never been run.
name: Packages

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: cpack --config build/CPackConfig.cmake -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: raytoy-linux
          path: packages/raytoy*.*

  # Homebrew and vcpkg differ on where the fonts go, so they are taken from Ubuntu's packages.
  fonts:
    runs-on: ubuntu-24.04
    steps:
      - run: |
          sudo apt-get update
          sudo apt-get install -y fonts-inter fonts-jetbrains-mono
          mkdir fonts
          find /usr/share/fonts \( -name 'Inter-Regular.*' -o -name 'Inter-SemiBold.*' \
            -o -name 'JetBrainsMono-Regular.*' \) -exec cp {} fonts \;
          for package in fonts-inter fonts-jetbrains-mono; do
            cp "/usr/share/doc/$package/copyright" "fonts/$package-licence.txt"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: fonts
          path: fonts

  desktop:
    needs: fonts
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: windows-2022, triplet: x64-windows-static}
          - {system: macos-15, triplet: arm64-osx}
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    env:
      TRIPLET: ${{ matrix.triplet }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: fonts
          path: build/fonts
      - name: Install the libraries
        run: |
          pipx install glad2
          git clone --depth 1 "$GITHUB_SERVER_URL/microsoft/vcpkg" build/vcpkg
          build/vcpkg/bootstrap-vcpkg.sh -disableMetrics
          build/vcpkg/vcpkg install --triplet "$TRIPLET" \
            glfw3 glm 'imgui[opengl3-binding]' stb libdeflate libwebp openexr md4c fmt cli11 nlohmann-json kissfft rtaudio rtmidi oscpack
      - name: Build and pack
        run: |
          cmake -B build --toolchain "$GITHUB_WORKSPACE/build/vcpkg/scripts/buildsystems/vcpkg.cmake" \
            -DVCPKG_TARGET_TRIPLET="$TRIPLET" -DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreaded \
            -DRAYTOY_FONT_DIR="$GITHUB_WORKSPACE/build/fonts"
          cmake --build build --config Release --parallel 3
          build/raytoy steps
          cpack --config build/CPackConfig.cmake -C Release -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: raytoy-${{ matrix.system }}
          path: packages/raytoy*.*
