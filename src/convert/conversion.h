#pragma once

#include "loader/loading.h"
#include "model/conversion_request.h"
#include "render/pipeline.h"
#include "render/slice_budget.h"

/// Exports a shader itself: as a web page, for Shadertoy, as flat GLSL or minified.
namespace raytoy::convert {

struct Original {
    const loader::Loaded& loaded;
    std::shared_ptr<const render::Pipeline> pipeline;
    /// They become the defaults.
    Values values;
    SharedAnimation animation = noAnimation();
    bool keepsCredits = true;
    /// For the drawings that check a result. Once its `keepGoing` says no, the work ends with an Error.
    render::SliceBudget budget;

    const Project& project() const { return *pipeline->project; }
    bool isCancelled() const { return budget.keepGoing && !budget.keepGoing(0); }
};

struct Conversion {
    /// The one file, or the folder's `fs.glsl`.
    std::string text;
    /// The other stages and passes. If there are any, the output is a folder.
    std::map<Path, std::string> stages;
    /// The images and sounds that go beside it. Their names hold a digest of their bytes.
    std::map<Path, std::string> media;
    /// For `raytoy.json`, with relative names; empty if the text says it all.
    Wiring wiring;
    /// Whether raytoy would read wiring for the file.
    bool takesWiring = false;
    /// What there is to paste.
    std::vector<TextPart> parts;
    Diagnostics warnings;
};

/// Throws an Error that names each thing that the form cannot express. All forms but the page are opened
/// again in `context` and drawn beside the original. A difference is a warning, and for Min an Error.
Conversion convertShader(const Original& original, ShaderForm form, const render::ContextSource& context);

/// The size of the code that Min would write if its first attempt is good. It needs no driver.
TextSize minifiedSize(const Original& original);
TextSize sizeOf(const std::vector<TextPart>& parts);

}  // namespace raytoy::convert
