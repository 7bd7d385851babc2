#include "ui/playback/player.h"

#include <QDeadlineTimer>

namespace wayfront {

Player::Player(Activity& activity) : activity_(&activity) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Player::onTimer);
    sinceLastFrame_.start();
}

int Player::length() const {
    return std::ranges::max(films_, {}, &Film::length)->length();
}

int Player::firstStep() const {
    return std::ranges::max(films_, {}, &Film::firstStep)->firstStep();
}

int Player::step() const {
    return std::ranges::max(films_, {}, &Film::step)->step();
}

void Player::show(Films films, bool growing) {
    activity_->discard(films_);
    films_ = std::move(films);
    slice_ = kLeastSlice;
    growing_ = growing;
    target_ = step();
    revealed_ = 1;
    playing_ = playing_ && !isAtEnd();
    Q_EMIT filmsChanged();
    catchUp();
}

void Player::filmsGrew(bool stillGrowing) {
    growing_ = stillGrowing;
    catchUp();
}

void Player::play() {
    if (isAtEnd()) {
        target_ = 0;
    }
    playing_ = true;
    partialStep_ = 0;
    sinceLastFrame_.restart();
    catchUp();
}

void Player::pause() {
    seek(target());
}

void Player::seek(int step) {
    playing_ = false;
    target_ = std::max(0, step);
    reveal(1);
    catchUp();
}

void Player::chooseSpeed(double speed) {
    chosenSpeed_ = speed;
    Q_EMIT changed();
}

void Player::suggestSpeed(double speed) {
    suggestedSpeed_ = speed;
    Q_EMIT changed();
}

void Player::reveal(double share) {
    revealed_ = share;
    for (const auto& film : films_) {
        // A pane that finished earlier keeps its path.
        film->reveal(film->length() == length() ? share : 1);
    }
}

void Player::onTimer() {
    constexpr double kLongestFrame = 0.25;
    const double seconds = std::min(kLongestFrame, static_cast<double>(sinceLastFrame_.restart()) / 1000);
    const bool awaitsFilms = growing_ && target_ > length() && step() == length();
    if (playing_) {
        runClock(seconds);
    }
    if (awaitsFilms && playing_) { // There is nothing new to paint.
        Q_EMIT wanted(target_);
    } else {
        // Half of a frame, so that slow painting does not hold up a long jump.
        catchUp(std::clamp(qRound(seconds * 1000 / 2), kUsualCatchUp, 3 * kUsualCatchUp));
    }
}

void Player::runClock(double seconds) {

    if (isAtEnd()) {
        reveal(speed() < kInstant
                   ? std::min(1.0, revealed_ +
                                       (seconds /
                                        std::ranges::max(films_, {}, &Film::revealSeconds)->revealSeconds()))
                   : 1);
        playing_ = revealed_ < 1;
        return;
    }
    if (!stops_) {
        return;
    }
    // Time spent waiting for growing films is not made up afterwards.
    const int from = target();
    double whole = 0;
    partialStep_ = std::modf(partialStep_ + (speed() * seconds), &whole);
    target_ = std::max(target_, from + static_cast<int>(std::min<double>(whole, kEnd - from)));
    if (const auto stop = std::ranges::upper_bound(*stops_, from);
        stop != stops_->end() && *stop <= target_) {
        target_ = *stop;
        playing_ = false;
    } else if (isAtEnd() && speed() < kInstant) {
        reveal(0);
    }
}

bool Player::isBehind() const {
    return !std::ranges::all_of(films_, [this](const auto& film) { return film->hasReached(target_); });
}

void Player::moveOneSlice() {
    constexpr int kMostSlice = 32768;
    QElapsedTimer spent;
    spent.start();
    for (const auto& film : films_) {
        film->approach(target(), slice_);
    }
    if (spent.elapsed() >= 16) {
        slice_ = std::max(kLeastSlice, slice_ / 2);
    } else if (isBehind() && spent.elapsed() < 7) {
        slice_ = std::min(kMostSlice, slice_ * 2);
    }
}

void Player::catchUp(int milliseconds) {
    target_ = std::max(target_, firstStep());
    if (!growing_) {
        target_ = target();
    }
    for (const QDeadlineTimer deadline(milliseconds, Qt::PreciseTimer);
         isBehind() && !deadline.hasExpired();) {
        moveOneSlice();
    }
    if (!playing_ && !isBehind()) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        timer_.start();
    }
    for (const auto& film : films_) {
        film->glide(playing_ ? partialStep_ : 0);
    }
    Q_EMIT changed();
    if (target_ > length()) {
        Q_EMIT wanted(target_);
    }
}

} // namespace wayfront
