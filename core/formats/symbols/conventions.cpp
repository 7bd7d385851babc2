#include "core/formats/symbols/conventions.h"

#include "core/base/numbers.h"
#include "core/formats/lines.h"
#include "core/formats/ros.h"
#include "core/formats/symbols/outline.h"

#include <ranges>

namespace wayfront {
namespace {

struct Convention {
    std::string_view symbols; ///< With a space after each.
    Meaning meaning;
    /// If not, it is also used for other things, and counts only while it is alone in its role.
    bool isFirm;
};

constexpr auto kConventions = std::to_array<Convention>({
    {"# wall inf infinity ", Meaning::Wall, true},
    {"X x * % @ W w true ■ ⬛ 🧱 ", Meaning::Wall, false},
    {". floor free empty ", Meaning::Floor, true},
    {"- _ O o C c 0 false · □ ⬜ ░ ", Meaning::Floor, false},
    {"? ", Meaning::Unknown, true},
    {"S s start A a P p ", Meaning::Start, true},
    {"G g goal E e end B b F f ", Meaning::Goal, true},
});

std::optional<Convention> conventionFor(std::string_view symbol) {
    if (symbol.empty() || symbol == " ") {
        return Convention{{}, Meaning::Floor, symbol == " "};
    }
    for (const Convention& convention : kConventions) {
        if (std::ranges::contains(wordsOf(convention.symbols, SymbolGrid::kMaxSymbols), symbol)) {
            return convention;
        }
    }
    const bool isLineOrBlock = symbol >= "─" && symbol <= "▟" && symbol.size() == 3;
    return isLineOrBlock ? std::optional(Convention{{}, Meaning::Wall, true}) : std::nullopt;
}

class Guesser {
    using enum Meaning;

public:
    Guesser(const SymbolGrid& grid, const SymbolLegend& given) : grid_(&grid), roles_(grid.symbols.size()) {
        for (int id = 0; id < std::ssize(roles_); ++id) {
            const CellSymbol& symbol = grid.symbols[id];
            const auto chosen = given.find(symbol.text);
            if (chosen != given.end() || symbol.meaning || symbol.count == 0) {
                roles_[id] = {chosen != given.end() ? chosen->second : symbol.meaning.value_or(Floor),
                              Basis::Given};
            }
        }
    }

    Guess guess() && {
        readPacman();
        readEndpoints();
        for (int id = 0; id < std::ssize(roles_); ++id) {
            if (grid_->symbols[id].count > 0 && roles_[id].meaning < Stair) {
                ground_.push_back(id);
            }
        }
        readNumbers();
        readConventions();
        if (ground_.size() == 2) {
            weighPair();
        }
        doubtWhatIsLeft();
        guess_.meanings = roles_ | std::views::transform(&Role::meaning) | std::ranges::to<std::vector>();
        return std::move(guess_);
    }

private:
    enum class Basis : std::uint8_t { None, Guessed, Usual, Firm, Given };
    struct Role {
        Meaning meaning = Floor;
        Basis basis = Basis::None;
    };

    [[nodiscard]] int idOf(std::string_view text) const {
        const auto found = std::ranges::find(grid_->symbols, text, &CellSymbol::text);
        return found != grid_->symbols.end() && found->count > 0
                   ? static_cast<int>(found - grid_->symbols.begin())
                   : -1;
    }
    [[nodiscard]] std::int64_t countOf(std::string_view text) const {
        return has(text) ? grid_->symbols[idOf(text)].count : 0;
    }
    [[nodiscard]] bool has(std::string_view text) const { return idOf(text) >= 0; }
    [[nodiscard]] bool isTaken(Meaning meaning) const {
        return std::ranges::contains(roles_, meaning, &Role::meaning);
    }
    [[nodiscard]] const std::string& textOf(int id) const { return grid_->symbols[id].text; }

    void assign(int id, Meaning meaning, Basis basis = Basis::Firm) {
        if (id >= 0 && roles_[id].basis == Basis::None) {
            roles_[id] = {meaning, basis};
        }
    }

    void doubt(int id, const Text& cause) {
        if (guess_.doubt.empty()) {
            guess_.doubt = Text::tr("%1: %2")
                               .arg(grid_->symbols[id].place)
                               .arg(cause.arg(excerpt(nameOfSymbol(textOf(id)))));
        }
    }

    /// Dots are food, and the only one is the goal. Ghosts and capsules stand on floor.
    void readPacman() {
        if (has("%") && countOf("P") == 1 && !has("#")) {
            assign(idOf("."), countOf(".") == 1 ? Goal : Floor);
            for (const char* each : {"o", "1", "2", "3", "4"}) {
                assign(idOf(each), Floor);
            }
            assign(idOf("G"), has(".") || countOf("G") > 1 ? Floor : Goal);
        }
    }

