#pragma once

#include "ui/document/shown_ground.h"
#include "ui/playback/player.h"
#include "ui/render/stage.h"

namespace wayfront {

/// All that the panes show, for those who only look.
class Stages : public QObject {
    Q_OBJECT

public:
    Stages(const Document& document, const ShownGround& shown, const Player& player, const Theme& theme)
        : document_(&document), shown_(&shown), player_(&player), theme_(&theme) {
        connect(&player, &Player::filmsChanged, this, &Stages::contentChanged);
        connect(&player, &Player::changed, this, &Stages::changed);
        connect(&shown, &ShownGround::changed, this, &Stages::contentChanged);
        connect(&shown, &ShownGround::changed, this, &Stages::changed);
    }

    /// Valid until anything changes.
    [[nodiscard]] Stage of(std::size_t pane) const {
        return {document_->project(), shown_->ground(), *films()[std::min(pane, films().size() - 1)],
                *theme_};
    }
    [[nodiscard]] const Films& films() const { return player_->films(); }
    [[nodiscard]] const Map& map() const { return document_->map(); }
    [[nodiscard]] const Theme& theme() const { return *theme_; }

Q_SIGNALS:
    /// There are other films, or other ground.
    void contentChanged();
    /// Anything may look different.
    void changed();

private:
    const Document* document_;
    const ShownGround* shown_;
    const Player* player_;
    const Theme* theme_;
};

} // namespace wayfront
