#pragma once

#include "core/search/labels.h"
#include "core/search/search_space.h"

#include <memory>
#include <typeindex>
#include <unordered_map>

namespace wayfront {

/// The memory that planners share from one search to the next.
class Workspace {
public:
    /// Returns whether anything changed; if so, planners made before must not be used again.
    bool setMap(const Grid& grid, const Rules& rules, Margin margin = Margin::Unmarked) {
        const bool changed = !space_.update(grid, rules, margin).empty();
        if (changed) {
            tables_.clear();
        }
        return changed;
    }

    [[nodiscard]] const SearchSpace& space() const { return space_; }
    [[nodiscard]] Labels& labels() { return labels_; }
    [[nodiscard]] const Labels& labels() const { return labels_; }

    /// Something derived from the map, as Table(space()). Built on first use and after each change.
    template <class Table>
    const Table& table() {
        std::shared_ptr<const void>& slot = tables_[typeid(Table)];
        if (!slot) {
            slot = std::make_shared<const Table>(space_);
        }
        return *static_cast<const Table*>(slot.get());
    }

private:
    SearchSpace space_;
    Labels labels_;
    std::unordered_map<std::type_index, std::shared_ptr<const void>> tables_;
};

} // namespace wayfront
