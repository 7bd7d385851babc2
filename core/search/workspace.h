#pragma once

#include "core/base/progress.h"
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
    bool setMap(const Grid& grid, const Rules& rules, Margin margin = Margin::Unmarked);

    /// Takes up the map of another workspace, and shares the tables that it has built. The other must outlive
    /// this, and keep its map.
    void follow(const Workspace& other);

    [[nodiscard]] const SearchSpace& space() const { return space_; }
    Labels& labels() { return labels_; }
    [[nodiscard]] const Labels& labels() const { return labels_; }

    /// Of the cells that the last search reached, the nearest to `goal` in a straight line, and then the
    /// cheapest.
    [[nodiscard]] Point nearestReached(Point goal) const;

    /// Something derived from the map, as Table(space()) or Table(space(), progress). It is built on first
    /// use and after each change, unless its repair(space(), areas) takes in the change and returns true.
    template <class Table>
    std::shared_ptr<const Table> table(const Progress& progress = {}) {
        constexpr bool kIsRepairable = requires { &Table::repair; };
        Kept& slot = tables_[typeid(Table)];
        Kept kept = std::exchange(slot, {}); // So that nothing stale is left if this throws.
        if constexpr (kIsRepairable) {
            if (!kept.changed.empty() &&
                (kept.table.use_count() > 1 ||
                 !static_cast<Table*>(kept.table.get())->repair(space_, kept.changed))) {
                kept = {};
            }
        }
        if (!kept.table) {
            if constexpr (std::constructible_from<Table, SearchSpace, Progress>) {
                kept.table = std::make_shared<Table>(space_, progress);
            } else {
                kept.table = std::make_shared<Table>(space_);
            }
        }
        slot = {kept.table, kIsRepairable};
        return std::static_pointer_cast<const Table>(kept.table);
    }

private:
    struct Kept {
        std::shared_ptr<void> table;
        bool isRepairable = false;
        std::vector<Rect> changed{}; ///< Since it was last used.
        std::size_t changedCells = 0;
    };

    SearchSpace space_;
    Labels labels_;
    std::unordered_map<std::type_index, Kept> tables_;
};

} // namespace wayfront
