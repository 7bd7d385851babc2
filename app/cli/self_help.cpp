#include "app/cli/self_help.h"

#include "app/cli/options.h"
#include "core/base/near_names.h"

#include <CLI/CLI.hpp>

#include <format>

namespace wayfront::cli {

namespace {

std::vector<const CLI::App*> subcommandsOf(const CLI::App& app) {
    return app.get_subcommands([](const CLI::App* /*each*/) { return true; });
}

std::vector<std::string> flagsOf(const CLI::Option& option) {
    std::vector<std::string> flags;
    for (const auto& [dashes, names] : {std::pair("-", &option.get_snames()), {"--", &option.get_lnames()}}) {
        std::ranges::transform(*names, std::back_inserter(flags),
                               [dashes](const std::string& name) { return dashes + name; });
    }
    return flags;
}

/// What may follow a command: its subcommands and its options.
std::vector<std::string> wordsAfter(const CLI::App& command) {
    std::vector<std::string> words(std::from_range,
                                   subcommandsOf(command) | std::views::transform(&CLI::App::get_name));
    for (const CLI::Option* option : command.get_options()) {
        words.append_range(flagsOf(*option));
    }
    return words;
}

/// The help of a NAME lists them after its last colon.
std::vector<std::string_view> choicesOf(const CLI::Option& option) {
    std::vector<std::string_view> names;
    if (option.get_type_name() == "NAME" && option.get_description().contains(':')) {
        names = split(split(option.get_description(), ':').back(), ',');
        names.erase(std::ranges::find_if(names, [](std::string_view name) { return name.contains(' '); }),
                    names.end());
    }
    return names;
}

std::string joined(const auto& words, std::string_view separator) {
    return words | std::views::join_with(separator) | std::ranges::to<std::string>();
}

std::string roff(std::string_view text) {
    std::string escaped = "\\&"; // So that a leading dot or quote is text.
    for (const char each : text) {
        escaped += each == '-' ? "\\-" : std::string(each == '\\' ? 2 : 1, each);
    }
    return escaped;
}

std::string optionParagraphs(const CLI::App& command) {
    std::string text;
    for (const CLI::Option* option : command.get_options()) {
        if (option == command.get_help_ptr() && command.get_parent() != nullptr) {
            continue;
        }
        const std::string value = option->get_expected_max() > 0 ? " " + option->get_type_name() : "";
        text += std::format(".TP\n\\fB{}\\fI{}\\fR\n{}\n", roff(joined(flagsOf(*option), ", ")),
                            roff(option->get_positional() ? option->get_name() : value),
                            roff(option->get_description()));
    }
    return text;
}

} // namespace

std::string manualPage(const CLI::App& app) {
    std::string text = std::format(
        ".TH WAYFRONT-CLI 1 \"\" \"Wayfront {0}\"\n.SH NAME\n{1} \\- grid pathfinding\n.SH SYNOPSIS\n"
        ".B {1}\n.I SUBCOMMAND\n[\\fIOPTION\\fR]...\n.SH DESCRIPTION\n{2}\n.PP\n{3}\n.SH OPTIONS\n{4}.SH "
        "SUBCOMMANDS\n",
        WAYFRONT_VERSION, app.get_name(), roff(app.get_description()), roff(app.get_footer()),
        optionParagraphs(app));
    for (const CLI::App* command : subcommandsOf(app)) {
        text += std::format(".SS {}\n{}.\n{}", command->get_name(), roff(command->get_description()),
                            optionParagraphs(*command));
    }
    return text;
}

std::string bashCompletion(const CLI::App& app) {
    std::string cases = std::format("    1:*) words='{}' ;;\n", joined(wordsAfter(app), " "));
    for (const CLI::App* command : subcommandsOf(app)) {
        for (const CLI::Option* option : command->get_options()) {
            if (const auto names = choicesOf(*option); !names.empty()) {
                cases += std::format("    *:{}:{}:*) words='{}' ;;\n", command->get_name(),
                                     option->get_name(), joined(names, " "));
            }
        }
        cases += std::format("    *:{}:*:-*) words='{}' ;;\n", command->get_name(),
                             joined(wordsAfter(*command), " "));
    }
    return std::format(
        "_wayfront_cli() {{\n    local words= typed=${{COMP_WORDS[COMP_CWORD]}}\n"
        "    case $COMP_CWORD:${{COMP_WORDS[1]}}:${{COMP_WORDS[COMP_CWORD - 1]}}:$typed in\n{}    esac\n"
        "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$typed\")\n}}\ncomplete -o default -F "
        "_wayfront_cli {}\n",
        cases, app.get_name());
}

std::string unexpectedArgument(const CLI::App& app) {
    const CLI::App& command = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
    const std::vector<std::string> extras = app.remaining(true);
    const auto option =
        std::ranges::find_if(extras, [](const std::string& each) { return each.starts_with('-'); });
    const std::string& extra = option != extras.end() && &command != &app ? *option : extras.at(0);
    const std::vector<std::string> words = wordsAfter(command);
    return withNearestName(Text::verbatim('"' + extra + "\" was not expected"), split(extra, '=').front(),
                           std::vector<std::string_view>(words.begin(), words.end()))
        .str();
}

} // namespace wayfront::cli
