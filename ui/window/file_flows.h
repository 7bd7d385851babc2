#pragma once

#include "ui/document/recovery.h"
#include "ui/io/map_formats.h"
#include "ui/playback/director.h"
#include "ui/window/examples.h"

class QMimeData;

namespace wayfront {

/// The dialogues that open and save a document. None loses unsaved work without asking, and a
/// failure leaves the open map as it was.
class FileFlows : public QObject {
    Q_OBJECT

public:
    FileFlows(Activity& activity, Document& document, Director& director, Recovery& recovery,
              QWidget& window);

    void makeNew();
    /// With `withLegend`, it asks what the symbols mean even if it is sure.
    void askAndOpen(bool withLegend = false);
    void open(const QString& path, bool withLegend = false);
    void askAndOpenFloors();
    void openExample(const Example& example);
    /// A file, a picture, or text that holds a map, from the clipboard or a drop.
    void take(const QMimeData& data);

    /// Each returns whether the document now counts as saved.
    bool save();
    bool saveAs();

    /// Whether the document may be dropped: it is saved, or the user gives it up.
    bool mayDiscard();

    /// Offers what a crash left behind.
    void offerRecovery();

    /// Newest first.
    static QStringList recentFiles();

Q_SIGNALS:
    void openedExample();

private:
    std::optional<Loaded> read(const QString& path) {
        return read(path, [path] { return openFile(path); });
    }
    /// Runs `open` on another thread, and asks if its draft is unclear. `name` is for faults.
    std::optional<Loaded> read(const QString& name, const std::function<Loaded()>& open,
                               bool withLegend = false);
    bool write(const QString& path);
    void show(Loaded loaded, Document::Source source);

    Activity* activity_;
    Document* document_;
    Director* director_;
    Recovery* recovery_;
    QWidget* window_;
};

} // namespace wayfront
