#include "ui/io/draft.h"

#include "core/formats/pictures/picture_grid.h"
#include "core/formats/text_map.h"
#include "ui/io/tiled.h"

namespace wayfront {

Draft Draft::ofText(std::string text) {
    Draft draft;
    draft.text_ = std::make_shared<const std::string>(std::move(text));
    draft.choices_ = isTiledMap(*draft.text_) ? findTiledLayers(*draft.text_) : findTextGrids(*draft.text_);
    return draft;
}

Draft::Draft(Bitmap picture) : picture_(std::make_shared<const Bitmap>(std::move(picture))) {}

std::vector<std::string> Draft::names() const {
    std::vector<std::string> names;
    for (const GridChoices::Option& option : choices_.options) {
        const bool isDistinct = !option.name.empty() && std::ranges::count(choices_.options, option.name,
                                                                           &GridChoices::Option::name) == 1;
        names.push_back(isDistinct ? option.name : option.name + "#" + std::to_string(names.size() + 1));
    }
    return names;
}

std::pair<Map, Reading> Draft::read(const ImportOptions& options) const {
    if (picture_) {
        // Which is the ink decides where the maze and its cells are, so it is inverted first.
        Answers answers = options.answers;
        const bool invert = std::exchange(answers.invert, false);
        return readSymbols(gridOfPicture(*picture_, {options.threshold, options.cellSize, invert}), answers);
    }
    SymbolGrid grid = choices_.options.at(options.choice.value_or(0)).read();
    if (!options.choice && !choices_.doubt.empty()) {
        grid.doubt = grid.doubt.empty() ? choices_.doubt : choices_.doubt.listedWith(grid.doubt);
    }
    return readSymbols(std::move(grid), options.answers);
}

} // namespace wayfront
