#pragma once

#include "core/project/project.h"

namespace wayfront {

/// The difference between two states of a project, its set-up aside, in little memory. Applying
/// it to either state gives the other.
class Change {
public:
    /// Ready to be applied to `after`.
    Change(const Project& before, const Project& after);

    /// If memory runs out, neither is changed.
    void applyTo(Project& project);
    [[nodiscard]] std::size_t bytes() const;

private:
    Project other_; ///< Without a grid, if the spans stand for it.
    std::vector<Span> spans_;
    std::vector<Tile> tiles_;
};

} // namespace wayfront
