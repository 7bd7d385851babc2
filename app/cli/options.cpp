#include "app/cli/options.h"

#include "core/formats/lines.h"

#include <QFile>

#include <ranges>

namespace wayfront::cli {

CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& kind,
                       const std::string& help, std::function<void(std::string_view)> take) {
    const auto callback = [name, take = std::move(take)](const std::string& text) {
        try {
            take(text);
        } catch (const InputError& error) {
            throw CLI::ValidationError(name, error.what());
        }
    };
    return command.add_option_function<std::string>(name, callback, help)->type_name(kind);
}

CLI::Option* addPath(CLI::App& command, const std::string& name, QString& path, const std::string& help) {
    return addOption(command, name, "FILE", help,
                     [&path](std::string_view text) { path = QFile::decodeName(std::string(text).c_str()); });
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (const auto part : std::views::split(text, separator)) {
        parts.push_back(trimmed({part.begin(), part.end()}));
    }
    return parts.empty() ? std::vector{text} : parts;
}

Position::Position(std::string_view text) {
    const auto numbers =
        split(text, ',') | std::views::transform(parseNumber<int>) | std::ranges::to<std::vector>();
    if (numbers.size() < 2 || numbers.size() > 3 || std::ranges::contains(numbers, std::optional<int>())) {
        throw InputError(
            Text::verbatim("\"" + std::string(text) + "\" is not a position such as 3,7 or 3,7,2"));
    }
    hasLevel_ = numbers.size() == 3;
    point_ = {*numbers[0], *numbers[1], hasLevel_ ? *numbers[2] : 0};
}

Point Position::on(const Grid& grid) const {
    if (grid.hasLevels() && !hasLevel_) {
        throw InputError(Text::verbatim("this map has levels, so give " + toString(point_) + " as X,Y,Z"));
    }
    return point_;
}

} // namespace wayfront::cli
