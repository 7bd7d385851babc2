#include "ui/document/recovery.h"

#include "ui/io/map_formats.h"
#include "ui/io/translation.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace wayfront {

Recovery::Recovery(Activity& activity, const Document& document)
    : document_(&document),
      folder_(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"),
      path_(folder_ + "/" + QUuid::createUuid().toString(QUuid::Id128) + ".wayfront"),
      lock_(path_ + ".lock"),
      job_(std::make_unique<Job>(activity)) {
    QDir().mkpath(folder_);
    lock_.tryLock(0);
    delay_.setSingleShot(true);
    delay_.setInterval(1000);
    connect(&delay_, &QTimer::timeout, this, &Recovery::update);
    connect(&document, &Document::stateChanged, this, [this] {
        if (!delay_.isActive()) {
            delay_.start();
        }
    });
}

Recovery::~Recovery() {
    job_.reset();
    QFile::remove(path_);
}

void Recovery::update() {
    if (job_->isBusy()) {
        delay_.start();
        return;
    }
    job_->start(
        {},
        [path = path_, project = document_->ownProject(),
         isModified = document_->isModified()](Progress& /*progress*/) {
            try {
                if (isModified) {
                    saveFile(path, project);
                } else {
                    QFile::remove(path);
                }
            } catch (const InputError& error) {
                return translated(error.text());
            }
            return QString();
        },
        [this](const QString& cause) {
            if (!std::exchange(hasWarned_, !cause.isEmpty()) && hasWarned_) {
                Q_EMIT failed(tr("Unsaved work would not survive a crash.") + "\n" + cause);
            }
        });
}

std::vector<Recovery::Orphan> Recovery::orphans() const {
    std::vector<Orphan> found;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.wayfront"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_shared<QLockFile>(file.filePath() + ".lock");
        lock->setStaleLockTime(0); // Only the death of its owner makes a lock stale.
        if (file.filePath() != path_ && lock->tryLock(0)) {
            found.push_back({file.filePath(), std::move(lock)});
        }
    }
    return found;
}

void Recovery::adopt(const Orphan& orphan) {
    QFile::remove(path_);
    QFile::rename(orphan.path, path_);
}

} // namespace wayfront
