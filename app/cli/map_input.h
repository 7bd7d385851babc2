#pragma once

#include "app/cli/options.h"
#include "ui/io/map_formats.h"

namespace wayfront::cli {

/// A map file and how to read it. It must outlive the parsing of its command.
class MapInput {
public:
    void declare(CLI::App& command);

    /// Reports remarks. If the reading is unsure, throws an InputError that says which options would
    /// settle it. Unless `needsEnds`, the file's own endpoints may be left unsettled.
    [[nodiscard]] Loaded load(bool needsEnds) const;
    /// For messages.
    [[nodiscard]] QString name() const { return path_ == "-" ? "standard input" : path_; }

private:
    [[nodiscard]] Loaded open() const;
    void read(Loaded& loaded, bool needsEnds) const;

    QString path_;
    QStringList floorsAbove_;
    std::optional<std::string> layer_;
    ImportOptions options_;
};

} // namespace wayfront::cli
