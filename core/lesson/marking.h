#pragma once

#include "core/formats/text_table.h"
#include "core/study/run.h"

#include <memory>

namespace wayfront {

enum class AnswerKind : std::uint8_t { Path, Expansions };

struct Marked {
    enum class Grade : std::uint8_t { Right, NotShortest, Wrong, Unreadable };

    Grade grade;
    Text why;
    std::optional<int> firstWrongStep{}; ///< From 1: a path's move, or an expansion.
};

// These work on the solver's map, and throw as it does.

/// Whether a path is legal, and as cheap as any. An empty one says that there is none.
Marked markPath(Solver& solver, const Query& query, std::span<const Point> path);

/// With no tie rule in the query, any order that some way of breaking ties allows is right.
Marked markExpansions(Solver& solver, const Query& query, std::span<const Point> cells);

/// Reads an answer as people type it, and marks it.
Marked markAnswer(Solver& solver, const Query& query, AnswerKind kind, std::string_view text);

/// The search that follows these expansions for as long as its rules allow.
std::shared_ptr<const Run> runFollowing(Solver& solver, Query query, std::span<const Point> cells);

/// Why a run could not take a cell at a step, at which it took another.
Text whyNotTaken(const Run& run, int step, Point cell);

/// A row for each named answer, with the columns file, result, step and why.
TextTable markTable(std::span<const std::pair<std::string, Marked>> marks,
                    const Text::Translator& translate = {});

} // namespace wayfront
