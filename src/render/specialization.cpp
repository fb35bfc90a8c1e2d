#include "render/specialization.h"

#include <algorithm>

#include "base/attempt.h"
#include "render/uniform_setter.h"

namespace raytoy::render {

std::shared_ptr<const Pipeline> specialize(const std::shared_ptr<const Pipeline>& general,
                                           const Values& values, const Animation& animation,
                                           const ContextSource& context) {
    Pipeline variant = *general;
    for (size_t pass = 0; pass < variant.passes.size(); ++pass) {
        glsl::UniformDefaults constants = controlValues(*general, pass, values);
        for (const Control& control : general->controls) {
            if (animation.moves(control)) constants.erase(control.name);
        }
        if (constants.empty() || general->project->passes[pass].sound ||
            general->project->graph.feedsHistory[pass] || !general->project->passes[pass].images.empty())
            continue;
        BuiltPass& built = variant.passes[pass];
        // A constant can be an error where a uniform is not, as an index past the end of an array is.
        attempt([&] {
            ProgramText text =
                specializedText(general->project->passes[pass], general->loopLimit > 0, constants);
            if (text.sameCodeAs(built.text)) return;
            const auto same = std::ranges::find_if(
                variant.passes, [&](const BuiltPass& each) { return each.text.sameCodeAs(text); });
            built.program = same != variant.passes.end() ? same->program : compileProgram(text, context());
            built.text = std::move(text);
            variant.general = general;
        });
    }
    return variant.general ? std::make_shared<const Pipeline>(std::move(variant)) : general;
}

}  // namespace raytoy::render