    /// A letter that is used all over the map stands for something else.
    void readEndpoint(int id, Meaning end) {
        constexpr int kMostMarks = 4;
        const std::int64_t count = grid_->symbols[id].count;
        if (count <= kMostMarks) {
            if (count > 1 || isTaken(end)) {
                doubt(id, end == Start ? Text::tr("\"%1\" marks a second start")
                                       : Text::tr("\"%1\" marks a second goal"));
            }
            assign(id, isTaken(end) ? Floor : end);
        }
    }

    void readEndpoints() {
        for (const Convention& convention : kConventions) {
            for (const std::string_view letter : wordsOf(convention.symbols, SymbolGrid::kMaxSymbols)) {
                if (const int id = idOf(letter);
                    isEndpoint(convention.meaning) && id >= 0 && roles_[id].basis == Basis::None) {
                    readEndpoint(id, convention.meaning);
                }
            }
        }
        const bool isMatrix =
            has("0") || (!grid_->isDrawn && std::ranges::all_of(grid_->symbols, [](const CellSymbol& symbol) {
                return symbol.count == 0 || std::string_view("123^").contains(symbol.text);
            }));
        if (isMatrix && countOf("2") == 1 && countOf("3") == 1 && !isTaken(Start) && !isTaken(Goal)) {
            assign(idOf("2"), Start);
            assign(idOf("3"), Goal);
        }
    }

    void readNumbers() {
        std::vector<std::pair<int, double>> numbers;
        for (const int id : ground_) {
            if (const std::optional<double> number = parseNumber<double>(textOf(id))) {
                numbers.emplace_back(id, *number);
            }
        }
        const auto allWithin = [&](double lowest, double highest) {
            return std::ranges::all_of(numbers | std::views::values, [=](double number) {
                return number >= lowest && number <= highest && number == std::floor(number);
            });
        };
        if (has("100") && has("0") && allWithin(-1, 100)) {
            const RosDescription occupancy{.image = {}, .frame = {}, .mode = RosMode::Raw};
            for (const auto [id, number] : numbers) {
                assign(id, number < 0 ? Unknown : Meaning{occupancy.tileOf(static_cast<int>(number))});
            }
        }
        readOne(numbers.size());
        const bool isAnyOpen = std::ranges::any_of(numbers, [this](const auto& each) {
            return roles_[each.first].basis == Basis::None && each.second > kMaxCost;
        });
        if (isAnyOpen && numbers.size() >= 6 && allWithin(0, 15) && !has("inf")) {
            guess_.doubt = Text::tr(
                "its numbers look like bits for the four walls of each cell, which cannot be read, since "
                "programs disagree on their order. Save it with a cell for each wall");
        }
        readCosts(numbers);
    }

    void readCosts(std::span<const std::pair<int, double>> numbers) {
        const bool areCosts =
            has("inf") || has("#") || (!has("0") && !hasWalls() && (grid_->isDrawn || ground_.size() > 2));
        for (const auto& [id, number] : numbers) {
            if (number >= kFloor && number <= kMaxCost && number == std::floor(number)) {
                assign(id, static_cast<Meaning>(number), areCosts ? Basis::Firm : Basis::Guessed);
            } else if (number != 0) {
                assign(id, number < 0 && has("1") ? Unknown : Wall, Basis::Guessed);
            }
        }
    }

    [[nodiscard]] bool hasWalls() const {
        return std::ranges::any_of(ground_, [this](int id) {
            const std::optional<Convention> convention = conventionFor(textOf(id));
            return roles_[id].basis == Basis::Given ? roles_[id].meaning == Wall && textOf(id) != "0"
                                                    : convention && convention->meaning == Wall;
        });
    }

    /// 1 is a wall beside 0, and where it has only floor for company. Otherwise it is a cost.
    void readOne(std::size_t numbers) {
        if (has("0") && has("1")) {
            assign(idOf("1"), Wall, hasWalls() ? Basis::Guessed : Basis::Firm);
            assign(idOf("0"), Floor);
        } else if (numbers == 1 && !hasWalls() && (ground_.size() > 1 || !grid_->isDrawn)) {
            assign(idOf("1"), Wall);
        }
    }

    void readConventions() {
        if (has("|") && (has("-") || has("_"))) {
            for (const char* stroke : {"|", "-", "_", "+"}) {
                assign(idOf(stroke), Wall,
                       has("#") ? Basis::Guessed : Basis::Firm); // Or passages between rooms.
            }
        }
        for (const int id : ground_) {
            const std::optional<Convention> convention = conventionFor(textOf(id));
            if (convention && !isEndpoint(convention->meaning)) {
                assign(id, convention->meaning, convention->isFirm ? Basis::Firm : Basis::Usual);
            }
        }
    }

    void setPair(int wall, int floor, Basis basis) {
        for (const auto& [id, meaning] : {std::pair(wall, Wall), std::pair(floor, Floor)}) {
            if (roles_[id].basis != Basis::Given) {
                roles_[id] = {meaning, basis};
            }
        }
    }

