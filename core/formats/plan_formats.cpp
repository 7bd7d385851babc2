#include "core/formats/plan_formats.h"

#include "core/formats/lines.h"

#include <format>

namespace wayfront {

namespace {

constexpr std::size_t kMostPlanLines = 10000000;

/// Positions such as "(1, 2)", with commas or arrows between them.
std::vector<Point> positionsIn(const Line& line, std::string_view text) {
    constexpr std::string_view kBetween = " \t,;->\"";
    std::vector<Point> positions;
    while (!(text = trimmed(text, kBetween)).empty()) {
        const std::size_t close = text.find(')');
        std::array<int, 3> numbers{};
        std::size_t count = 0;
        bool isPosition = text[0] == '(' && close != std::string_view::npos;
        for (const auto word : std::views::split(text.substr(1, isPosition ? close - 1 : 0), ',')) {
            const std::optional<int> number = parseNumber<int>(trimmed(std::string_view(word)));
            if (isPosition = isPosition && number && count < numbers.size(); isPosition) {
                numbers[count++] = std::clamp(*number, -kMaxSide * 100, kMaxSide * 100);
            }
        }
        if (!isPosition || count < 2) {
            throw line.faultAt(
                text.data(), wayfront::Text::tr("\"%1\" is not a position such as (3,7)").arg(excerpt(text)));
        }
        positions.push_back({numbers[0], numbers[1], numbers[2]});
        text.remove_prefix(close + 1);
    }
    return positions;
}

/// Takes a plan's lines in order.
class PlanReader {
public:
    void take(const Line& line) {
        const std::string_view text = trimmed(line.text, " \t\"");
        const std::size_t mark = text.find_first_of(":=");
        if (mark == std::string_view::npos) {
            // A title may stand above the plan, but a stray line within it may be a part of it.
            if (!trimmed(text, " \t,;`").empty() && !plan_.paths.empty()) {
                throw line.fault(Text::tr("\"%1\" is not part of a plan").arg(excerpt(text)));
            }
            return;
        }
        const std::string key = lowerCase(trimmed(text.substr(0, mark)));
        const std::string_view rest = text.substr(mark + 1);
        if (const std::optional<int> tick = parseNumber<int>(key)) {
            addTick(line, *tick, positionsIn(line, rest));
        } else if (const auto robot = parseNumber<int>(
                       trimmed(std::string_view(key).substr(key.starts_with("agent") ? 5 : 0)))) {
            addRobot(line, *robot, positionsIn(line, rest));
        } else if (key == "starts" || key == "goals") {
            (key == "starts" ? starts_ : goals_) = positionsIn(line, rest);
        }
    }

    PlanFile finish() {
        if (plan_.paths.empty()) {
            throw InputError(Text::tr("it holds no plan, by tick or by robot"));
        }
        for (int robot = 0; robot < plan_.robots(); ++robot) {
            plan_.paths[robot].resize(plan_.costOf(robot) + 1);
        }
        Fleet fleet = plan_.ends();
        for (const auto& [named, end] : {std::pair(&starts_, &Robot::start), {&goals_, &Robot::goal}}) {
            if (!named->empty() && named->size() != fleet.size()) {
                throw InputError(Text::tr("the plan has %1 robots, but there are %2")
                                     .arg(fleet.size())
                                     .arg(named->size()));
            }
            for (std::size_t robot = 0; robot < named->size(); ++robot) {
                fleet[robot].*end = (*named)[robot];
            }
        }
        return {std::move(plan_), std::move(fleet)};
    }

private:
    static void requireRoom(const Line& line, std::size_t robots) {
        if (robots > kMaxRobots) {
            throw line.fault(Text::tr("%1 robots are too many; the limit is %2").arg(robots).arg(kMaxRobots));
        }
    }

    void addTick(const Line& line, int tick, const std::vector<Point>& cells) {
        if (tick != ticks_++ || (tick == 0 && !plan_.paths.empty())) {
            throw line.fault(Text::tr("tick %1 is out of order").arg(tick));
        }
        requireRoom(line, cells.size());
        if (tick == 0) {
            plan_.paths.resize(cells.size());
        } else if (cells.size() != plan_.paths.size()) {
            throw line.fault(Text::tr("this tick has %1 robots, but the first has %2")
                                 .arg(cells.size())
                                 .arg(plan_.robots()));
        }
        for (std::size_t robot = 0; robot < cells.size(); ++robot) {
            plan_.paths[robot].push_back(cells[robot]);
        }
    }

    void addRobot(const Line& line, int robot, std::vector<Point> cells) {
        if (robot != plan_.robots() || ticks_ > 0 || cells.empty()) {
            throw line.fault(Text::tr("robot %1 is out of order, or has no path").arg(robot));
        }
        requireRoom(line, robot + 1);
        for (Point& cell : cells) {
            std::swap(cell.x, cell.y);
        }
        plan_.paths.push_back(std::move(cells));
    }

    FleetPlan plan_;
    std::vector<Point> starts_;
    std::vector<Point> goals_;
    int ticks_ = 0;
};

std::string writeByTick(const FleetPlan& plan, Size map, std::string_view mapName) {
    const int makespan = plan.makespan();
    std::string name(mapName);
    std::ranges::replace_if(name, [](unsigned char character) { return character < ' '; }, ' ');
    std::string text = std::format("agents={}\nmap_file={}\nsolver=wayfront\nsolved=1\nsoc={}\nmakespan={}\n",
                                   plan.robots(), name, plan.sumOfCosts(), makespan);
    const auto addLine = [&](const std::string& key, int tick) {
        text += key;
        for (int robot = 0; robot < plan.robots(); ++robot) {
            text.append("(").append(toString(plan.at(robot, tick), map)).append("),");
        }
        text += '\n';
    };
    addLine("starts=", 0);
    addLine("goals=", makespan);
    text += "solution=\n";
    for (int tick = 0; tick <= makespan; ++tick) {
        addLine(std::to_string(tick) + ":", tick);
    }
    return text;
}

std::string writeByRobot(const FleetPlan& plan, Size map) {
    std::string text;
    for (int robot = 0; robot < plan.robots(); ++robot) {
        text += std::format("Agent {}: ", robot);
        for (const Point cell : plan.paths[robot]) {
            text.append("(").append(toString({cell.y, cell.x, cell.z}, map)).append(")->");
        }
        text += '\n';
    }
    return text;
}

} // namespace

std::span<const Choice<PlanFormat>> planFormatTable() {
    static const std::vector<Choice<PlanFormat>> kTable{
        {PlanFormat::ByTick, "by-tick", Text::tr("By tick, as LaCAM")},
        {PlanFormat::ByRobot, "by-robot", Text::tr("By robot, as CBSH2-RTC")}};
    return kTable;
}

PlanFile readPlan(std::string_view text) {
    PlanReader reader;
    for (const Line& line : contentLines(text, kMostPlanLines)) {
        reader.take(line);
    }
    return reader.finish();
}

std::string writePlan(PlanFormat format, const FleetPlan& plan, Size map, std::string_view mapName) {
    return format == PlanFormat::ByTick ? writeByTick(plan, map, mapName) : writeByRobot(plan, map);
}

Fleet robotsOf(const Scenario& scenario, int count) {
    if (count > std::ssize(scenario.queries)) {
        throw InputError(Text::tr("%1 robots were asked for, but the scenario has %2")
                             .arg(count)
                             .arg(scenario.queries.size()));
    }
    return {std::from_range, scenario.queries | std::views::take(count) |
                                 std::views::transform([](const ScenarioQuery& query) {
                                     return Robot{query.start, query.goal};
                                 })};
}

} // namespace wayfront
