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

bool Project::readsKeyboard() const {
    return std::ranges::any_of(passes, [](const Pass& pass) {
        return std::ranges::any_of(
            pass.inputs, [](const Input& input) { return std::holds_alternative<Keyboard>(input.source); });
    });
}

}  // namespace raytoy
