#include "workspace/shader_exporter.h"

#include <fmt/format.h>

#include "convert/conversion.h"
#include "convert/writing.h"
#include "output/output_guard.h"
#include "render/context_lease.h"

namespace raytoy::workspace {

void ShaderExporter::start(const compile::Build& build, const command::StartConversion& command) {
    if (!build.pipeline) throw Error("there is no shader to export");
    state_.edit().converting = true;
    const auto convert = [this, build, command, values = store_.state().values,
                          animation = store_.state().animation](const Task& task) {
        const ConversionRequest& request = command.request;
        const Path output = toPath(request.output);
        if (!output.empty()) output::refuseToReplaceInputs(output, *build.loaded);
        if (!command.replaces && io::stampOf(output).kind == FileKind::Regular)
            return task.deliver([this, output] { finish({.existing = output}); });
        // The window's programs are busy in their own contexts.
        render::ContextLease lease(store_.contexts);
        const auto pipeline = render::buildPipeline(
            build.loaded->project, {.loopLimit = build.pipeline->loopLimit, .context = lease.source()});
        const convert::Conversion conversion = convert::convertShader(
            {*build.loaded, pipeline, values, animation, request.keepsCredits,
             render::SliceBudget::besideWindow([&](double) { return !task.cancelled(); })},
            request.form, lease.source());
        if (output.empty()) {
            ConversionState::Outcome outcome = {.messages = conversion.warnings, .parts = conversion.parts};
            const bool hasChannels = request.form == ShaderForm::Shadertoy &&
                                     conversion.text.find("\"sampler\"") != std::string::npos;
            if (hasChannels || !conversion.media.empty() || !conversion.wiring.channels.empty())
                outcome.messages.push_back(
                    warningAt({}, "the text does not say what its samplers read; an export to a file does"));
            return task.deliver([this, outcome] { finish(outcome); });
        }
        if (task.cancelled()) return;
        std::string notice = "Saved " + toUtf8(std::filesystem::absolute(output));
        convert::Written written = convert::writeConversion(conversion, output);
        addUnique(written.warnings, conversion.warnings);
        if (const size_t beside = written.beside.size(); beside > 0)
            notice += fmt::format(", with {} more {} beside it", beside, beside == 1 ? "file" : "files");
        if (const TextSize size = convert::sizeOf(conversion.parts); request.form == ShaderForm::Min)
            notice += fmt::format(": {} bytes, {} after deflate", size.plain, size.deflated);
        task.deliver([this, notice, warnings = written.warnings] {
            store_.notify(notice);
            finish({.messages = warnings});
        });
    };
    task_.start(convert, [this](const Diagnostics& faults) {
        if (!faults.empty()) finish({.failed = true, .messages = faults});
    });
}

void ShaderExporter::apply(const command::CancelConversion& /*command*/) {
    task_.cancel();
    if (state_->converting) state_.edit().converting = false;
}

void ShaderExporter::finish(ConversionState::Outcome outcome) {
    outcome.serial = state_->converted.serial + 1;
    state_.edit() = {false, std::move(outcome)};
}

}  // namespace raytoy::workspace
