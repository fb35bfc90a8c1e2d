#include "output/output_guard.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/output_name.h"
#include "storage/folder_file.h"

namespace raytoy::output {
namespace {

std::set<Path> inputFilesOf(const loader::Loaded& shader) {
    std::set<Path> files = {shader.path, shader.main};
    for (const glsl::SourceFile& file : shader.sources->files()) files.insert(file.path);
    for (const glsl::Reference& reference : shader.sources->references()) files.insert(reference.target);
    for (const glsl::Reference& include : shader.sources->skippedIncludes()) files.insert(include.target);
    files.insert(shader.project->folder / storage::FolderFile::fileName);
    files.insert(shader.project->sideFiles.begin(), shader.project->sideFiles.end());
    for (const auto& [name, file] : shader.texturesOnDisk) files.insert(file);
    for (const Media* media : shader.project->media()) files.insert(media->files.begin(), media->files.end());
    files.insert(shader.project->trackFile);
    std::erase_if(files, [](const Path& file) { return io::stampOf(file).kind != FileKind::Regular; });
    return files;
}

/// A range may have millions of frames. Past its first ones, only those whose number is in an input's path
/// are looked at.
std::set<int> framesToCheck(FrameRange frames, const std::set<Path>& inputs) {
    constexpr int firstFrames = 1000;
    constexpr size_t mostDigits = 9;
    std::set<int> numbers;
    for (int frame = frames.begin; frame < frames.end && frame - frames.begin < firstFrames; ++frame)
        numbers.insert(frame);
    for (const Path& input : inputs) {
        std::error_code ignored;
        const std::string text = toUtf8(input) + " " + toUtf8(std::filesystem::canonical(input, ignored));
        for (size_t at = 0; at < text.size(); ++at) {
            for (size_t digits = 1; digits <= mostDigits; ++digits) {
                const std::optional<int> number = parseInteger(text.substr(at, digits));
                if (!number) break;
                if (*number >= frames.begin && *number < frames.end) numbers.insert(*number);
            }
        }
    }
    return numbers;
}

}  // namespace

void refuseToReplaceInputs(const std::string& output, FrameRange frames, const loader::Loaded& shader) {
    if (output == "-") return;
    const std::set<Path> inputs = inputFilesOf(shader);
    for (const int frame : hasFrameNumber(output) ? framesToCheck(frames, inputs) : std::set{frames.begin}) {
        std::error_code ignored;
        // Missing folders are made, so `new/../a.png` is `a.png`.
        const Path file = std::filesystem::weakly_canonical(
            std::filesystem::absolute(numberedPath(output, frame), ignored), ignored);
        if (!std::filesystem::exists(file, ignored)) continue;
        for (const Path& input : inputs) {
            if (!std::filesystem::equivalent(file, input, ignored)) continue;
            throw UsageError(
                SourceLocation{output},
                fmt::format(
                    "the output would replace {}, which this shader is read from; choose another name",
                    toUtf8(input)));
        }
    }
}

void refuseToReplaceInputs(const Path& output, const loader::Loaded& shader) {
    refuseToReplaceInputs(replaceAll(toUtf8(output), "%", "%%"), {}, shader);
}

}  // namespace raytoy::output
