#pragma once

#include "core/formats/json_field.h"
#include "core/route/trip.h"

namespace wayfront {

// The "trip" of a .wayfront file.

/// Throws an InputError.
Trip readTrip(const JsonField& field, Size map);
nlohmann::ordered_json tripAsJson(const Trip& trip, Size map);

/// [x, y], or [x, y, z] on a map with levels.
nlohmann::ordered_json pointAsJson(Point point, Size map);

} // namespace wayfront
