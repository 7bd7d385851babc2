#pragma once

#include "core/formats/pictures/bitmap.h"
#include "core/formats/symbols/reading.h"

#include <memory>

namespace wayfront {

/// All that a user can say about how a file should be read.
struct ImportOptions {
    Answers answers{};
    std::optional<std::size_t> choice{}; ///< Of the draft's grids.
    std::optional<int> threshold{};
    std::optional<int> cellSize{};
};

/// A text, a tile map or a picture, read as far as it can be with no guess. Safe to share between threads.
class Draft {
public:
    /// A drawn map, a table, a program, JSON, or a Tiled map. Throws an InputError.
    static Draft ofText(std::string text);
    explicit Draft(Bitmap picture);

    [[nodiscard]] bool isPicture() const { return picture_ != nullptr; }
    /// Of its layers or literals, the likeliest first. Each is different, and none is empty.
    [[nodiscard]] std::vector<std::string> names() const;
    /// Throws an InputError.
    [[nodiscard]] std::pair<Map, Reading> read(const ImportOptions& options = {}) const;

private:
    Draft() = default;

    std::shared_ptr<const std::string> text_;
    GridChoices choices_;
    std::shared_ptr<const Bitmap> picture_;
};

} // namespace wayfront
