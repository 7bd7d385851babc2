#include "ui/panels/scenario_panel.h"

#include "core/base/numbers.h"
#include "core/study/scenario_run.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table_view.h"

#include <QDeadlineTimer>
#include <QHeaderView>

namespace wayfront {

class ScenarioPanel::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    Size mapSize;

    void reset(std::vector<ScenarioQuery> queries, std::vector<Text> ours = {}) {
        const bool sameRows = !ours.empty();
        if (!sameRows) {
            beginResetModel();
        }
        queries_ = std::move(queries);
        ours_ = std::move(ours);
        sameRows ? Q_EMIT dataChanged(index(0, 3), index(rowCount({}) - 1, 3)) : endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(queries_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 4; }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const QStringList titles{
            mapSize.hasLevels() ? ScenarioPanel::tr("Start") : ScenarioPanel::tr("Start x,y"),
            mapSize.hasLevels() ? ScenarioPanel::tr("Goal") : ScenarioPanel::tr("Goal x,y"),
            ScenarioPanel::tr("Published"), ScenarioPanel::tr("Ours")};
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole) {
            return {};
        }
        const ScenarioQuery& query = queries_[index.row()];
        const Text published =
            query.expectsPath() ? Text::verbatim(formatNumber(query.length)) : Text::tr("no path");
        const std::array cells{Text::verbatim(toString(query.start, mapSize)),
                               Text::verbatim(toString(query.goal, mapSize)),
                               query.hasLength ? published : Text::verbatim("–"),
                               ours_.empty() ? Text::verbatim("…") : ours_[index.row()]};
        return translated(cells.at(index.column()));
    }

private:
    std::vector<ScenarioQuery> queries_;
    std::vector<Text> ours_;
};

namespace {

/// All the queries of a large volume would take an hour, so those past a time limit get a dash.
std::vector<Text> ourLengths(const Map& map, const std::vector<ScenarioQuery>& queries, Progress& progress) {
    Solver solver(map.grid, map.rules);
    const bool canJump = !refusal({Algorithm::Jps}, solver.workspace().space().traits());
    std::vector<Text> lengths;
    const QDeadlineTimer limit(map.grid.hasLevels() ? 3000 : -1);
    for (const ScenarioQuery& query : queries) {
        if (limit.hasExpired()) {
            break;
        }
        progress.report(static_cast<double>(lengths.size()) / static_cast<double>(queries.size()));
        const QueryResult result =
            runQuery(solver, query, {canJump ? Algorithm::Jps : Algorithm::AStar}, progress);
        const Text length = result.solution.found() ? Text::verbatim(formatNumber(result.solution.cost))
                                                    : Text::tr("no path");
        lengths.push_back(result.agreement == Agreement::BlockedEndpoint ? Text::tr("on a wall") : length);
    }
    lengths.resize(queries.size(), Text::verbatim("–"));
    return lengths;
}

} // namespace

ScenarioPanel::ScenarioPanel(Activity& activity, Document& document, Director& director)
    : document_(&document), director_(&director), model_(new Model(this)), job_(activity) {
    described(this, tr("Queries"), tr("Pick a query to solve it. Ours is on the map as it was opened."));
    setModel(model_);
    makeRowList(*this);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty()) {
                    choose(rows.front().top());
                }
            });
    connect(&document, &Document::stateChanged, this, &ScenarioPanel::load);
    load();
}

void ScenarioPanel::load() {
    if (std::exchange(shown_, document_->scenario()) == document_->scenario()) {
        return;
    }
    job_.stop();
    model_->reset({});
    Q_EMIT scenarioChanged();
    if (!shown_) {
        return;
    }
    const std::vector<ScenarioQuery>& queries = shown_->scenario.queries;
    model_->mapSize = shown_->map.grid.size();
    for (const int column : {0, 1}) {
        horizontalHeader()->setSectionResizeMode(
            column, model_->mapSize.hasLevels() ? QHeaderView::ResizeToContents : QHeaderView::Stretch);
    }
    model_->reset(queries);
    job_.start(
        tr("Checking the scenario"),
        [map = shown_->map, queries](Progress& progress) { return ourLengths(map, queries, progress); },
        [this, queries](std::vector<Text> ours) { model_->reset(queries, std::move(ours)); });
}

void ScenarioPanel::choose(int row) {
    const ScenarioQuery query = shown_->scenario.queries[row];
    const Map& map = document_->map();
    try {
        requireEndpoints(map.grid, map.rules, query.start, query.goal);
    } catch (const InputError& error) {
        showFault(this, translated(error.text()));
        return;
    }
    director_->clear();
    document_->edit(tr("Pick query"), [query](Project& project) {
        project.map.start = query.start;
        project.map.goal = query.goal;
    });
    director_->solve();
}

} // namespace wayfront
