#include "core/ros/node.h"

#include "core/base/numbers.h"

#include <utility>

namespace wayfront::ros {

namespace {

template <class Clock>
double secondsBy() {
    return std::chrono::duration<double>(Clock::now().time_since_epoch()).count();
}

} // namespace

int domainFromEnvironment() {
    const char* text = std::getenv("ROS_DOMAIN_ID");
    const int domain = text == nullptr || *text == 0 ? 0 : parseNumber<int>(text).value_or(-1);
    if (domain < 0 || domain > Settings::kLastDomain) {
        throw InputError(
            wayfront::Text::tr("ROS_DOMAIN_ID must be a number from 0 to %1").arg(Settings::kLastDomain));
    }
    return domain;
}

Node::Node(const Settings& settings, MannerFor manner, std::optional<Map> map)
    : settings_(settings),
      hasOwnMap_(map),
      navigator_(settings, std::move(manner),
                 {secondsBy<std::chrono::system_clock>, secondsBy<std::chrono::steady_clock>}) {
    if (map && (!map->frame || map->grid.hasLevels())) {
        throw InputError(wayfront::Text::tr("a robot needs a flat map with a resolution, such as a ROS map"));
    }
    if (map) {
        navigator_.useMap(std::move(*map));
    }
    link_ = openLink(settings);
    thread_ = std::thread(&Node::run, this);
}

Node::~Node() {
    progress_.cancel();
    link_->wake();
    thread_.join();
}

std::shared_ptr<const Node::Report> Node::report() const {
    const std::scoped_lock lock(mutex_);
    return report_;
}

void Node::post(std::function<void(Navigator&)> order) {
    const std::scoped_lock lock(mutex_);
    orders_.push_back(std::move(order));
    link_->wake();
}

void Node::publishEditedMap() {
    post([this](const Navigator& navigator) {
        if (const std::optional<Map> map = navigator.editedMap()) {
            const auto& [resolution, origin, yaw] = *map->frame;
            link_->publishMap({{navigator.stamp()},
                               static_cast<float>(resolution),
                               static_cast<std::uint32_t>(map->grid.width()),
                               static_cast<std::uint32_t>(map->grid.height()),
                               {{{origin.x, origin.y, 0}}, boost::qvm::rotz_quat(yaw)},
                               occupancyOf(map->grid)});
        }
    });
}

void Node::publishGoal() {
    post([this](const Navigator& navigator) {
        if (const std::optional<Pose>& goal = navigator.situation().goal) {
            link_->publishGoal(navigator.stamp(), *goal);
        }
    });
}

void Node::run() {
    for (bool isLast = false; !isLast;) {
        isLast = progress_.isCancelled();
        Text trouble;
        try {
            if (!isLast) {
                turn();
            } else if (!navigator_.situation().plan.empty()) {
                link_->publishPlan(navigator_.stamp(), {});
            }
        } catch (const InputError& error) {
            trouble = error.text();
        } catch (const std::bad_alloc&) {
            trouble = wayfront::Text::tr("there is not enough memory");
        } catch (const Cancelled&) {
            continue;
        }
        const auto report =
            std::make_shared<Report>(navigator_.situation(), describeTopics(), plansPublished_);
        report->situation.state = trouble.empty() ? report->situation.state : trouble;
        const std::scoped_lock lock(mutex_);
        report_ = report;
    }
}

void Node::turn() {
    link_->listen(navigator_, std::chrono::milliseconds(100));
    std::unique_lock lock(mutex_);
    const auto orders = std::exchange(orders_, {});
    lock.unlock();
    for (const auto& order : orders) {
        order(navigator_);
    }
    if (navigator_.update(progress_)) {
        link_->publishPlan(navigator_.stamp(), navigator_.situation().plan);
        ++plansPublished_;
    }
}

Text Node::describeTopics() const {
    Text heard;
    Text missing;
    Text faults;
    for (const TopicInfo& topic : kTopics) {
        const Reception& reception = link_->reception()[topic.id];
        const Text name = Text::verbatim(settings_.topics[topic.id]);
        const bool isStream = topic.id == Topic::Tf || topic.id == Topic::Scan;
        if (reception.isHeard) {
            heard = heard.listedWith(
                isStream && !reception.hasPublisher ? wayfront::Text::tr("%1 (now gone)").arg(name) : name);
        } else if (isStream || (topic.id == Topic::Goal && !navigator_.situation().goal) ||
                   (topic.id == Topic::Map && !hasOwnMap_)) {
            missing = missing.listedWith(name);
        }
        if (!reception.fault.empty()) {
            faults = faults.listedWith(wayfront::Text::tr("%1: %2").arg(name).arg(reception.fault));
        }
    }
    const Text none = wayfront::Text::tr("none");
    const Text lists = wayfront::Text::tr("heard: %1 · missing: %2")
                           .arg(heard.empty() ? none : heard)
                           .arg(missing.empty() ? none : missing);
    return faults.empty() ? lists : wayfront::Text::tr("%1 · %2").arg(faults).arg(lists);
}

} // namespace wayfront::ros
