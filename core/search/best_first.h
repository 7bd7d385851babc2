#pragma once

#include "core/search/expander.h"
#include "core/search/queues/binary_heap.h"
#include "core/search/queues/fibonacci_heap.h"
#include "core/search/recording.h"

#include <utility>

namespace wayfront {

/// The one search loop. The policy (see Expander) says what the successors of a cell are and how
/// they rank, the queue (see Entry) orders them, and the observer watches. What is animated and
/// what is timed differ only in the observer.
template <class Policy, class Queue, class Observer>
class BestFirst final : public Planner {
public:
    BestFirst(Policy policy, Queue queue, Observer observer)
        : policy_(std::move(policy)), open_(std::move(queue)), observer_(observer) {
        if constexpr (requires { open_.consult(policy_.labels()); }) {
            open_.consult(policy_.labels());
        }
    }

    void begin(Point start, Point goal) override {
        open_.clear();
        outcome_ = {};
        policy_.begin(start, goal, [this](const Successor& successor) { open(successor); });
    }

    // Flattening inlines the policy and the queue whatever the compiler's size limits say. With a sanitizer's
    // checks, that would take many minutes to compile.
#ifndef __SANITIZE_ADDRESS__
    [[gnu::flatten]]
#endif
    const SearchOutcome& advance(int limit) override {
        if (outcome_.status != SearchStatus::Running) {
            return outcome_;
        }
        for (const int last = outcome_.expanded + std::min(limit, kMostExpanded - outcome_.expanded);
             outcome_.expanded < last;) {
            Entry entry{};
            if (!open_.pop(entry) || policy_.isDecided(entry)) {
                return finish();
            }
            const Label label = policy_.labelOf(entry.cell);
            if (label.isClosed() || policy_.isStale(entry)) {
                continue;
            }
            policy_.labelOf(entry.cell) = label.closed();
            ++outcome_.expanded;

            observer_.expanded(entry.cell, label.front());
            if (policy_.isGoal(entry.cell)) {
                return finish();
            }
            policy_.expand(entry, label, [this](const Successor& successor) { open(successor); });
        }
        return outcome_;
    }

    [[nodiscard]] std::vector<Point> path() const override { return policy_.path(); }

private:
    static constexpr int kMostExpanded = std::numeric_limits<int>::max();

    void open(const Successor& successor) {
        const Labels& labels = policy_.labels();
        const Label before = std::exchange(policy_.labelOf(successor.cell), successor.label);
        const Front front = successor.label.front();
        const bool reached = labels.isReached(before);
        open_.push({successor.key, successor.cell, successor.tag});
        observer_.opened(
            {labels.g(successor.label), successor.key, successor.cell, successor.parent, outcome_.expanded,
             static_cast<CellState>(stateOf(before.front(), before.isClosed()) * static_cast<int>(reached)),
             front});
    }

    [[gnu::noinline]] const SearchOutcome& finish() {
        const Cost cost = policy_.cost();
        outcome_.status = cost == kInfiniteCost ? SearchStatus::NoPath : SearchStatus::Found;
        outcome_.cost = outcome_.found() ? policy_.lengthOf(cost) : 0;
        return outcome_;
    }

    Policy policy_;
    Queue open_;
    Observer observer_;
    SearchOutcome outcome_;
};

/// A planner on this very queue.
template <class Policy, class Queue>
std::unique_ptr<Planner> assembleOn(const PlannerSetup& setup, Policy policy, Queue queue) {
    if (setup.recording != nullptr) {
        return std::make_unique<BestFirst<Policy, Queue, Recorder>>(std::move(policy), std::move(queue),
                                                                    Recorder(*setup.recording));
    }
    return std::make_unique<BestFirst<Policy, Queue, NoRecorder>>(std::move(policy), std::move(queue),
                                                                  NoRecorder());
}

/// A planner on the queue that the options ask for, wrapped in Adaptor; Auto means `fastest`.
template <template <class> class Adaptor = std::type_identity_t, class Policy, class Fastest>
std::unique_ptr<Planner> assemble(const PlannerSetup& setup, Policy policy, Fastest fastest) {
    switch (setup.options.queue) {
    case QueueKind::Binary:
        return assembleOn(setup, std::move(policy), Adaptor<BinaryHeap>());
    case QueueKind::Fibonacci:
        return assembleOn(setup, std::move(policy), Adaptor<FibonacciHeap>());
    case QueueKind::Auto:
        break;
    }
    return assembleOn(setup, std::move(policy), std::move(fastest));
}

} // namespace wayfront
