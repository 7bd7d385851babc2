#pragma once

#include "core/base/random.h"
#include "core/base/text.h"

#include <QString>

namespace wayfront::test {

/// The message of the InputError that `action` throws; empty if it throws none.
template <class Action>
QString faultOf(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

/// The bytes with a few cuts, repeats and replacements.
inline std::string mutated(std::string bytes, Random& random) {
    constexpr std::string_view kTelling = "0123456789#.,;-[]{}\"\\: \t\r\neSG@\xff";
    for (int edits = 1 + random.below(4); edits > 0 && !bytes.empty(); --edits) {
        const std::size_t at = random.below(bytes.size());
        switch (random.below(5)) {
        case 0:
            bytes.erase(at, 1 + random.below(12));
            break;
        case 1:
            bytes.insert(at, bytes.substr(random.below(bytes.size()), 1 + random.below(20)));
            break;
        case 2:
            bytes[at] = static_cast<char>(random.below(256));
            break;
        case 3:
            bytes.resize(random.chance(20) ? at : bytes.size());
            break;
        default:
            bytes[at] = kTelling[random.below(kTelling.size())];
        }
    }
    return bytes;
}

} // namespace wayfront::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& whole = (text);                                                                       \
        QVERIFY2(whole.contains(part), qPrintable("in: " + whole));                                          \
    } while (false)
