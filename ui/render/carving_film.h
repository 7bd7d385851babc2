#pragma once

#include "core/maze/generators.h"
#include "core/trace/cursor.h"
#include "ui/render/film.h"

namespace wayfront {

/// A map being generated.
class CarvingFilm final : public Film {
public:
    /// `trace` is what generate() recorded for these options.
    CarvingFilm(const MazeOptions& options, std::shared_ptr<const Trace> trace);

    [[nodiscard]] Maker remaker() const override { return makerOf<CarvingFilm>(options_, trace_); }
    [[nodiscard]] int length() const override { return trace_->steps(); }
    [[nodiscard]] int step() const override { return isFinished_ ? length() : cursor_.step(); }
    void seek(int step) override;
    void approach(int target, int most) override;
    [[nodiscard]] std::optional<Point> focus() const override;
    [[nodiscard]] const Pyramid* ground() const override { return step() < length() ? &ground_ : nullptr; }
    void paint(QPainter& painter, const View& view, const Theme& theme) const override;
    [[nodiscard]] bool placesSymbols() const override { return step() < length(); }

private:
    void copyTiles(Span span);

    MazeOptions options_;
    Tile initial_;
    std::shared_ptr<const Trace> trace_;
    Cursor cursor_;
    Pyramid ground_;
    bool isFinished_ = false; ///< The end is the map itself, so the cursor need not go there.
};

} // namespace wayfront
