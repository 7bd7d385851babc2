#pragma once

#include "core/base/table.h"
#include "core/grid/geometry.h"

#include <nlohmann/json.hpp>

#include <initializer_list>
#include <optional>

namespace wayfront {

/// A value in a JSON document that knows its own place. Every accessor throws an InputError that
/// names the place if the value is not what was asked for.
class JsonField {
public:
    /// Refuses deep or vast documents while reading them.
    static nlohmann::json parse(std::string_view text);

    explicit JsonField(const nlohmann::json& value, std::string place = {})
        : value_(&value), place_(std::move(place)) {}

    [[nodiscard]] JsonField at(const char* key) const;
    [[nodiscard]] std::optional<JsonField> find(const char* key) const;
    /// So that a misspelt key is not silently ignored.
    void allowOnly(std::initializer_list<std::string_view> keys) const;
    [[nodiscard]] std::vector<JsonField> items(std::size_t least, std::size_t most) const;

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number(double least, double most) const;
    [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
    /// [x, y] on a flat map of this size, or else [x, y, z].
    [[nodiscard]] Point point(Size size) const;

    template <class Table>
    [[nodiscard]] auto choice(const Table& table) const {
        const std::string name = value_->is_number() ? value_->dump() : text();
        try {
            return idNamed(table, name);
        } catch (const InputError& error) {
            throw fault(error.text());
        }
    }

    [[nodiscard]] InputError fault(const Text& cause) const;

private:
    const nlohmann::json* value_;
    std::string place_;
};

} // namespace wayfront
