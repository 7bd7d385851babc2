#include "ui/io/ros_map.h"

#include "core/formats/ros.h"
#include "ui/io/files.h"
#include "ui/io/image_map.h"

#include <QDir>
#include <QFileInfo>

namespace wayfront {
namespace {

/// The image that an earlier export to this YAML file made may be replaced; any other may not.
QString freeImageName(const QFileInfo& yaml) {
    std::string owned;
    try {
        owned = readRosDescription(readText(yaml.filePath())).image;
    } catch (const InputError&) {
        owned.clear(); // There is no earlier map here.
    }
    QString name = yaml.completeBaseName() + ".pgm";
    for (int number = 2; name.toStdString() != owned && yaml.dir().exists(name); ++number) {
        name = yaml.completeBaseName() + "-" + QString::number(number) + ".pgm";
    }
    return name;
}

} // namespace

Map readRosMap(const QString& yamlPath) {
    const RosDescription description = readRosDescription(readText(yamlPath));
    const QString imagePath = QFileInfo(yamlPath).dir().filePath(QString::fromStdString(description.image));
    const QImage image = aboutFile(imagePath, [&] { return readImage(imagePath); });

    std::array<Tile, (3 * 255) + 1> tileBySum{};
    for (std::size_t sum = 0; sum < tileBySum.size(); ++sum) {
        tileBySum[sum] = description.tileOf(static_cast<double>(sum) / 3);
    }
    Map map{.grid = Grid({image.width(), image.height()}), .frame = description.frame};
    forEachPixelRow(image, [&](int y, std::span<const QRgb> pixels) {
        std::ranges::transform(pixels, map.grid.editRow(y).begin(), [&](QRgb pixel) {
            return qAlpha(pixel) == 255 ? tileBySum[qRed(pixel) + qGreen(pixel) + qBlue(pixel)] : kUnknown;
        });
    });
    return map;
}

void writeRosMap(const QString& yamlPath, const Map& map) {
    constexpr double kUsualResolution = 0.05;
    const QFileInfo yaml(yamlPath);
    const QString imageName = freeImageName(yaml);
    RosDescription description{imageName.toStdString(), map.frame.value_or(WorldFrame{kUsualResolution, {}})};
    description.mode = map.grid.hasTerrain() ? RosMode::Raw : RosMode::Trinary;
    // The image is written inside, so that a failure with either file keeps the old YAML file.
    writeFile(yamlPath, [&](QIODevice& file) {
        if (file.write(writeRosDescription(description).c_str()) >= 0 &&
            qobject_cast<QFileDevice*>(&file)->flush()) {
            writeImage(yaml.dir().filePath(imageName), imageOf(map.grid, description.greys()), "pgm");
        }
    });
}

} // namespace wayfront
