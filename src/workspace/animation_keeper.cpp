#include "workspace/animation_keeper.h"

#include <algorithm>

#include "base/stated_limits.h"

namespace raytoy::workspace {

AnimationKeeper::AnimationKeeper(ShaderScope scope, Kept& kept) : scope_(std::move(scope)), kept_(kept) {
    show();
}

void AnimationKeeper::show() {
    const SharedAnimation& animation = kept_.animation ? kept_.animation : noAnimation();
    state_.edit() = {animation, *animation != *kept_.stored, !earlier_.empty()};
}

void AnimationKeeper::adopt(const compile::Build& build) {
    const loader::Loaded& loaded = *build.loaded;
    const bool wasEditedByHand = *loaded.storedAnimation != *kept_.stored;
    if (!kept_.animation || (wasEditedByHand && !kept_.isWorthSaving())) {
        kept_.animation = build.animation;
        kept_.isEdited = false;
    }
    kept_.stored = loaded.storedAnimation;
    const bool isRaytoys = std::ranges::any_of(loaded.origins, [&](const auto& origin) {
        return origin.second.isRaytoys && origin.first == toUtf8(loaded.main);
    });
    kept_.savedWith = loaded.savedView || isRaytoys ? Path() : loaded.path;
    show();
}

void AnimationKeeper::apply(const command::SetAnimation& command) {
    Animation animation = command.animation;
    std::erase_if(animation.controls,
                  [](const auto& each) { return !each.second.moves() && each.second.midi.empty(); });
    if (animation.loop && !(animation.loop->length() > 0)) animation.loop.reset();
    animation.speed = std::clamp(animation.speed, limits::slowestSpeed, limits::fastestSpeed);
    if (animation == *state_->animation) return;
    // The changes of one drag are undone together.
    constexpr double dragPauseSeconds = 0.5;
    if (earlier_.empty() || sinceChange_.seconds() > dragPauseSeconds) earlier_.push_back(state_->animation);
    sinceChange_.restart();
    kept_.animation = std::make_shared<const Animation>(std::move(animation));
    kept_.isEdited = true;
    show();
}

void AnimationKeeper::apply(const command::SetLoop& command) {
    Animation animation = *state_->animation;
    animation.loop = command.range;
    apply(command::SetAnimation{std::move(animation)});
}

void AnimationKeeper::apply(const command::UndoAnimation& /*command*/) {
    if (earlier_.empty()) return;
    kept_.animation = earlier_.back();
    kept_.isEdited = true;
    earlier_.pop_back();
    show();
}

void AnimationKeeper::copyAutomation(const command::CopyValue& command) {
    Animation animation = *state_->animation;
    if (auto entry = animation.controls.extract(command.name))
        animation.controls[command.newName] = entry.mapped();
    apply(command::SetAnimation{std::move(animation)});
}

bool AnimationKeeper::takeValue(const command::SetValue& command) {
    const State& state = scope_.store.state();
    const Control* control = findControl(state.controls, command.name);
    if (!control || !state.animation->of(*control) || state.animation->of(*control)->keys.empty())
        return false;
    const Value before = control->valueIn(state.keyedValues());
    if (command.value.size() != before.size()) return true;
    Value value = command.value;
    // A drag gives a yaw within half a turn, where keys may count several turns.
    if (control->kind == ControlKind::Camera) value[0] -= 360 * std::round((value[0] - before[0]) / 360);
    Animation animation = *state.animation;
    Automation& automation = animation.edit(*control);
    if (state.paused || control->type.scalar != glsl::Scalar::Float) {
        automation.setValueAt(state.time, std::move(value));
    } else {
        for (Keyframe& key : automation.keys) {
            for (size_t index = 0; index < value.size(); ++index)
                key.value[index] += value[index] - before[index];
        }
    }
    apply(command::SetAnimation{std::move(animation)});
    return true;
}

}  // namespace raytoy::workspace
