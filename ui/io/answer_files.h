#pragma once

#include "core/lesson/marking.h"
#include "ui/io/files.h"

#include <QStringList>

namespace wayfront {

using Marks = std::vector<std::pair<std::string, Marked>>;

/// A mark for each file, under its name. One that cannot be read is marked so. Throws as the solver does.
inline Marks markFiles(const Map& map, const SearchOptions& options, AnswerKind kind,
                       const QStringList& paths, const Progress& progress = {}) {
    constexpr int kMostMebibytes = 64;
    Solver solver(map.grid, map.rules);
    Marks marks;
    for (const QString& path : paths) {
        progress.check();
        std::string text;
        try {
            text = readText(path, kMostMebibytes);
        } catch (const InputError& error) {
            marks.emplace_back(path.toStdString(), Marked{Marked::Grade::Unreadable, error.text()});
            continue;
        }
        marks.emplace_back(path.toStdString(),
                           markAnswer(solver, {*map.start, *map.goal, options}, kind, text));
    }
    return marks;
}

} // namespace wayfront
