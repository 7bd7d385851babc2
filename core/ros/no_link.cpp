#include "core/ros/link.h"

namespace wayfront::ros {

std::unique_ptr<Link> openLink(const Settings& /*settings*/) {
    throw InputError(Text::tr("this Wayfront was built without Cyclone DDS; install it and build again"));
}

} // namespace wayfront::ros
