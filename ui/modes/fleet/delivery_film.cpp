#include "ui/modes/fleet/delivery_film.h"

namespace wayfront {

DeliveryFilm::DeliveryFilm(Size size, const std::deque<Tick>& ticks, int first)
    : FleetFilm(Text::tr("Keep going"), size), first_(first) {
    for (const Tick& tick : ticks) {
        append(tick);
    }
    FleetFilm::seek(first);
}

void DeliveryFilm::append(Tick tick) {
    constexpr std::size_t kBudget = std::size_t{128} << 20;
    constexpr std::size_t kBytesBesideRobots = 100;
    for (const Robot& robot : *tick.robots) {
        addTraffic(robot.start);
    }
    mergeTraffic();
    const std::size_t mostTicks = kBudget / (kBytesBesideRobots + std::span(*tick.robots).size_bytes());
    ticks_.push_back(std::move(tick));
    for (; ticks_.size() > mostTicks && first_ < step(); ++first_) {
        ticks_.pop_front();
    }
}

Text DeliveryFilm::status() const {
    constexpr int kTicksToAverage = 100;
    const int ticks = std::min(kTicksToAverage, step() - first_);
    const auto recent = static_cast<double>(now().deliveries - ticks_[step() - first_ - ticks].deliveries);
    return Text::tr("%1 deliveries a tick, over the last %2 ticks")
        .arg(recent / std::max(1, ticks))
        .arg(ticks);
}

Text DeliveryFilm::caption() const {
    return Text::tr("%1 · robots %2 · deliveries %3").arg(title()).arg(robots()).arg(now().deliveries);
}

} // namespace wayfront
