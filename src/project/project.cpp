#include "project/project.h"

#include <algorithm>

namespace raytoy {

const Input* Pass::input(std::string_view uniform) const {
    const auto found = std::ranges::find(inputs, uniform, &Input::uniform);
    return found == inputs.end() ? nullptr : &*found;
}

void bindInput(std::vector<Input>& inputs, Input input) {
    std::erase_if(inputs, [&](const Input& each) { return each.uniform == input.uniform; });
    inputs.push_back(std::move(input));
}

bool Project::hasHistory(size_t pass) const {
    for (size_t reader = 0; reader <= pass; ++reader) {
        for (const Input& input : passes[reader].inputs) {
            const auto* output = std::get_if<PassOutput>(&input.source);
            if (output && output->pass == pass) return true;
        }
    }
    return false;
}

bool Project::feedsBack() const {
    for (size_t pass = 0; pass < passes.size(); ++pass) {
        if (hasHistory(pass)) return true;
    }
    return false;
}

bool Project::readsKeyboard() const {
    return std::ranges::any_of(passes, [](const Pass& pass) {
        return std::ranges::any_of(
            pass.inputs, [](const Input& input) { return std::holds_alternative<Keyboard>(input.source); });
    });
}

}  // namespace raytoy
