#pragma once

#include "ui/document/document.h"

#include <QLockFile>

namespace wayfront {

/// Keeps a copy of unsaved work on disk until it is saved or the program ends in order. Each
/// running program holds a lock on its own copy, so an unlocked one is left from a crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// A copy that nobody else will offer while this lives.
    struct Orphan {
        QString path;
        std::shared_ptr<QLockFile> lock;
    };

    Recovery(Activity& activity, const Document& document);
    ~Recovery() override;

    /// Newest first.
    [[nodiscard]] std::vector<Orphan> orphans() const;

    /// Makes a restored copy this program's own, so that there is no moment without one.
    void adopt(const Orphan& orphan);

Q_SIGNALS:
    /// The copy cannot be written, though it could the time before.
    void failed(const QString& cause);

private:
    void update();

    const Document* document_;
    QString folder_;
    QString path_;
    QLockFile lock_;
    QTimer delay_;
    bool hasWarned_ = false;
    std::unique_ptr<Job> job_;
};

} // namespace wayfront
