#include "core/formats/json_field.h"

#include "core/formats/lines.h"
#include "core/grid/grid.h"

namespace wayfront {

nlohmann::json JsonField::parse(std::string_view text) {
    constexpr int kMaxDepth = 8;
    constexpr int kMaxEvents = 200000;
    if (trimmed(text, " \t\r\n").empty()) {
        throw InputError(Text::tr("it is empty"));
    }
    constexpr int kRowDepth = 3;
    int events = 0;
    int rows = 0;
    const auto limit = [&](int depth, nlohmann::json::parse_event_t /*event*/, const nlohmann::json& value) {
        const bool isRowOfLevel = depth == kRowDepth && value.is_string();
        if (depth > kMaxDepth ||
            (isRowOfLevel ? ++rows > kMaxEvents + (kMaxSide * kMaxLevels) : ++events > kMaxEvents)) {
            throw InputError(Text::tr("it is nested too deeply or has too many values"));
        }
        return true;
    };
    try {
        return nlohmann::json::parse(text, limit);
    } catch (const nlohmann::json::parse_error& error) {
        const std::string_view before = text.substr(0, error.byte - 1);
        const Line line{before.substr(before.rfind('\n') + 1),
                        static_cast<int>(std::ranges::count(before, '\n')) + 1};
        throw line.faultAt(before.data() + before.size(), error.byte > text.size()
                                                              ? Text::tr("the JSON is cut short")
                                                              : Text::tr("this is not valid JSON"));
    } catch (const nlohmann::json::out_of_range&) {
        throw InputError(Text::tr("a number in it is too large"));
    }
}

InputError JsonField::fault(const Text& cause) const {
    return InputError(place_.empty() ? cause : Text::tr("%1: %2").arg(place_).arg(cause));
}

std::optional<JsonField> JsonField::find(const char* key) const {
    if (!value_->is_object()) {
        throw fault(Text::tr("expected an object in { }"));
    }
    const auto found = value_->find(key);
    if (found == value_->end() || found->is_null()) {
        return std::nullopt;
    }
    return JsonField(*found, place_.empty() ? key : place_ + "." + key);
}

JsonField JsonField::at(const char* key) const {
    if (std::optional<JsonField> field = find(key)) {
        return *field;
    }
    throw fault(Text::tr("\"%1\" is missing").arg(key));
}

void JsonField::allowOnly(std::initializer_list<std::string_view> keys) const {
    if (!value_->is_object()) {
        throw fault(Text::tr("expected an object in { }"));
    }
    for (const auto& item : value_->items()) {
        if (std::ranges::find(keys, item.key()) == keys.end()) {
            throw fault(Text::tr("\"%1\" is not a known key").arg(excerpt(item.key())));
        }
    }
}

std::vector<JsonField> JsonField::items(std::size_t least, std::size_t most) const {
    if (!value_->is_array() || value_->size() < least || value_->size() > most) {
        throw fault(least == most ? Text::tr("expected a list of %1 items").arg(least)
                                  : Text::tr("expected a list of %1 to %2 items").arg(least).arg(most));
    }
    std::vector<JsonField> fields;
    for (const nlohmann::json& item : *value_) {
        fields.emplace_back(item, place_ + "[" + std::to_string(fields.size()) + "]");
    }
    return fields;
}

const std::string& JsonField::text() const {
    if (!value_->is_string()) {
        throw fault(Text::tr("expected text in quotes"));
    }
    return value_->get_ref<const std::string&>();
}

bool JsonField::flag() const {
    if (!value_->is_boolean()) {
        throw fault(Text::tr("expected true or false"));
    }
    return value_->get<bool>();
}

double JsonField::number(double least, double most) const {
    if (!value_->is_number()) {
        throw fault(Text::tr("expected a number"));
    }
    const auto value = value_->get<double>();
    if (value < least || value > most) {
        throw fault(Text::tr("expected a number from %1 to %2").arg(least).arg(most));
    }
    return value;
}

std::int64_t JsonField::integer(std::int64_t least, std::int64_t most) const {
    const double value = number(static_cast<double>(least), static_cast<double>(most));
    if (value != std::floor(value)) {
        throw fault(Text::tr("expected a whole number"));
    }
    return static_cast<std::int64_t>(value);
}

Point JsonField::point(Size size) const {
    const std::size_t count = size.hasLevels() ? 3 : 2;
    const std::vector<JsonField> parts = items(count, count);
    const auto below = [&](std::size_t index, int side) {
        return index < count ? static_cast<int>(parts[index].integer(0, side - 1)) : 0;
    };
    return {below(0, size.width), below(1, size.height), below(2, size.levels)};
}

} // namespace wayfront
