#include "ui/modes/mode_switch.h"

namespace wayfront {

ModeSwitch::ModeSwitch(std::span<const Mode> table, ModeKit& kit) : table_(table), kit_(&kit) {
    connect(&kit.document, &Document::setupChanged, this, &ModeSwitch::enter);
    connect(&kit.tools, &Toolbox::changed, this, [this] {
        const auto owner = std::ranges::find(table_, std::optional(kit_->tools.kind()), &Mode::ownTool);
        if (owner != table_.end() && owner->ownTool != current_->ownTool) {
            toggle(owner->name);
        }
    });
    enter();
}

void ModeSwitch::enter() {
    const auto named = std::ranges::find(table_, kit_->document.setup().mode, &Mode::name);
    const Mode* last = std::exchange(current_, named != table_.end() ? &*named : table_.data());
    kit_->director.use(current_->enter(*kit_));
    if (last != nullptr && last->ownTool != current_->ownTool &&
        (current_->ownTool || last->ownTool == kit_->tools.kind())) {
        kit_->tools.choose(current_->ownTool.value_or(kit_->tools.ink()));
    }
    if (last != current_) {
        Q_EMIT changed();
    }
}

void ModeSwitch::toggle(std::string_view button) {
    std::set<std::string_view> wanted = current_->buttonsDown;
    const bool goesDown = wanted.erase(button) == 0;
    if (goesDown) {
        wanted.insert(button);
    }
    const auto match = std::ranges::find(table_, wanted, &Mode::buttonsDown);
    const std::string_view otherwise = goesDown ? button : table_.front().name;
    kit_->document.editSetup(
        [&](Setup& setup) { setup.mode = match != table_.end() ? match->name : otherwise; });
    if (goesDown) {
        kit_->director.solve();
    }
}

void ModeSwitch::follow(const QObject& context, const std::function<void(const Mode&)>& show) const {
    connect(this, &ModeSwitch::changed, &context, [this, show] { show(current()); });
    show(current());
}

} // namespace wayfront
