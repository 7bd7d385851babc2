#include "core/maze/rooms.h"

namespace wayfront {

Rooms::Rooms(Carver& carver) : carver_(&carver) {
    constexpr std::int64_t kRoomsToAShaft = 30;
    const Size size = carver.size();
    if (!size.hasLevels()) {
        return;
    }
    const Layout& layout = carver.layout();
    shafts_.resize(layout.cellCount());
    const std::int64_t rooms = std::int64_t{size.width / 2} * (size.height / 2);
    for (int z = 0; z + 1 < size.levels; ++z) {
        for (std::int64_t left = std::min(std::max<std::int64_t>(2, rooms / kRoomsToAShaft), rooms / 4);
             left > 0;) {
            const Point room = layout.point(random()).onLevel(z);
            const auto hasShaft = [&](int level) {
                return level >= 0 && shafts_[layout.cell(room.onLevel(level))] != 0;
            };
            // In text, the letter of an endpoint would hide a stair.
            const bool isEndpoint = room == Point{1, 1} || room == size.lastCell() - Point{1, 1, 1};
            if (!isEndpoint && !hasShaft(z) && !hasShaft(z - 1) && !hasShaft(z - 2)) {
                shafts_[layout.cell(room)] = 1;
                --left;
            }
        }
    }
}

Cell Rooms::random() {
    const Size size = carver_->size();
    const int x = carver_->random().below(size.width / 2);
    const int y = carver_->random().below(size.height / 2);
    return carver_->layout().cell(
        {(2 * x) + 1, (2 * y) + 1, size.hasLevels() ? carver_->random().below(size.levels) : 0});
}

} // namespace wayfront
