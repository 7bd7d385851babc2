#include "ui/io/tiled.h"

#include "core/base/numbers.h"
#include "core/formats/lines.h"
#include "ui/io/translation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>

#include <zlib.h>

#include <ranges>

namespace wayfront {
namespace {

struct TileLayer {
    QString name;
    Size size;
    QString encoding{}; ///< "csv" or "base64".
    QString compression{};
    QByteArray data{};
};

void requireSupported(const QString& orientation, bool isInfinite) {
    if (isInfinite) {
        throw InputError(Text::tr("it is an infinite map; untick Infinite in Tiled's map properties"));
    }
    if (orientation == "hexagonal" || orientation == "staggered") {
        throw InputError(
            Text::tr("its tiles are %1, and do not form a square grid").arg(verbatim(orientation)));
    }
}

std::vector<TileLayer> layersInXml(std::string_view text) {
    // As a QString, since the text is UTF-8 by now whatever its declaration says.
    QXmlStreamReader xml(QString::fromUtf8(trimmed(text, " \t\r\n")));
    std::vector<TileLayer> layers;
    bool isInData = false;
    while (!xml.atEnd()) {
        xml.readNext();
        const auto attribute = [&xml](const char* name) { return xml.attributes().value(name).toString(); };
        if (xml.isCharacters() && isInData) {
            layers.back().data += xml.text().toLatin1();
        } else if (xml.isEndElement() && xml.name() == u"data") {
            isInData = false;
        } else if (!xml.isStartElement()) {
            continue;
        } else if (xml.name() == u"map") {
            requireSupported(attribute("orientation"), attribute("infinite") == "1");
        } else if (xml.name() == u"tileset") {
            xml.skipCurrentElement();
        } else if (xml.name() == u"layer") {
            layers.push_back(
                {attribute("name"), checkedSize(attribute("width").toInt(), attribute("height").toInt())});
        } else if (xml.name() == u"data" && !layers.empty()) {
            isInData = true;
            layers.back().encoding = attribute("encoding");
            layers.back().compression = attribute("compression");
        } else if (xml.name() == u"tile" && isInData) {
            layers.back().data += QByteArray::number(attribute("gid").toUInt()) + ',';
        }
    }
    if (xml.hasError()) {
        throw Line{{}, static_cast<int>(xml.lineNumber())}.fault(verbatim(xml.errorString()));
    }
    return layers;
}

void addLayersIn(const QJsonObject& group, std::vector<TileLayer>& layers) {
    for (const auto& value : group["layers"].toArray()) {
        const QJsonObject layer = value.toObject();
        if (layer.contains("data")) {
            const QJsonValue data = layer["data"];
            layers.push_back(
                {layer["name"].toString(), checkedSize(layer["width"].toInt(), layer["height"].toInt()),
                 data.isString() ? "base64" : "csv", layer["compression"].toString(),
                 data.isString() ? data.toString().toLatin1()
                                 : QJsonDocument(data.toArray()).toJson(QJsonDocument::Compact)});
        }
        addLayersIn(layer, layers);
    }
}

std::vector<TileLayer> layersInJson(std::string_view text) {
    QJsonParseError error;
    const QJsonObject map =
        QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw InputError(
            Text::tr("%1: %2").arg(Text::tr("this is not valid JSON")).arg(verbatim(error.errorString())));
    }
    requireSupported(map["orientation"].toString(), map["infinite"].toBool());
    std::vector<TileLayer> layers;
    addLayersIn(map, layers);
    return layers;
}

/// Up to one byte more than `size`, so that too much shows as well as too little.
QByteArray inflated(QByteArray packed, qsizetype size) {
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    QByteArray bytes(size + 1, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = packed.size();
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = bytes.size();
    const bool isWhole =
        inflateInit2(&stream, kZlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(isWhole ? static_cast<qsizetype>(stream.total_out) : 0);
    inflateEnd(&stream);
    return bytes;
}

std::vector<std::uint32_t> tilesOf(const TileLayer& layer) {
    std::vector<std::uint32_t> tiles;
    if (layer.encoding != "base64") {
        for (const auto part :
             std::string_view(layer.data.constData(), layer.data.size()) | std::views::split(',')) {
            const std::string_view word = trimmed(std::string_view(part), " \t\r\n[]");
            if (const std::optional<std::uint32_t> tile = parseNumber<std::uint32_t>(word)) {
                tiles.push_back(*tile);
            } else if (!word.empty()) {
                throw InputError(wayfront::Text::tr("\"%1\" is not a cell").arg(excerpt(word)));
            }
        }
        return tiles;
    }
    if (!QStringList{"", "zlib", "gzip"}.contains(layer.compression)) {
        throw InputError(wayfront::Text::tr("its layers are compressed with %1; choose CSV or zlib as the "
                                            "Tile Layer Format in Tiled's map properties")
                             .arg(excerpt(layer.compression.toStdString())));
    }
    const QByteArray decoded = QByteArray::fromBase64(layer.data);
    const QByteArray bytes = layer.compression.isEmpty() ? decoded : inflated(decoded, 4 * layer.size.area());
    tiles.resize(bytes.size() / 4);
    qFromLittleEndian<quint32>(bytes.constData(), std::ssize(tiles), tiles.data());
    return tiles;
}

SymbolGrid gridOf(const TileLayer& layer) {
    constexpr std::uint32_t kWithoutFlips = 0x0FFFFFFF;
    const std::vector<std::uint32_t> tiles = tilesOf(layer);
    if (std::ssize(tiles) != layer.size.area()) {
        throw InputError(Text::tr("the layer \"%1\" is damaged: it should have %2 tiles, and has %3")
                             .arg(excerpt(layer.name.toStdString()))
                             .arg(layer.size.area())
                             .arg(tiles.size()));
    }
    SymbolGrid grid{layer.size, {}, {{"0", 0, {}, Meaning::Floor}}};
    grid.cells.reserve(tiles.size());
    QHash<std::uint32_t, std::uint8_t> symbols{{0, 0}};
    for (const std::uint32_t flipped : tiles) {
        const std::uint32_t tile = flipped & kWithoutFlips;
        auto symbol = symbols.constFind(tile);
        if (symbol == symbols.constEnd()) {
            if (const std::size_t count = grid.symbols.size(); count < SymbolGrid::kMaxSymbols) {
                grid.symbols.push_back({count + 1 < SymbolGrid::kMaxSymbols ? std::to_string(tile) : "other",
                                        0,
                                        {},
                                        Meaning::Wall});
            }
            symbol = symbols.insert(tile, static_cast<std::uint8_t>(grid.symbols.size() - 1));
        }
        grid.cells.push_back(*symbol);
    }
    grid.countSymbols();
    if (grid.symbols.front().count == 0) {
        grid.doubt = Text::tr("every cell of the layer has a tile, so nothing tells which are walls");
        std::ranges::max_element(grid.symbols, {}, &CellSymbol::count)->meaning = Meaning::Floor;
    }
    return grid;
}

/// 2 for a layer that is there only to block, 1 for one of walls, and otherwise 0.
int likenessToWalls(const TileLayer& layer) {
    const auto isNamed = [&layer](const char* pattern) {
        return layer.name.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    if (isNamed("^(no|non|un)[ _-]?(coll|block|solid|wall)")) {
        return 0;
    }
    return isNamed("colli[sd]")
               ? 2
               : static_cast<int>(isNamed("wall(?!paper)|block|obstac|solid|barrier|impass"));
}

} // namespace

bool isTiledMap(std::string_view text) {
    const std::string_view start = trimmed(text, " \t\r\n");
    return start.starts_with('<') ? start.contains("<map")
                                  : start.starts_with('{') && start.contains("\"tilelayer\"");
}

GridChoices findTiledLayers(std::string_view text) {
    std::vector<TileLayer> layers =
        trimmed(text, " \t\r\n").starts_with('<') ? layersInXml(text) : layersInJson(text);
    if (layers.empty()) {
        throw InputError(Text::tr("it has no tile layer"));
    }
    std::ranges::reverse(layers); // Walls are drawn above the ground.
    std::ranges::stable_sort(layers, std::greater{}, likenessToWalls);
    GridChoices choices;
    if (likenessToWalls(layers[0]) == 0 ||
        (layers.size() > 1 && likenessToWalls(layers[1]) == likenessToWalls(layers[0]))) {
        choices.doubt = Text::tr("no one layer is named for walls or collisions");
    }
    for (const TileLayer& layer : layers) {
        choices.options.push_back({layer.name.toStdString(), [layer] { return gridOf(layer); }});
    }
    return choices;
}

} // namespace wayfront
