#include <fmt/format.h>

#include <iostream>

#include "app/chosen_frame.h"
#include "convert/conversion.h"
#include "convert/writing.h"
#include "io/write_file.h"
#include "output/output_guard.h"

namespace raytoy::app {

int runExport(const Options& options) {
    compile::Headless headless;
    const compile::ReadyShader shader = openShader(headless, options);
    const Path output = toPath(options.output);
    output::refuseToReplaceInputs(output, shader.loaded);
    const convert::Conversion conversion = convert::convertShader(
        {shader.loaded, shader.pipeline, shader.values, shader.animation, !options.noCredits}, options.form,
        [&] {
            headless.context()->makeCurrent();
            return headless.context();
        });
    printDiagnostics(conversion.warnings);
    convert::Written written;
    if (options.output != "-") {
        written = convert::writeConversion(conversion, output);
        printDiagnostics(written.warnings);
        for (const Path& file : written.beside)
            std::cerr << fmt::format("{}: note: it needs {} beside it\n", options.output,
                                     toUtf8(file.filename()));
    } else if (conversion.stages.empty() && conversion.media.empty() && conversion.wiring == Wiring{}) {
        io::writeStandardOutput(conversion.text);
    } else {
        throw Error({options.path()}, "this export is several files, so it cannot go to standard output");
    }
    if (options.form == ShaderForm::Min) {
        const TextSize size = convert::sizeOf(conversion.parts);
        std::cerr << fmt::format("{}: note: {} bytes, {} after deflate\n", options.output, size.plain,
                                 size.deflated);
    }
    const bool isClean = shader.warnings.empty() && conversion.warnings.empty() && written.warnings.empty();
    return options.strict && !isClean ? 1 : 0;
}

}  // namespace raytoy::app
