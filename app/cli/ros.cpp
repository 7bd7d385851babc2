#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "app/cli/interruption.h"
#include "app/cli/output.h"
#include "core/ros/node.h"
#include "core/search/algorithms.h"

#include <iostream>
#include <print>
#include <utility>

namespace wayfront::cli {

namespace {

struct RosArguments {
    QString map;
    RuleArguments rules;
    ShapeArguments shape;
    SearchOptions search;
    ros::Settings settings;
    std::optional<int> domain;
    bool publishesMap = false;
};

Exit runNode(const RosArguments& arguments) {
    ros::Settings settings = arguments.settings;
    settings.domain = arguments.domain ? *arguments.domain : ros::domainFromEnvironment();
    const Project project = arguments.map.isEmpty() ? Project{Map{.grid = {}, .rules = {Moves::Eight}}}
                                                    : loadFile(arguments.map).project;
    const auto mannerFor = [&](const WorldFrame& frame) {
        Rules rules = project.map.rules;
        Trip trip = project.trip;
        arguments.rules.applyTo(rules, frame);
        arguments.shape.applyTo(trip, frame);
        return ros::Manner{rules, trip.clearance, trip.spacing, arguments.search};
    };
    // Bad options are refused now, as far as they can be without a map.
    const ros::Manner usual = mannerFor(project.map.frame.value_or(WorldFrame{0.05, {}}));
    if (const auto reason =
            refusal(usual.search, MapTraits::of({}, usual.rules.moves, usual.clearance > 0))) {
        throw InputError(*reason);
    }

    Progress progress;
    const Interruption interruption(progress);
    ros::Node node(settings, mannerFor, arguments.map.isEmpty() ? std::nullopt : std::optional(project.map));
    if (arguments.publishesMap) {
        node.publishEditedMap();
    }
    std::println(std::cout, "In domain {}, {}", settings.domain,
                 settings.usesNetwork ? "on the network" : "on this computer only");
    if (usual.rules.radius == 0) {
        report("the robot is taken for a point; give its size, such as --radius 0.2m");
    }
    for (std::string shown; !progress.isCancelled();
         std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
        const auto now = node.report();
        std::string line = std::format("{} · plans {} · {}", now->situation.state.str(), now->plansPublished,
                                       now->topics.str());
        std::ranges::replace_if(line, [](unsigned char character) { return character < ' '; }, ' ');
        if (!now->topics.empty() && std::exchange(shown, line) != line) {
            std::cout << line << '\n' << std::flush;
        }
    }
    return Exit::Done;
}

} // namespace

Action declareRos(CLI::App& command) {
    auto arguments = std::make_shared<RosArguments>();
    ros::Settings& settings = arguments->settings;
    CLI::Option* map = addPath(command, "MAP", arguments->map,
                               "A map with a resolution, to plan on instead of the one on /map");
    arguments->rules.declare(command);
    arguments->shape.declare(command);
    declareSearchOptions(command, arguments->search);
    addNumber(command, "--domain", arguments->domain, 0, ros::Settings::kLastDomain,
              "The DDS domain, if not ROS_DOMAIN_ID or else 0");
    command.add_flag("--network", settings.usesNetwork,
                     "Talk to other computers too; any of them can then read the plan and set the goal");
    command.add_flag("--publish-map", arguments->publishesMap, "Publish MAP on /map")->needs(map);
    for (const ros::TopicInfo& topic : ros::kTopics) {
        command
            .add_option(std::format("--{}-topic", topic.name), settings.topics[topic.id],
                        std::format("{}: {} ({})", topic.id == ros::Topic::Plan ? "Out" : "In", topic.type,
                                    topic.usual))
            ->type_name("NAME");
    }
    command.add_option("--map-frame", settings.mapFrame, "The frame that plans are in (map)")
        ->type_name("NAME");
    command.add_option("--base-frame", settings.baseFrame, "The robot's frame (base_link)")
        ->type_name("NAME");
    addNumber(command, "--pose-timeout", settings.poseTimeout, 0.05, 1e9,
              "Seconds after which a transform is too old to plan from (2)");
    return [arguments] { return runNode(*arguments); };
}

} // namespace wayfront::cli
