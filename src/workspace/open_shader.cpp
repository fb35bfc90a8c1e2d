#include "workspace/open_shader.h"

#include <algorithm>

#include "glsl/instrument/ray_marks.h"

namespace raytoy::workspace {

OpenShader::OpenShader(Shared shared, ShaderLocation location, loader::ShaderOptions options, Kept& kept)
    : shared_(std::move(shared)), location_(std::move(location)), options_(std::move(options)), kept_(kept) {
    state_.edit() = {location_.path, location_.folder, location_.fileStem, location_.copyFolder,
                     location_.title};
    state_.edit().building = true;
    rebuild();
    if (!location_.marker->takeUncleanEnd()) return;
    scheduler.pause();
    shared_.store.notify("raytoy did not end cleanly with this shader open, so it starts paused");
}

OpenShader::~OpenShader() {
    shared_.reloader.stop();
    scope_.lifetime.cancel();
}

compile::BuildRequest OpenShader::request() const {
    compile::BuildRequest request = {location_.path, options_, shared_.documents.drafts(),
                                     kept_.wiring.dropped};
    request.options.load.wiring = kept_.wiring.added;
    request.options.load.hasMicrophone = shared_.store.state().microphone.has_value();
    request.options.load.hasCamera = shared_.store.state().camera.has_value();
    return request;
}

void OpenShader::rebuild() {
    shared_.reloader.build(request(), [this](const compile::Build& build) { take(build); });
}

void OpenShader::take(const compile::Build& build) {
    ShaderState& state = state_.edit();
    state.building = false;
    buildDiagnostics_ = build.diagnostics;
    if (build.loaded) {
        state.sources = build.loaded->sources;
        state.notes = build.loaded->notes;
        wiring.adopt(*build.loaded);
        shared_.documents.adopt(*build.loaded);
    }
    if (build.pipeline) {
        state.project = build.pipeline->project;
        state.title = state.project->title;
        state.host = build.pipeline->host;
        state.marksRays = !glsl::rayMarksOf(state.project->passes.back().fragment).empty();
        values.adopt(build);
        animation.adopt(build);
        if (!build.provisional) options_ = {.load = options_.load, .loopLimit = options_.loopLimit};
    } else if (!state.project) {
        state.host = build.loaded && build.loaded->project ? build.loaded->project->host : HostSetup{};
    }
    // A `--set` that does not fit the mended shader leaves it running, so it is only a warning.
    if (build.pipeline && build.failure != compile::Failure::None)
        buildDiagnostics_.back().severity = Severity::Warning;
    scheduler.show(build);
    shared_.built(build);
}

void OpenShader::update() {
    const State& state = shared_.store.state();
    values.releaseEvents();
    scheduler.setValues(state.values);
    scheduler.setAnimation(state.animation);
    if (!state.building && shared_.reloader.isSlow()) state_.edit().building = true;
    Diagnostics all = buildDiagnostics_;
    addUnique(all, state.drawingDiagnostics);
    addUnique(all, state.soundDiagnostics);
    if (all == state.diagnostics) return;
    Diagnostics unseen = all;
    std::erase_if(unseen,
                  [&](const Diagnostic& each) { return std::ranges::count(state.diagnostics, each) > 0; });
    // Half-typed text would fill the terminal.
    if (state.lesson.empty() && std::ranges::none_of(state.files, &EditedFile::isUnsaved))
        printDiagnostics(unseen);
    state_.edit().diagnostics = std::move(all);
}

}  // namespace raytoy::workspace
