#pragma once

#include "core/base/text.h"
#include "ui/render/raster.h"
#include "ui/render/symbols.h"

#include <memory>

namespace wayfront {

struct LegendEntry {
    Symbol symbol;
    QColor colour;
    Text label;
};

using Legend = std::vector<LegendEntry>;

/// Something that happens on a map in steps, at one of those steps. By itself it is a still with a
/// caption. A film may be made on one thread and shown on another.
class Film {
public:
    explicit Film(Text title = {}) : title_(std::move(title)) {}
    virtual ~Film() = default;

    using Maker = std::function<std::shared_ptr<Film>()>;
    /// Makes the same film at step 0, sharing nothing that changes. The maker may be slow, and may
    /// run on any thread.
    [[nodiscard]] virtual Maker remaker() const { return makerOf<Film>(title_); }

    [[nodiscard]] virtual int length() const { return 0; }
    /// Above 0 once it has dropped its earliest steps to save memory.
    [[nodiscard]] virtual int firstStep() const { return 0; }
    [[nodiscard]] virtual int step() const { return 0; }

    /// Goes to the nearest step that there is. Costs what changes.
    virtual void seek(int /*step*/) {}
    /// Goes towards `target`, at a cost of no more than `most` steps.
    virtual void approach(int target, int most) { seek(step() + std::clamp(target - step(), -most, most)); }

    /// Whether approach() has nothing left to do.
    [[nodiscard]] virtual bool hasReached(int target) const {
        return step() == std::clamp(target, firstStep(), length());
    }
    /// How much of its result a film shows at its last step, from 0 to 1; at first, all. Takes effect
    /// with the next move.
    virtual void reveal(double /*share*/) {}

    /// How long that should take.
    [[nodiscard]] virtual double revealSeconds() const { return 0.6; }
    /// While playing, the clock is this share of the way to the next step.
    virtual void glide(double /*share*/) {}

    /// Where things are happening at this step.
    [[nodiscard]] virtual std::optional<Point> focus() const { return std::nullopt; }

    /// Null to show the map as it is.
    [[nodiscard]] virtual const Pyramid* ground() const { return nullptr; }
    [[nodiscard]] virtual const Pyramid* marks() const { return nullptr; }
    [[nodiscard]] virtual MarkPalette palette(const Theme& /*theme*/, const View& /*view*/) const {
        return {};
    }

    /// Draws what lies on top of the cells.
    virtual void paint(QPainter& /*painter*/, const View& /*view*/, const Theme& /*theme*/) const {}

    /// The lines and symbols among that, for the views that leave out the details.
    [[nodiscard]] virtual Figures figures(const Theme& /*theme*/) const { return {}; }
    /// Whether paint() draws the endpoints and moving obstacles, if they are to be seen at all.
    [[nodiscard]] virtual bool placesSymbols() const { return false; }

    /// Whether the map's own start and goal have a part in it.
    [[nodiscard]] virtual bool showsEndpoints() const { return true; }
    /// Draws how it would get to a cell that the user points at.
    virtual void paintWayTo(QPainter& /*painter*/, const View& /*view*/, const Theme& /*theme*/,
                            Point /*cell*/) const {}

    /// Whether it beats a longer film beside it.
    [[nodiscard]] virtual bool isRanked() const { return false; }
    /// A place on its timeline, with %1 for the step and %2 for the length.
    [[nodiscard]] virtual Text positionPattern() const { return Text::tr("step %1 of %2"); }
    [[nodiscard]] const Text& title() const { return title_; }
    /// Why this step is as it is, for a film that has no search to explain.
    [[nodiscard]] virtual Text explanation() const { return {}; }
    /// The title, and the counters at this step.
    [[nodiscard]] virtual Text caption() const { return title_; }
    [[nodiscard]] virtual Legend legend(const Theme& /*theme*/) const { return {}; }

protected:
    template <class Kind, class... Parts>
    static Maker makerOf(const Parts&... parts) {
        return [parts...] { return std::make_shared<Kind>(parts...); };
    }

private:
    Text title_;
};

using Films = std::vector<std::shared_ptr<Film>>;

} // namespace wayfront
