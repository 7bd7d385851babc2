#pragma once

#include "core/dynamic/rewindable_drive.h"
#include "ui/render/film.h"
#include "ui/render/ground.h"

#include <deque>

namespace wayfront {

/// A drive, a step for each tick. It grows as the drive goes on, and past its budget forgets
/// its earliest ticks but for the trail.
class DriveFilm final : public Film {
public:
    static constexpr std::size_t kBudget = std::size_t{64} << 20;

    /// The ticks that are kept.
    struct Log {
        std::deque<std::shared_ptr<const DriveSnapshot>> snapshots;
        std::vector<Point> trail{};
        std::vector<Point> seenEarlier{};
        std::size_t bytes = 0;
    };

    DriveFilm(DriveOptions options, DriveSnapshot first, std::size_t budget = kBudget);
    DriveFilm(DriveOptions options, Log log, bool showsField);

    void append(DriveSnapshot snapshot);

    /// Takes the result of RewindableDrive::revise(), and drops the ticks after it.
    void revise(int tick, DriveSnapshot snapshot);

    void showField(bool shown) { showsField_ = shown; }

    [[nodiscard]] const DriveSnapshot& snapshot() const { return *at(step_); }
    [[nodiscard]] std::optional<Ending> ending() const { return log_.snapshots.back()->ending; }
    [[nodiscard]] std::span<const Point> trail() const { return std::span(log_.trail).first(step_ + 1); }
    /// What the robot is doing, in words.
    [[nodiscard]] Text status() const;

    [[nodiscard]] Maker remaker() const override;
    [[nodiscard]] int length() const override { return static_cast<int>(log_.trail.size()) - 1; }
    [[nodiscard]] int firstStep() const override {
        return static_cast<int>(log_.trail.size() - log_.snapshots.size());
    }
    [[nodiscard]] int step() const override { return step_; }
    void seek(int step) override;
    [[nodiscard]] const Pyramid* ground() const override { return &ground_.pyramid(); }
    [[nodiscard]] const Pyramid* marks() const override { return &marks_; }
    [[nodiscard]] MarkPalette palette(const Theme& theme, const View& view) const override;
    void paint(QPainter& painter, const View& view, const Theme& theme) const override;
    [[nodiscard]] Figures figures(const Theme& theme) const override;
    [[nodiscard]] std::optional<Point> focus() const override { return snapshot().tick.robot; }
    [[nodiscard]] bool placesSymbols() const override { return true; }
    [[nodiscard]] Text positionPattern() const override { return Text::tr("tick %1 of %2"); }
    [[nodiscard]] Text caption() const override;
    [[nodiscard]] Text explanation() const override;
    [[nodiscard]] Legend legend(const Theme& theme) const override;

private:
    static constexpr Mark kSeenBit = 1;
    static constexpr Mark kTouchedBit = 2;
    static constexpr int kFadingTicks = 14; ///< For how long a repair stays in sight.

    [[nodiscard]] const std::shared_ptr<const DriveSnapshot>& at(int tick) const {
        return log_.snapshots[tick - firstStep()];
    }
    void forgetEarliest();
    void flag(Point cell, Mark bit, bool set);
    void markSeen(const DriveSnapshot& snapshot, bool seen);
    void markRepair();
    [[nodiscard]] double freshness(int tick) const {
        return 1 - (static_cast<double>(step_ - tick) / kFadingTicks);
    }

    DriveOptions options_;
    Log log_;
    std::size_t budget_ = kBudget;
    Ground ground_;
    Pyramid marks_;
    std::shared_ptr<const DriveSnapshot> repair_; ///< Whose touched cells are marked.
    int repairTick_ = 0;
    int step_ = 0;
    bool showsField_ = true;
};

} // namespace wayfront
