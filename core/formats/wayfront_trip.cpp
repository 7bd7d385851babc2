#include "core/formats/wayfront_trip.h"

namespace wayfront {

namespace {

Stance stanceFrom(const JsonField& field) {
    Stance stance;
    if (const auto offset = field.find("offset")) {
        const std::vector<JsonField> parts = offset->items(2, 2);
        stance.offset = {parts[0].number(-0.501, 0.501), parts[1].number(-0.501, 0.501)};
    }
    if (const auto yaw = field.find("yaw")) {
        stance.yaw = yaw->number(-7, 7);
    }
    return stance;
}

nlohmann::ordered_json stanceAsJson(const Stance& stance) {
    auto json = nlohmann::ordered_json::object();
    if (stance.offset != Vector2()) {
        json["offset"] = {stance.offset.x, stance.offset.y};
    }
    if (stance.yaw) {
        json["yaw"] = *stance.yaw;
    }
    return json;
}

} // namespace

Trip readTrip(const JsonField& field, Size map) {
    field.allowOnly({"start", "goal", "vias", "clearance", "smooth", "spacing"});
    Trip trip;
    for (const auto& [key, stance] : {std::pair("start", &trip.start), {"goal", &trip.goal}}) {
        if (const auto end = field.find(key)) {
            end->allowOnly({"offset", "yaw"});
            *stance = stanceFrom(*end);
        }
    }
    if (const auto vias = field.find("vias")) {
        for (const JsonField& via : vias->items(0, Trip::kMostVias)) {
            via.allowOnly({"at", "offset", "yaw"});
            trip.vias.push_back({via.at("at").point(map), stanceFrom(via)});
        }
    }
    if (const auto clearance = field.find("clearance")) {
        trip.clearance = clearance->number(0, kMaxRadius);
    }
    if (const auto spacing = field.find("spacing")) {
        trip.spacing = spacing->number(0, kMaxSide);
    }
    trip.smooth = field.find("smooth").transform(&JsonField::flag).value_or(false);
    return trip;
}

nlohmann::ordered_json tripAsJson(const Trip& trip, Size map) {
    nlohmann::ordered_json json{{"start", stanceAsJson(trip.start)},
                                {"goal", stanceAsJson(trip.goal)},
                                {"clearance", trip.clearance},
                                {"smooth", trip.smooth},
                                {"spacing", trip.spacing}};
    for (const Stop& via : trip.vias) {
        json["vias"].emplace_back(stanceAsJson(via.stance))["at"] = pointAsJson(via.cell, map);
    }
    return json;
}

nlohmann::ordered_json pointAsJson(Point point, Size map) {
    return map.hasLevels() ? nlohmann::ordered_json{point.x, point.y, point.z}
                           : nlohmann::ordered_json{point.x, point.y};
}

} // namespace wayfront
