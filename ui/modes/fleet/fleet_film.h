#pragma once

#include "core/fleet/checker.h"
#include "ui/render/film.h"

namespace wayfront {

/// How a fleet is looked at, in all its panes.
struct FleetLook {
    bool showsHeat = false;
    int chosenRobot = -1;
};

/// Robots that move, a step for each tick. A kind of film says where they are.
class FleetFilm : public Film {
public:
    FleetFilm(Text title, Size size) : Film(std::move(title)), size_(size) {}

    void setLook(FleetLook look) { look_ = look; }
    /// The robot that is in a cell now; -1 if there is none.
    [[nodiscard]] int robotAt(Point cell) const;
    /// The chosen robot's way as far as it is known.
    [[nodiscard]] std::span<const Point> chosenPath() const;
    /// How things stand, for the status line.
    [[nodiscard]] virtual Text status() const = 0;

    [[nodiscard]] int step() const override { return step_; }
    void seek(int step) override { step_ = std::clamp(step, firstStep(), length()); }
    void glide(double share) override { glide_ = share; }
    [[nodiscard]] const Pyramid* marks() const override {
        return look_.showsHeat && heat_ ? &heat_->marks : nullptr;
    }
    [[nodiscard]] MarkPalette palette(const Theme& theme, const View& view) const override;
    void paint(QPainter& painter, const View& view, const Theme& theme) const override;
    [[nodiscard]] Figures figures(const Theme& theme) const override;
    [[nodiscard]] std::optional<Point> focus() const override;
    [[nodiscard]] bool placesSymbols() const override { return true; }
    [[nodiscard]] bool showsEndpoints() const override { return false; }
    [[nodiscard]] Text positionPattern() const override { return Text::tr("tick %1 of %2"); }
    [[nodiscard]] Legend legend(const Theme& theme) const override;

protected:
    [[nodiscard]] virtual int robots() const = 0;
    /// Where a robot is at a step, as its `start`, and where it is going.
    [[nodiscard]] virtual Robot stateOf(int robot, int step) const = 0;
    [[nodiscard]] virtual std::span<const Point> pathOf(int /*robot*/) const { return {}; }
    /// Whether every robot's path is drawn, and not just the chosen one's.
    [[nodiscard]] virtual bool showsAllPaths() const { return false; }

    /// Counts a tick that a robot spends in a cell while under way. The heat follows at mergeTraffic().
    void addTraffic(Point cell);
    void mergeTraffic();

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool hasChosen() const { return look_.chosenRobot >= 0 && look_.chosenRobot < robots(); }
    [[nodiscard]] const FleetLook& look() const { return look_; }

    /// A maker of this film from its parts, with its present look.
    template <class Kind, class... Parts>
    [[nodiscard]] Maker makerWithLook(const Parts&... parts) const {
        return [look = look_, parts...] {
            auto film = std::make_shared<Kind>(parts...);
            film->setLook(look);
            return film;
        };
    }

private:
    [[nodiscard]] Figures::Lines linesOf(const Theme& theme) const;

    struct Heat {
        ZeroedArray<std::uint32_t> ticks;
        Pyramid marks; ///< The ticks on a logarithmic scale.
        Mark hottest = 0;
    };

    Size size_;
    FleetLook look_;
    std::optional<Heat> heat_;
    int step_ = 0;
    double glide_ = 0;
};

} // namespace wayfront
