#pragma once

#include "ui/document/job.h"
#include "ui/render/film.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <limits>

namespace wayfront {

/// The films of all panes, and their one clock. A long jump is made a slice at a time, so input is
/// never kept waiting.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr int kEnd = std::numeric_limits<int>::max();
    static constexpr double kInstant = 1e12;

    explicit Player(Activity& activity);

    /// Never empty.
    [[nodiscard]] const Films& films() const { return films_; }
    [[nodiscard]] int length() const;
    [[nodiscard]] int firstStep() const;
    /// Where the films are.
    [[nodiscard]] int step() const;
    /// Where they are heading.
    [[nodiscard]] int target() const { return std::min(target_, length()); }
    [[nodiscard]] bool isPlaying() const { return playing_; }
    [[nodiscard]] bool isAtEnd() const { return !growing_ && target_ >= length(); }
    /// Whether nothing will move until it is told to.
    [[nodiscard]] bool isAtRest() const { return !timer_.isActive(); }
    /// In steps a second.
    [[nodiscard]] double speed() const { return chosenSpeed_.value_or(suggestedSpeed_); }

    /// Takes the clock from the films. While they are `growing`, it waits at their end for more.
    void show(Films films, bool growing = false);
    /// The films have been cut short at the step that they show.
    void restartClock() { target_ = step(); }
    /// The films have been extended, or look different.
    void filmsGrew(bool stillGrowing);

    /// From the beginning if it is at the end.
    void play();
    void pause();
    /// Pauses there.
    void seek(int step);

    /// The user's choice, which outranks any suggestion.
    void chooseSpeed(double speed);
    void suggestSpeed(double speed);
    /// Steps, in order, at which playing pauses. While they are not known, the clock waits.
    void setStops(std::optional<std::vector<int>> stops) { stops_ = std::move(stops); }

Q_SIGNALS:
    void filmsChanged();
    /// Anything about the clock or the films' looks has changed.
    void changed();
    /// Growing films are wanted up to this step.
    void wanted(int step);

private:
    static constexpr int kLeastSlice = 256;
    static constexpr int kUsualCatchUp = 8;

    void onTimer();
    void runClock(double seconds);
    void catchUp(int milliseconds = kUsualCatchUp);
    [[nodiscard]] bool isBehind() const;
    void moveOneSlice();
    void reveal(double share);

    Activity* activity_;
    Films films_{std::make_shared<Film>()};
    std::optional<std::vector<int>> stops_{std::in_place};
    QTimer timer_;
    QElapsedTimer sinceLastFrame_;
    std::optional<double> chosenSpeed_;
    double suggestedSpeed_ = 30;
    double partialStep_ = 0;
    double revealed_ = 1;
    int target_ = 0;
    int slice_ = kLeastSlice; ///< How many steps the films make in a few milliseconds.
    bool playing_ = false;
    bool growing_ = false;
};

} // namespace wayfront
