#include "ui/modes/fleet/fleet_panel.h"

#include "ui/modes/fleet/cost_chart.h"
#include "ui/modes/fleet/delivery_runner.h"
#include "ui/modes/fleet/fleet_flows.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/hint_label.h"

#include <QCheckBox>
#include <QMenu>
#include <QToolButton>

namespace wayfront {

namespace {

QToolButton* moreButton(FleetFlows& flows, const QSpinBox& count) {
    QToolButton* button = textButton(QObject::tr("More"), QObject::tr("Scenarios, and plans in files"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    QMenu& menu = *button->menu();
    addCommand(menu, {"robots-from-scenario", QObject::tr("Take that many from a &scenario…")},
               [&] { flows.takeFromScenario(count.value()); });
    addCommand(menu, {"remove-robots", QObject::tr("&Remove all robots")}, [&flows] { flows.removeAll(); });
    menu.addSeparator();
    addCommand(menu, {"open-plan", QObject::tr("&Open plan…")}, [&flows] { flows.openPlan(); });
    QMenu* exports = menu.addMenu(QObject::tr("&Export plan"));
    for (const auto& format : planFormatTable()) {
        addCommand(*exports, {"export-plan-" + QString::fromUtf8(format.name), translated(format.label)},
                   [&flows, id = format.id] { flows.exportPlan(id); });
    }
    QObject::connect(&menu, &QMenu::aboutToShow, exports,
                     [exports, &flows] { exports->setEnabled(flows.hasPlan()); });
    return button;
}

} // namespace

FleetPanel::FleetPanel(Activity& activity, Document& document, Director& director, const Selection& selection,
                       PlanRunner& plans, DeliveryRunner& deliveries) {
    QFormLayout* form = tightForm(this);
    auto* flows = new FleetFlows(activity, document, director, plans, selection, *this);
    auto* count = addField(*form, tr("Robots"), spinBox(1, kMaxRobots),
                           tr("How many to scatter, or to take from a scenario"));
    count->setValue(20);
    QToolButton* scatter =
        textButton(tr("Scatter"), tr("Replace the robots by that many, with random starts and goals"));
    auto* buttons = new QHBoxLayout;
    for (QToolButton* button : {scatter, moreButton(*flows, *count)}) {
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    form->addRow(buttons);
    auto* show = described(comboOf(fleetShowTable()), tr("Show"), tr("What the robots do"));
    form->addRow(show);
    auto* solver = described(comboOf(fleetSolverTable()), tr("Solver"),
                             tr("How the plan is found. Compare runs them all."));
    form->addRow(solver);
    auto* seconds = addField(*form, tr("Time"), spinBox(1, FleetSetup::kMostSeconds, tr(" s")),
                             tr("For how long a plan is improved. Cancel keeps the best so far."));
    auto* heat = described(new QCheckBox(tr("Congestion")), tr("Congestion"),
                           tr("Colour each cell by the time that robots spend in it on their way"));
    heat->setChecked(plans.showsHeat());
    form->addRow(heat);
    form->addRow(new CostChart(plans));
    auto* hint = new HintLabel;
    hint->setObjectName("fleet-hint");
    form->addRow(hint);

    connect(scatter, &QToolButton::clicked, flows, [flows, count] {
        count->interpretText();
        flows->scatter(count->value());
    });
    connect(show, &QComboBox::activated, this, [&document, &director](int index) {
        director.clear();
        document.editSetup([index](Setup& setup) { setup.fleet.show = fleetShowTable()[index].id; });
        director.solve();
    });
    connect(solver, &QComboBox::activated, this, [&document, &director](int index) {
        director.clear();
        document.editSetup([index](Setup& setup) { setup.fleet.solver = fleetSolverTable()[index].id; });
        director.solve();
    });
    connect(seconds, &QSpinBox::valueChanged, this, [&document](int value) {
        document.editSetup([value](Setup& setup) { setup.fleet.seconds = value; });
    });
    connect(heat, &QCheckBox::toggled, &plans, &FleetRunner::showHeat);
    connect(heat, &QCheckBox::toggled, &deliveries, &FleetRunner::showHeat);

    const auto showSetup = [=, &document, &plans] {
        const FleetSetup& setup = document.setup().fleet;
        show->setCurrentIndex(indexOf(fleetShowTable(), setup.show));
        solver->setCurrentIndex(indexOf(fleetSolverTable(), setup.solver));
        setQuietly(seconds, setup.seconds);
        show->setHidden(plans.usesAllSolvers());
        solver->setHidden(plans.usesAllSolvers() || setup.show != FleetShow::Together);
        form->setRowVisible(seconds, plans.usesAllSolvers() || setup.show == FleetShow::Together);
    };
    const auto showHint = [this, hint, &document] {
        const Text ignored = isVisibleTo(window()) ? ignoredByFleets(document.map()) : Text();
        hint->setHint(
            ignored.empty()
                ? tr("Drag to place a robot. Click one to see its route.")
                : translated(Text::tr("Robots take 4 moves and stairs, a tick each. They leave aside %1.")
                                 .arg(ignored)));
    };
    connect(&document, &Document::setupChanged, this, showSetup);
    // Queued, so that the panel has been shown or hidden by then.
    connect(&document, &Document::setupChanged, this, showHint, Qt::QueuedConnection);
    connect(&document, &Document::mapChanged, this, showHint);
    connect(&document, &Document::replaced, count, [count, &document] {
        if (const Fleet& robots = document.project().robots; !robots.empty()) {
            count->setValue(static_cast<int>(robots.size()));
        }
    });
    showSetup();
    QTimer::singleShot(0, this, showHint);
}

} // namespace wayfront
