#include "ui/window/file_flows.h"

#include "core/grid/edits.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/import_dialog.h"
#include "ui/dialogs/size_dialog.h"
#include "ui/dialogs/waiting.h"
#include "ui/io/files.h"
#include "ui/io/image_map.h"
#include "ui/widgets/controls.h"

#include <QCollator>
#include <QDateTime>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

namespace wayfront {
namespace {

void rememberRecent(const QString& path) {
    constexpr int kMostRecent = 10;
    QStringList recent = FileFlows::recentFiles();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, kMostRecent));
    rememberFolderOf(path);
}

std::vector<FileFilter> filtersToOpen() {
    std::vector<FileFilter> filters{{FileFlows::tr("All maps"), {}}};
    for (const MapFormat& format : mapFormatTable()) {
        filters.front().suffixes << format.suffixes;
        filters.push_back({translated(format.label), format.suffixes});
    }
    filters.push_back({FileFlows::tr("All files"), {}});
    return filters;
}

} // namespace

FileFlows::FileFlows(Activity& activity, Document& document, Director& director, Recovery& recovery,
                     QWidget& window)
    : QObject(&window),
      activity_(&activity),
      document_(&document),
      director_(&director),
      recovery_(&recovery),
      window_(&window) {}

QStringList FileFlows::recentFiles() {
    return QSettings().value("recent").toStringList();
}

