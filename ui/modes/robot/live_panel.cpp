#include "ui/modes/robot/live_panel.h"

#include "ui/modes/robot/live_runner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/hint_label.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSettings>
#include <QToolButton>

namespace wayfront {

LivePanel::LivePanel(Document& document, Director& director, LiveRunner& live)
    : live_(&live),
      ownMap_(described(new QCheckBox(tr("Use the open map")), tr("Use the open map"),
                        tr("Plan on this map, which needs a resolution, and not on the robot's"))),
      network_(described(new QCheckBox(tr("Other computers too")), tr("Other computers too"),
                         tr("Any computer on the network can then read the plan and set the goal"))),
      domain_(spinBox(0, ros::Settings::kLastDomain)) {
    QFormLayout* form = tightForm(this);
    QToolButton* button = textButton(tr("Connect"), tr("Open or close the link to ROS 2"));
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    form->addRow(button);
    auto* before = new QWidget;
    auto* during = new QWidget;
    form->addRow(before);
    form->addRow(during);
    QFormLayout& options = *tightForm(before);
    options.addRow(ownMap_);
    options.addRow(network_);
    addField(options, tr("Domain"), domain_, tr("The DDS domain, as in ROS_DOMAIN_ID"));
    domain_->setValue(qEnvironmentVariable("ROS_DOMAIN_ID").toInt());
    addNames(*addFold(options, "rosNames", tr("Topics and frames")));
    addOrders(*tightForm(during), document, director);

    const auto showState = [=, this, &document] {
        const bool isConnected = live_->node() != nullptr;
        button->setText(isConnected ? tr("Disconnect") : tr("Connect"));
        before->setHidden(isConnected);
        during->setHidden(!isConnected);
        ownMap_->setEnabled(document.map().frame && !document.map().grid.hasLevels());
    };
    connect(button, &QToolButton::clicked, this, &LivePanel::toggleConnection);
    connect(&live, &LiveRunner::connectionChanged, this, showState);
    connect(&document, &Document::mapChanged, this, showState);
    showState();
}

void LivePanel::addNames(QFormLayout& form) {
    const auto addName = [&](std::string_view key, const QString& tip, const std::string& usual) {
        const QString setting = "ros/" + QString::fromUtf8(key);
        auto* field = addField(
            form, QString::fromUtf8(key),
            new QLineEdit(QSettings().value(setting, QString::fromStdString(usual)).toString()), tip);
        connect(field, &QLineEdit::textEdited, this,
                [setting](const QString& name) { QSettings().setValue(setting, name); });
        return field;
    };
    const ros::Settings usual;
    for (const ros::TopicInfo& topic : ros::kTopics) {
        topics_[topic.id] = addName(topic.name, QString::fromUtf8(topic.type), usual.topics[topic.id]);
    }
    mapFrame_ = addName("map-frame", tr("The frame that plans are in"), usual.mapFrame);
    baseFrame_ = addName("base-frame", tr("The robot's frame"), usual.baseFrame);
}

void LivePanel::addOrders(QFormLayout& form, Document& document, Director& director) {
    const auto add = [&](const QString& text, const QString& tip,
                         const std::function<void(ros::Node&)>& act) {
        QToolButton* button = textButton(text, tip);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        form.addRow(button);
        connect(button, &QToolButton::clicked, this,
                [this, act] { live_->node() != nullptr ? act(*live_->node()) : void(); });
    };
    add(tr("Drop the goal"), tr("Publish an empty plan, and wait for another goal"), [](ros::Node& node) {
        node.post([](ros::Navigator& navigator) { navigator.setGoal(std::nullopt); });
    });
    add(tr("Publish the goal"), tr("For the robot's own stack to drive to"), &ros::Node::publishGoal);
    add(tr("Publish the map"), tr("With the keep-out areas as walls"), &ros::Node::publishEditedMap);
    add(tr("Open as a search"),
        tr("Step through this plan. It takes the place of your map, as an edit that can be undone."),
        [this, &document, &director](ros::Node& /*node*/) {
            if (const std::optional<Project> search = live_->asSearch()) {
                document.editSetup([](Setup& setup) { setup.mode = kSolveMode; });
                document.edit(tr("Open as a search"), [search](Project& project) {
                    project = {search->map, {}, project.setup, {}, {}, search->trip};
                });
                director.solve();
            } else {
                showFault(this, tr("There is no plan yet: that takes a map, the robot's pose and a goal."));
            }
        });
    form.addRow(new HintLabel(tr(
        "Click to set the goal. Paint walls (B) to keep the robot out. Set its radius below, under Robot.")));
}

void LivePanel::toggleConnection() {
    if (live_->node() != nullptr) {
        live_->hangUp();
        return;
    }
    const auto nameIn = [](const QLineEdit* field) { return field->text().trimmed().toStdString(); };
    ros::Settings settings;
    domain_->interpretText();
    settings.domain = domain_->value();
    settings.usesNetwork = network_->isChecked();
    std::ranges::transform(topics_, settings.topics.begin(), nameIn);
    settings.mapFrame = nameIn(mapFrame_);
    settings.baseFrame = nameIn(baseFrame_);
    try {
        live_->connectWith(settings, ownMap_->isEnabled() && ownMap_->isChecked());
    } catch (const InputError& error) {
        showFault(this, translated(error.text()));
    }
}

} // namespace wayfront
