#pragma once

#include "core/route/router.h"
#include "ui/render/film.h"

#include <QObject>

namespace wayfront {

/// Turns the document into films for the player, and follows its changes.
class Runner : public QObject {
    Q_OBJECT

public:
    /// For each pane, the bare map under the name of what would run there.
    [[nodiscard]] virtual Films stills() const = 0;

    /// Plays from the beginning, or goes to `step` and waits there.
    virtual void start(bool playing, int step) = 0;
    /// Takes up the document's changes, if it is active.
    virtual void refresh() = 0;
    virtual void stop() = 0;
    [[nodiscard]] virtual bool isActive() const = 0;

    // How a pane stands at present. Both are empty while it has no result.
    [[nodiscard]] virtual Text status(int pane) const = 0;
    [[nodiscard]] virtual std::span<const Point> path(int pane) const = 0;
    /// What a robot would follow along that path; empty if that is just its cells.
    [[nodiscard]] virtual Curve curve(int /*pane*/) const { return {}; }

Q_SIGNALS:
    /// Its work was cancelled or failed.
    void abandoned();
};

} // namespace wayfront
