#include "core/base/random.h"
#include "core/search/heuristic.h"
#include "core/search/solver.h"
#include "tests/bench/suites.h"
#include "ui/io/map_formats.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

namespace wayfront::bench {
namespace {

/// The same map in Boost.Graph's fastest graph type, searched as its documentation shows.
class BoostSolver {
public:
    explicit BoostSolver(const SearchSpace& space)
        : layout_(space.layout()), costs_(layout_.cellCount()), ranks_(costs_), colours_(costs_.size()) {
        std::vector<std::pair<Cell, Cell>> edges;
        std::vector<Cost> weights;
        for (Cell cell = 0; cell < costs_.size(); ++cell) {
            forEachDirection(space.steps()[cell], [&](Direction direction) {
                edges.emplace_back(cell, layout_.step(cell, direction));
                weights.push_back(space.stepCost(cell, direction));
            });
        }
        graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), weights.begin(), costs_.size());
    }

    /// 0 if there is no path.
    double cost(const Query& query) {
        const Cell goal = layout_.cell(query.goal);
        const Heuristic octile(HeuristicKind::Octile, Moves::Eight);
        const auto byCell = [this](auto& values) {
            return boost::make_iterator_property_map(values.begin(), get(boost::vertex_index, graph_));
        };
        const auto weights = boost::weight_map(get(boost::edge_bundle, graph_));
        const auto distances = weights.distance_map(byCell(costs_));
        const auto maps = distances.color_map(byCell(colours_));
        try {
            if (query.options.algorithm == Algorithm::Dijkstra) {
                boost::dijkstra_shortest_paths(graph_, layout_.cell(query.start),
                                               maps.visitor(StopAt<boost::default_dijkstra_visitor>(goal)));
            } else {
                boost::astar_search(
                    graph_, layout_.cell(query.start),
                    [&](Cell cell) { return octile((query.goal - layout_.flatPoint(cell)).onLevel(0)); },
                    maps.rank_map(byCell(ranks_)).visitor(StopAt<boost::default_astar_visitor>(goal)));
            }
        } catch (const Arrived&) {
            return toLength(costs_[goal]);
        }
        return 0;
    }

private:
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Cost,
                                                     boost::no_property, Cell, Cell>;

    struct Arrived : std::exception {};

    template <class Visitor>
    struct StopAt : Visitor {
        explicit StopAt(Cell cell) : goal(cell) {}

        void examine_vertex(Cell cell, const Graph& /*graph*/) const {
            if (cell == goal) {
                throw Arrived();
            }
        }

        Cell goal;
    };

    Layout layout_;
    Graph graph_;
    std::vector<Cost> costs_;
    std::vector<Cost> ranks_;
    std::vector<boost::default_color_type> colours_;
};

constexpr std::size_t kQueries = 60;

Loaded generatedProblems(const char* kind) {
    Loaded problems{{sampleMap(kind, 512)}, Scenario()};
    const Grid& grid = problems.project.map.grid;
    Random random(1);
    while (problems.scenario->queries.size() < kQueries) {
        const Point start{random.below(grid.width()), random.below(grid.height())};
        const Point goal{random.below(grid.width()), random.below(grid.height())};
        if (isFree(grid.at(start)) && isFree(grid.at(goal))) {
            problems.scenario->queries.push_back({0, start, goal});
        }
    }
    return problems;
}

/// The time shown is Wayfront's for one query.
void race(benchmark::State& state, const Loaded& problems, Algorithm algorithm) {
    Solver ours(problems.project.map.grid, {Moves::Eight});
    BoostSolver theirs(ours.workspace().space());
    const std::vector<ScenarioQuery>& queries = problems.scenario->queries;
    double ourTime = 0;
    double theirTime = 0;
    for (std::size_t round = 0; [[maybe_unused]] const auto iteration : state) {
        const ScenarioQuery& picked = queries[round++ * queries.size() / kQueries];
        const Query query{picked.start, picked.goal, {algorithm}};
        const Solution solution = ours.measure(query);
        QElapsedTimer timer;
        timer.start();
        const double cost = theirs.cost(query);
        theirTime += static_cast<double>(timer.nsecsElapsed());
        ourTime += solution.nanoseconds;
        state.SetIterationTime(solution.nanoseconds / 1e9);
        if (cost != solution.cost) {
            state.SkipWithError("the two disagree on a cost");
        }
    }
    state.counters["times_faster_than_boost"] = theirTime / ourTime;
}

} // namespace

void addBaselineBenchmarks(const QStringList& scenarioFiles) {
    const auto addRaces = [](const std::string& name, const std::function<Loaded()>& load) {
        for (const Algorithm algorithm : {Algorithm::AStar, Algorithm::Dijkstra}) {
            const std::string title =
                std::string(algorithm == Algorithm::AStar ? "baseline/astar/" : "baseline/dijkstra/") + name;
            benchmark::RegisterBenchmark(title.c_str(), [=](auto& state) { race(state, load(), algorithm); })
                ->UseManualTime()
                ->Iterations(kQueries)
                ->Unit(benchmark::kMillisecond);
        }
    };
    for (const QString& file : scenarioFiles) {
        addRaces(QFileInfo(file).baseName().toStdString(), [file] { return loadScenario(file); });
    }
    for (const char* kind : {"random", "maze", "rooms"}) {
        if (scenarioFiles.isEmpty()) {
            addRaces(kind, [kind] { return generatedProblems(kind); });
        }
    }
}

} // namespace wayfront::bench
