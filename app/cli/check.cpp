#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "ui/io/answer_files.h"

#include <QFile>

#include <iostream>

namespace wayfront::cli {

namespace {

struct CheckArguments {
    MapArguments map;
    SearchOptions options;
    std::vector<std::string> paths;
    std::vector<std::string> expansions;
    bool csv = false;
};

Exit checkAnswers(const CheckArguments& arguments) {
    const bool isPath = !arguments.paths.empty();
    QStringList files;
    for (const std::string& name : isPath ? arguments.paths : arguments.expansions) {
        files << QFile::decodeName(name.c_str());
    }
    if (files.empty()) {
        throw InputError(Text::verbatim("give --path FILE... or --expanded FILE..."));
    }
    const Marks marks = markFiles(arguments.map.loadProblem().project.map, arguments.options,
                                  isPath ? AnswerKind::Path : AnswerKind::Expansions, files);
    if (const auto& [name, marked] = marks.front();
        marks.size() == 1 && marked.grade == Marked::Grade::Unreadable) {
        throw InputError(Text::tr("%1: %2").arg(name).arg(marked.why));
    }
    std::cout << (arguments.csv ? toCsv(markTable(marks)) : toColumns(markTable(marks)));
    return std::ranges::all_of(marks,
                               [](const auto& each) { return each.second.grade == Marked::Grade::Right; })
               ? Exit::Done
               : Exit::Failed;
}

} // namespace

Action declareCheck(CLI::App& command) {
    auto arguments = std::make_shared<CheckArguments>();
    arguments->map.declare(command);
    declareSearchOptions(command, arguments->options);
    command.add_option("--path", arguments->paths, "Files that each hold a path")->type_name("FILE");
    command.add_option("--expanded", arguments->expansions, "Files that each hold an order of expansion")
        ->type_name("FILE")
        ->excludes("--path");
    command.add_flag("--csv", arguments->csv, "Print CSV");
    return [arguments] { return checkAnswers(*arguments); };
}

} // namespace wayfront::cli
