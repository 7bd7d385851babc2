#include "app/cli/map_input.h"

#include "app/cli/output.h"
#include "app/cli/standard_input.h"
#include "core/grid/edits.h"
#include "ui/io/image_map.h"

#include <format>
#include <ranges>

namespace wayfront::cli {
namespace {

std::string shellQuoted(std::string_view text) {
    return "'" +
           (text | std::views::split('\'') | std::views::join_with(std::string_view("'\\''")) |
            std::ranges::to<std::string>()) +
           "'";
}

std::string joined(const std::vector<std::string>& items) {
    return items | std::views::join_with(std::string_view(", ")) | std::ranges::to<std::string>();
}

std::string questionAbout(const Loaded& loaded, std::size_t choice) {
    constexpr std::size_t kMostListed = 32; // Only a tile layer has more, and there the rest are walls.
    Reading listed = loaded.reading;
    listed.symbols.resize(std::min(listed.symbols.size(), kMostListed));
    const auto counts = listed.symbols | std::views::transform([](const CellSymbol& symbol) {
                            return std::format("{} ×{}", nameOfSymbol(symbol.text), symbol.count);
                        }) |
                        std::ranges::to<std::vector>();
    const std::vector<std::string> names = loaded.draft->names();
    const bool hasLayers = names.size() > 1;
    return std::format("{}.{} Symbols found: {}. Check, correct and add: {}--legend {}",
                       loaded.reading.doubt.str(), hasLayers ? " Layers: " + joined(names) + "." : "",
                       joined(counts), hasLayers ? "--layer " + shellQuoted(names[choice]) + " " : "",
                       shellQuoted(toString(listed.legend())));
}

std::string asOptions(std::optional<Point> start, std::optional<Point> goal, Size size) {
    return std::format("--start {} --goal {}", start ? toString(*start, size) : "X,Y",
                       goal ? toString(*goal, size) : "X,Y");
}

} // namespace

void MapInput::declare(CLI::App& command) {
    addPath(command, "MAP", path_, "A map in any format that Wayfront reads; - for standard input")
        ->required();
    addOption(command, "--legend", "LIST",
              "What the symbols mean: X=wall,*=floor,7=3; also start, goal, stair and unknown",
              [this](std::string_view text) { options_.answers.legend = parseLegend(text); });
    addOption(command, "--layer", "NAME", "Which Tiled layer, or which of several grids in a file",
              [this](std::string_view text) { layer_ = text; });
    addOption(command, "--stack", "FILE", "A map to put on top as the next floor; may be repeated",
              [this](std::string_view text) { floorsAbove_ << QFile::decodeName(std::string(text).c_str()); })
        ->trigger_on_parse()
        ->excludes("--layer");
    command.add_flag("--invert", options_.answers.invert, "Swap walls and free cells");
    addNumber(command, "--threshold", options_.threshold, 1, 255,
              "In a picture, greys below this are walls (found from it)");
    addNumber(command, "--cell-size", options_.cellSize, 1, kMaxCellPixels,
              "In a picture, the pixels across a cell (found from it)");
}

Loaded MapInput::open() const {
    if (path_ != "-") {
        return openFile(path_, options_.threshold || options_.cellSize || options_.answers.legend);
    }
    const StandardInput input;
    const QString path = input.path();
    return aboutFile(name(), [&] {
        return (looksLikeImage(path) ? formatToRead(".png") : formatToRead(".txt")).read(path);
    });
}

void MapInput::read(Loaded& loaded, bool needsEnds) const {
    ImportOptions options = options_;
    if (layer_) {
        const std::vector<std::string> names = loaded.draft->names();
        options.choice = std::ranges::find(names, *layer_) - names.begin();
        if (options.choice == names.size()) {
            throw InputError(
                Text::verbatim(std::format("--layer: \"{}\" is not one of {}", *layer_, joined(names))));
        }
    }
    loaded.reread(options);
    const Map& map = loaded.project.map;
    if (!loaded.reading.doubt.empty()) {
        throw InputError(Text::verbatim(questionAbout(loaded, options.choice.value_or(0))));
    }
    if (const auto& other = loaded.reading.otherEnds; other && needsEnds) {
        throw InputError(Text::verbatim(std::format(
            "its start and goal fit both ways round. Add {} if they are x,y, or {} if they are row,column",
            asOptions(map.start, map.goal, map.grid.size()),
            asOptions(other->start, other->goal, map.grid.size()))));
    }
    if (loaded.reading.looksInverted) {
        report(
            name().toStdString() +
            (loaded.draft->isPicture() ? ": dark was read as wall" : ": 1 was read as wall and 0 as free") +
            ", but it looks like the opposite; if so, add --invert");
    }
}

Loaded MapInput::load(bool needsEnds) const {
    if (!floorsAbove_.isEmpty()) {
        return loadFloors(QStringList{path_} + floorsAbove_, options_);
    }
    Loaded loaded = open();
    if (loaded.draft) {
        aboutFile(name(), [&] { read(loaded, needsEnds); });
    } else if (options_.answers.legend || layer_) {
        throw InputError(
            Text::verbatim(name().toStdString() +
                           ": its format fixes what each cell means, so --legend and --layer do not apply"));
    } else if (options_.answers.invert) {
        invert(loaded.project.map);
    }
    if (!loaded.remark.empty()) {
        report(name().toStdString() + ": " + loaded.remark.str());
    }
    return loaded;
}

} // namespace wayfront::cli
