#pragma once

#include "core/base/near_names.h"
#include "core/base/text.h"

#include <algorithm>
#include <iterator>

// Look-ups in the tables that menus, files and the command line share. Every row has an `id` for
// code, a `name` for files and the command line, and a `label` for people.
namespace wayfront {

/// A row with nothing more to say than that.
template <class Id>
struct Choice {
    Id id;
    std::string_view name;
    Text label;
};

/// The row with this id, which must exist.
template <class Table, class Id>
const auto& rowOf(const Table& table, Id id) {
    return *std::ranges::find_if(table, [id](const auto& row) { return row.id == id; });
}

/// "a, b, c"
template <class Table>
std::string namesOf(const Table& table) {
    std::string names;
    for (const auto& row : table) {
        names.append(names.empty() ? "" : ", ").append(row.name);
    }
    return names;
}

template <class Table>
std::vector<std::string_view> nameListOf(const Table& table) {
    std::vector<std::string_view> names;
    std::ranges::transform(table, std::back_inserter(names),
                           [](const auto& row) { return std::string_view(row.name); });
    return names;
}

/// The id that goes by `name`. Throws an InputError that lists the choices if there is none.
template <class Table>
auto idNamed(const Table& table, std::string_view name) {
    const auto row = std::ranges::find_if(table, [name](const auto& each) { return each.name == name; });
    if (row == std::end(table)) {
        throw InputError(
            withNearestName(wayfront::Text::tr("\"%1\" is not one of %2").arg(name).arg(namesOf(table)), name,
                            nameListOf(table)));
    }
    return row->id;
}

} // namespace wayfront
