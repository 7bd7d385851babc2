#include "ui/io/ros_map.h"

#include "core/formats/ros.h"
#include "ui/io/image_map.h"

#include <QDir>
#include <QFileInfo>

#include <format>
#include <ranges>

namespace wayfront {
namespace {

constexpr int kMaxYamlMebibytes = 1;

/// The file itself, behind any symbolic links, whether it exists or not.
QFileInfo targetOf(const QString& path) {
    constexpr int kMostLinks = 40;
    QFileInfo file(path);
    for (int links = 0; file.isSymLink() && links < kMostLinks; ++links) {
        file.setFile(file.symLinkTarget());
    }
    return file;
}

QString imagePathOf(const QString& yamlPath, const RosDescription& description) {
    const QString named = QString::fromStdString(description.image);
    // A path from another computer leads nowhere, but the image usually came along.
    for (const QString& name : {named, QFileInfo(QString(named).replace('\\', '/')).fileName()}) {
        for (const QDir& folder : {targetOf(yamlPath).dir(), QFileInfo(yamlPath).dir()}) {
            if (QFileInfo(folder, name).isFile()) {
                return folder.filePath(name);
            }
        }
    }
    return targetOf(yamlPath).dir().filePath(named);
}

QFileInfoList yamlFilesIn(const QDir& folder) {
    return folder.entryInfoList({"*.yaml", "*.yml"}, QDir::Files | QDir::Hidden);
}

/// The checksum in its comment tells an image that is still as Wayfront wrote it.
std::string signedPgm(std::string_view body) {
    return std::format("P5\n# Wayfront {:08x}\n", checksumOf(body)).append(body);
}

bool isOurImage(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || QFileInfo(path).isSymLink() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const std::string header = file.read(std::ssize(signedPgm({}))).toStdString();
    return header.contains("Wayfront") && signedPgm(file.readAll().toStdString()).starts_with(header);
}

/// With `orMentions`, a file that is not a whole description counts if the name is anywhere in it.
bool names(const QString& yamlPath, const QString& imagePath, bool orMentions) {
    std::string text;
    try {
        text = readText(yamlPath, kMaxYamlMebibytes);
        return isSameFile(imagePathOf(yamlPath, readRosDescription(text)), imagePath);
    } catch (const InputError&) {
        return orMentions && text.contains(QFileInfo(imagePath).fileName().toStdString());
    }
}

QString imageNameFor(const QString& yamlPath) {
    const QFileInfo yaml = targetOf(yamlPath);
    QFileInfoList others = yamlFilesIn(yaml.dir());
    others.removeIf(
        [&](const QFileInfo& other) { return other.canonicalFilePath() == yaml.canonicalFilePath(); });
    for (int number = 1;; ++number) {
        const QString name =
            yaml.completeBaseName() + (number > 1 ? "-" + QString::number(number) : "") + ".pgm";
        const QFileInfo image(yaml.dir(), name);
        const auto namesIt = [&](const QFileInfo& each) {
            return names(each.filePath(), image.filePath(), true);
        };
        if ((!image.exists() && !image.isSymLink()) ||
            (namesIt(yaml) && isOurImage(image.filePath()) && std::ranges::none_of(others, namesIt))) {
            return name;
        }
    }
}

RosDescription descriptionFor(const Map& map) {
    constexpr double kUsualResolution = 0.05;
    RosDescription description{{}, map.frame.value_or(WorldFrame{kUsualResolution, {}})};
    description.mode = map.grid.hasTerrain() ? RosMode::Raw : RosMode::Trinary;
    return description;
}

/// Whether nav2 would read the same from an export of the map, for each grey that is in use.
bool survivesExport(const Map& map, const RosDescription& read, const std::array<bool, 256>& used) {
    const RosDescription written = descriptionFor(map);
    const auto greys = written.greys();
    return std::ranges::all_of(std::views::iota(0, 256), [&](int grey) {
        return !used[grey] || read.occupancyOf(grey) == written.occupancyOf(greys[read.tileOf(grey)]);
    });
}

} // namespace

Loaded readRosMap(const QString& yamlPath) {
    const RosDescription description = readRosDescription(readText(yamlPath, kMaxYamlMebibytes));
    const QString imagePath = imagePathOf(yamlPath, description);
    const QImage image =
        aboutFile(imagePath, [&] { return readImage(imagePath, kMaxSide, Turning::AsStored); });

    std::array<Tile, 256> tileByGrey{};
    for (int grey = 0; grey < std::ssize(tileByGrey); ++grey) {
        tileByGrey[grey] = description.tileOf(grey);
    }
    std::array<bool, 256> used{};
    Loaded loaded{.project = Project(), .files = {imagePath}};
    Map& map = loaded.project.map = {
        .grid = Grid({image.width(), image.height()}), .rules = {Moves::Eight}, .frame = description.frame};
    const auto readPixels = [&] {
        if (image.format() == QImage::Format_Grayscale8) {
            for (int y = 0; y < image.height(); ++y) {
                const std::span greys(image.constScanLine(y), image.width());
                lookUp(greys, tileByGrey, map.grid.editRow(y).data());
                std::ranges::for_each(greys, [&used](std::uint8_t grey) { used[grey] = true; });
            }
            return;
        }
        forEachPixelRow(image, [&](int y, std::span<const QRgb> pixels) {
            std::ranges::transform(pixels, map.grid.editRow(y).begin(), [&](QRgb pixel) {
                const int grey = rosGreyOf(qRed(pixel), qGreen(pixel), qBlue(pixel));
                used[grey] = true;
                return qAlpha(pixel) == 255 ? tileByGrey[grey] : kUnknown;
            });
        });
    };
    // The likely case is tried first, so that it takes one pass.
    const Tile byThresholds = tileByGrey[kRosUnknown];
    const bool mayBeSaved = description.mode == RosMode::Trinary && !description.negate;
    tileByGrey[kRosUnknown] = mayBeSaved ? kUnknown : byThresholds;
    readPixels();
    if (used[kRosUnknown] && tileByGrey[kRosUnknown] != byThresholds) {
        if (std::ranges::count(used, true) >
            1 + static_cast<int>(used[kRosOccupied]) + static_cast<int>(used[kRosFree])) {
            tileByGrey[kRosUnknown] = byThresholds;
            readPixels();
        } else {
            loaded.remark =
                (byThresholds == kFloor
                     ? Text::tr(
                           "%1 cells of grey 205 are unknown, as the saver meant, although free_thresh makes "
                           "them free; crossing unknown cells (--cross-unknown, or under Robot) gives nav2's "
                           "reading")
                     : Text::tr("%1 cells of grey 205 are unknown, as the saver meant, although "
                                "occupied_thresh makes them walls"))
                    .arg(map.grid.cellsOf(kUnknown));
        }
    }
    if (description.mode != RosMode::Trinary && !survivesExport(map, description, used)) {
        loaded.unkept = {Text::tr("the exact occupancy values, which are rounded to costs from 1 to 9"),
                         &formatToRead(".yaml")};
    }
    return loaded;
}

QString rosDescriptionOf(const QString& imagePath) {
    const QFileInfo image(imagePath);
    QFileInfoList files = yamlFilesIn(image.dir());
    std::ranges::stable_partition(
        files, [&](const QFileInfo& file) { return file.completeBaseName() == image.completeBaseName(); });
    const auto found = std::ranges::find_if(
        files, [&](const QFileInfo& file) { return names(file.filePath(), imagePath, false); });
    return found != files.end() ? found->filePath() : QString();
}

std::vector<NewFile> rosFilesOf(const QString& yamlPath, const Project& project) {
    const Grid& grid = project.map.grid;
    const QString imageName = imageNameFor(yamlPath);
    RosDescription description = descriptionFor(project.map);
    description.image = imageName.toStdString();
    const auto greys = description.greys();
    std::string body = std::format("{} {}\n255\n", grid.width(), grid.height());
    body.resize(body.size() + grid.size().area());
    auto pixel = body.end() - grid.size().area();
    for (int y = 0; y < grid.height(); ++y) {
        pixel = std::ranges::transform(grid.row(y), pixel, [&greys](Tile tile) {
                    return static_cast<char>(greys[tile]);
                }).out;
    }
    std::vector<NewFile> files;
    files.emplace_back(targetOf(yamlPath).dir().filePath(imageName), signedPgm(body));
    files.emplace_back(yamlPath, writeRosDescription(description));
    return files;
}

} // namespace wayfront
