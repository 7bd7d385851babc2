#include "core/formats/field_formats.h"

#include <charconv>
#include <format>

namespace wayfront {

namespace {

/// Millions of numbers are written, so without a string for each.
void appendNumber(std::string& text, auto number) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

void appendDistance(std::string& text, double distance) {
    constexpr double kMillionths = 1e6;
    const std::int64_t rounded = std::llround(distance * kMillionths);
    appendNumber(text, rounded / 1000000);
    const std::size_t point = text.size();
    appendNumber(text, 1000000 + (rounded % 1000000));
    text[point] = '.';
    text.erase(std::max(text.find_last_not_of('0') + 1, point + 1));
    text.resize(text.size() - static_cast<std::size_t>(text.back() == '.'));
}

void appendPoint(std::string& text, Point point, Size map) {
    appendNumber(text, point.x);
    appendNumber(text += ',', point.y);
    if (map.hasLevels()) {
        appendNumber(text += ',', point.z);
    }
}

/// Writes what append(text, cell) adds for each cell, a row at a time.
void writeCells(std::ostream& out, Size size, const Progress& progress, auto append) {
    std::string text;
    for (const Span row : Rect::of(size).rows()) {
        progress.check();
        text.clear();
        row.rect().forEachCell([&](Point cell) { append(text, cell); });
        out << text;
    }
}

void writeNested(std::ostream& out, const FlowField& field, const Progress& progress, auto append) {
    const Size size = field.size();
    out << (size.hasLevels() ? "[[[" : "[[");
    writeCells(out, size, progress, [&](std::string& text, Point cell) {
        if (cell.x > 0) {
            text += ',';
        } else if (cell != Point()) {
            text += cell.y > 0 ? "],\n[" : "]],\n[[";
        }
        field.distanceAt(cell) ? append(text, cell) : void(text += "null");
    });
    out << (size.hasLevels() ? "]]]" : "]]");
}

} // namespace

void writeFieldCsv(std::ostream& out, const FlowField& field, const Progress& progress) {
    out << (field.size().hasLevels() ? "x,y,z,distance,dx,dy,dz\n" : "x,y,distance,dx,dy\n");
    writeCells(out, field.size(), progress, [&field](std::string& text, Point cell) {
        if (const std::optional<double> distance = field.distanceAt(cell)) {
            appendPoint(text, cell, field.size());
            appendDistance(text += ',', *distance);
            appendPoint(text += ',', field.stepAt(cell), field.size());
            text += '\n';
        }
    });
}

void writeFieldJson(std::ostream& out, const FlowField& field, const Progress& progress) {
    const Size size = field.size();
    std::string goals;
    for (const Point goal : field.goals()) {
        appendPoint(goals += goals.empty() ? "[" : ",[", goal, size);
        goals += ']';
    }
    out << std::format(R"({{"width":{},"height":{},"levels":{},"goals":[{}],"distances":)", size.width,
                       size.height, size.levels, goals);
    writeNested(out, field, progress, [&field](std::string& text, Point cell) {
        appendDistance(text, field.distanceAt(cell).value_or(0));
    });
    out << ",\n\"directions\":";
    writeNested(out, field, progress, [&](std::string& text, Point cell) {
        appendPoint(text += '[', field.stepAt(cell), size);
        text += ']';
    });
    out << "}\n";
}

void writeFieldArrows(std::ostream& out, const FlowField& field, const Progress& progress) {
    constexpr std::array kArrows{"⇓", "↖", "↑", "↗", "←", "G", "→", "↙", "↓", "↘", "⇑"};
    writeCells(out, field.size(), progress, [&](std::string& text, Point cell) {
        const Point step = field.stepAt(cell);
        text += cell.z > 0 && cell.onLevel(0) == Point() ? "\n" : "";
        text +=
            field.distanceAt(cell) ? kArrows.at(5 + (step.z != 0 ? 5 * step.z : step.x + (3 * step.y))) : "#";
        text += cell.x + 1 == field.size().width ? "\n" : "";
    });
}

} // namespace wayfront