    /// Of two symbols, one is the wall and the other the floor, unless both are known to be otherwise.
    void weighPair() {
        // The one with the better claim comes first.
        std::ranges::sort(ground_, std::greater{},
                          [this](int id) { return std::pair(roles_[id].basis, textOf(id) != "*"); });
        const int first = ground_[0];
        const int second = ground_[1];
        const bool isFirstWall = roles_[first].meaning == Wall;
        const int wall = isFirstWall ? first : second;
        const int floor = isFirstWall ? second : first;
        const bool isBinary = has("0") && has("1");
        if (roles_[second].basis == Basis::Given ||
            (roles_[first].meaning > Floor && roles_[first].basis >= Basis::Firm)) {
            return;
        }
        if (roles_[first].basis == Basis::Given && (isBinary || roles_[second].basis < Basis::Firm)) {
            setPair(wall, floor, Basis::Firm);
        } else if (isBinary) {
            guess_.looksInverted = enclosesCorridors(*grid_, floor) || areEndsJoinedOnlyThrough(wall, floor);
        } else if (roles_[second].basis < Basis::Firm) {
            weighByShape(wall, floor);
        }
    }

    void weighByShape(int wall, int floor) {
        const bool isSettled = roles_[wall].meaning == Wall && roles_[floor].meaning == Floor &&
                               std::min(roles_[wall].basis, roles_[floor].basis) >= Basis::Usual;
        const bool mayBeOtherWay = std::max(roles_[wall].basis, roles_[floor].basis) < Basis::Firm;
        const bool isPlainFloor = roles_[wall].meaning == Wall && roles_[wall].basis >= Basis::Usual &&
                                  10 * grid_->symbols[floor].count >= grid_->size.volume();
        if (mayBeOtherWay && enclosesCorridors(*grid_, floor)) {
            const bool isAgainstCustom = isSettled && textOf(wall) != "true" && textOf(wall) != "*";
            std::swap(wall, floor);
            setPair(wall, floor, isAgainstCustom ? Basis::Guessed : Basis::Firm);
        } else if (isSettled || isPlainFloor || enclosesCorridors(*grid_, wall)) {
            setPair(wall, floor, Basis::Firm);
        } else {
            setPair(wall, floor, Basis::Guessed);
            doubt(wall, Text::tr("nothing tells whether \"%1\" is the wall"));
        }
    }

    /// With none marked, the ends of a map that has no outer wall are taken to be its corners.
    [[nodiscard]] bool areEndsJoinedOnlyThrough(int wall, int floor) const {
        constexpr std::int64_t kMostCells =
            1 << 22; // Past this, the floods would take longer than the reading.
        const Size size = grid_->size;
        const auto cellOf = [this](Meaning end, Point corner) {
            const auto id = static_cast<int>(std::ranges::find(roles_, end, &Role::meaning) - roles_.begin());
            return isTaken(Start) && isTaken(Goal) ? grid_->firstCellOf(id) : corner;
        };
        const Point start = cellOf(Start, {0, 0});
        const Point goal = cellOf(Goal, {size.width - 1, size.height - 1});
        if (size.hasLevels() || size.area() > kMostCells || grid_->at(start) == floor ||
            grid_->at(goal) == floor ||
            (grid_->at(start) == wall &&
             (std::min(size.width, size.height) < 4 || borderShareOf(*grid_, wall) > 0.7))) {
            return false;
        }
        return areJoinedAvoiding(*grid_, floor, start, goal) &&
               (grid_->at(start) == wall || !areJoinedAvoiding(*grid_, wall, start, goal));
    }

    void doubtWhatIsLeft() {
        for (const int id : ground_) {
            Role& role = roles_[id];
            const bool isOutnumbered = std::ranges::any_of(ground_, [&](int other) {
                return other != id && roles_[other].meaning == role.meaning &&
                       roles_[other].basis >= Basis::Usual &&
                       (roles_[other].basis > Basis::Usual ||
                        grid_->symbols[other].count >= grid_->symbols[id].count);
            });
            if (role.basis < Basis::Usual || (role.basis == Basis::Usual && isOutnumbered)) {
                doubt(id, Text::tr("it is not clear what \"%1\" stands for"));
                if (grid_->symbols[id].count == 1 && !isTaken(Goal)) {
                    role.meaning = isTaken(Start) ? Goal : Start;
                }
            }
        }
    }

    const SymbolGrid* grid_;
    std::vector<Role> roles_;
    std::vector<int> ground_; ///< The symbols in use that mark no endpoint or stair.
    Guess guess_;
};

} // namespace

std::optional<Meaning> endpointMarkedBy(std::string_view symbol) {
    const std::optional<Convention> convention = conventionFor(symbol);
    return convention && isEndpoint(convention->meaning) ? std::optional(convention->meaning) : std::nullopt;
}

Guess guessMeanings(const SymbolGrid& grid, const SymbolLegend& given) {
    return Guesser(grid, given).guess();
}

} // namespace wayfront
