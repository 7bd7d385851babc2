#pragma once

namespace wayfront {

/// Starts loading memory that will be read soon, where the compiler offers a way to.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace wayfront