bool FileFlows::mayDiscard() {
    if (!document_->isModified()) {
        return true;
    }
    const auto answer =
        ask(window_, tr("Save the changes to this map?"),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileFlows::show(Loaded loaded, Document::Source source) {
    source.unkept = std::move(loaded.unkept);
    source.remark = std::move(loaded.remark);
    document_->replace(std::move(loaded.project), std::move(source), std::move(loaded.scenario));
}

void FileFlows::makeNew() {
    const std::optional<Size> size = askSize(window_, tr("New map"), document_->map().grid.size());
    if (size && mayDiscard()) {
        Loaded blank;
        blank.project.map = {Grid(*size), Point{0, 0}, size->lastCell()};
        show(std::move(blank), {});
    }
}

void FileFlows::askAndOpen(bool withLegend) {
    if (const QStringList paths = askOpenPaths(window_, tr("Open"), filtersToOpen(), false);
        !paths.isEmpty()) {
        open(paths.front(), withLegend);
    }
}

void FileFlows::askAndOpenFloors() {
    QStringList paths = askOpenPaths(window_, tr("Open as floors"), filtersToOpen(), true);
    QCollator byNumber(QLocale::English); // So that floor 10 comes after floor 9.
    byNumber.setNumericMode(true);
    std::ranges::sort(paths, byNumber);
    if (std::optional<Loaded> loaded = !paths.isEmpty() && mayDiscard()
                                           ? read({}, [&paths] { return loadFloors(paths); })
                                           : std::nullopt) {
        show(std::move(*loaded), {});
    }
}

std::optional<Loaded> FileFlows::read(const QString& name, const std::function<Loaded()>& open,
                                      bool withLegend) {
    const auto inBackground = [this](const std::function<void()>& work) {
        return waitFor(window_, *activity_, tr("Opening"), [&](Progress&) { work(); });
    };
    Loaded loaded;
    const bool isRead = inBackground([&] {
        loaded = open();
        if (loaded.draft) {
            aboutFile(name, [&] { loaded.reread({}); });
        }
    });
    const bool asks = isRead && loaded.draft && (withLegend || !loaded.reading.isSure());
    if (!isRead || (asks && ImportDialog(window_, *activity_, loaded).exec() != QDialog::Accepted)) {
        return std::nullopt;
    }
    const bool isDone = inBackground([&] {
        loaded.draft.reset();
        suggestEndpoints(loaded.project.map);
    });
    return isDone ? std::optional(std::move(loaded)) : std::nullopt;
}

void FileFlows::open(const QString& path, bool withLegend) {
    Document::Source source{QFileInfo(path).fileName(), path, &formatToRead(path) == mapFormatTable().data()};
    const auto openIt = [&] {
        source.checksum = source.savesBack ? fileChecksum(path) : std::nullopt;
        return openFile(path, withLegend);
    };
    // Asking comes first, since the answer may be to save to this very file.
    if (std::optional<Loaded> loaded = mayDiscard() ? read(path, openIt, withLegend) : std::nullopt) {
        show(std::move(*loaded), source);
        rememberRecent(path);
    }
}

void FileFlows::openExample(const Example& example) {
    if (std::optional<Loaded> loaded = mayDiscard() ? read(example.path()) : std::nullopt) {
        loaded->project.note = example.whatToNotice.str(translatePattern);
        show(std::move(*loaded), {translated(example.title)});
        Q_EMIT openedExample();
        example.waits ? director_->prepare() : director_->solve();
    }
}

void FileFlows::take(const QMimeData& data) {
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        open(url.toLocalFile());
        return;
    }
    // A spreadsheet offers a picture of its cells as well as their text.
    const QImage image = data.text().isEmpty() ? data.imageData().value<QImage>() : QImage();
    const QString name = image.isNull() ? tr("The pasted text") : tr("The pasted picture");
    const auto openIt = [&, text = data.text()] {
        return image.isNull()
                   ? aboutFile(
                         name,
                         [&] { return openText(QString(text).remove(QChar::ByteOrderMark).toStdString()); })
                   : Loaded{.project = Project(), .draft = Draft(bitmapOf(image))};
    };
    if (const std::optional<Loaded> loaded = read(name, openIt)) {
        document_->replaceMap(tr("Paste"),
                              [map = loaded->project.map](const Map&, Progress&) { return map; });
    }
}

bool FileFlows::save() {
    const Document::Source source = document_->source();
    if (!source.savesBack || !formatToWrite(source.path).fits(document_->ownProject().map) ||
        !lostIn(formatToWrite(source.path), document_->ownProject(), source.unkept).empty()) {
        return saveAs();
    }
    std::optional<std::uint32_t> onDisk;
    if (!waitFor(window_, *activity_, tr("Saving"), [&](Progress&) { onDisk = fileChecksum(source.path); })) {
        return false;
    }
    if (onDisk == source.checksum || !QFileInfo::exists(source.path)) {
        return write(source.path);
    }
    const QString question = tr("%1 has been changed by another program since Wayfront read or wrote "
                                "it.\n\nReplace it anyway? No saves under another name.");
    const auto answer = ask(window_, question.arg(source.name),
                            QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, QMessageBox::No);
    return answer == QMessageBox::Yes ? write(source.path) : answer == QMessageBox::No && saveAs();
}

bool FileFlows::saveAs() {
    std::vector<FileFilter> filters;
    for (const MapFormat& format : mapFormatTable()) {
        if (format.write != nullptr && format.fits(document_->ownProject().map)) {
            filters.push_back({translated(format.label), format.suffixes});
        }
    }
    const QString path = askSavePath(window_, tr("Save as"), document_->baseName(), filters);
    return !path.isEmpty() && write(path);
}

bool FileFlows::write(const QString& path) {
    const Project project = document_->ownProject();
    const Unkept unkept = document_->source().unkept;
    Text lost;
    if (!waitFor(window_, *activity_, tr("Saving"), [&](Progress&) {
            requireFit(formatToWrite(path), project);
            lost = lostIn(formatToWrite(path), project, unkept);
        })) {
        return false;
    }
    const QString warning =
        tr("This format leaves out: %1.\n\nWrite it anyway? The map will not count as saved.");
    if (!lost.empty() && ask(window_, warning.arg(translated(lost)), QMessageBox::Yes | QMessageBox::Cancel,
                             QMessageBox::Yes) != QMessageBox::Yes) {
        return false;
    }
    // A Cancel that comes just too late leaves the file written, and then it is saved.
    std::optional<std::uint32_t> checksum;
    waitFor(window_, *activity_, tr("Saving"),
            [&](Progress& progress) { checksum = saveFile(path, project, progress); });
    if (!checksum) {
        return false;
    }
    rememberRecent(path);
    // A generated map or a slow edit may have arrived in the meantime, or be on its way.
    const bool isSaved = lost.empty() && !document_->isEditing() && project == document_->ownProject();
    if (isSaved) {
        document_->markSaved(path, checksum);
    }
    return isSaved;
}

void FileFlows::offerRecovery() {
    for (const Recovery::Orphan& orphan : recovery_->orphans()) {
        const QString when = QLocale().toString(QFileInfo(orphan.path).lastModified(), QLocale::ShortFormat);
        const auto answer =
            ask(window_, tr("Wayfront ended with unsaved work from %1. Open it?").arg(when),
                QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Open);
        if (answer == QMessageBox::Discard) {
            QFile::remove(orphan.path);
        } else if (std::optional<Loaded> loaded =
                       answer == QMessageBox::Open ? read(orphan.path) : std::nullopt) {
            show(std::move(*loaded), {.name = tr("Recovered map"), .isUnsaved = true});
            recovery_->adopt(orphan);
            return;
        }
    }
}

} // namespace wayfront
