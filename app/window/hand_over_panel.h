#pragma once

#include <QPushButton>

#include "app/text/wording.h"
#include "app/widgets/theme.h"
#include "app/window/overlay_panel.h"

namespace hexfleet {

/// Stands between two players at one screen. While it shows, neither side's secrets do.
class HandOverPanel : public OverlayPanel {
  Q_OBJECT

 public:
  HandOverPanel(const Scenario& scenario, QWidget* parent)
      : OverlayPanel(parent),
        scenario_(scenario),
        heading_(theme::plainLabel({}, theme::text, 1.7, true)),
        advice_(theme::plainLabel({}, theme::quietText, 1.1)),
        ready_(new QPushButton) {
    setAccessibleName(tr("Hand over"));
    for (QLabel* label : {heading_, advice_}) {
      label->setAlignment(Qt::AlignCenter);
      body().addWidget(label);
    }
    ready_->setObjectName("handOver");
    ready_->setProperty("primary", true);
    body().addWidget(ready_, 0, Qt::AlignHCenter);
    connect(ready_, &QPushButton::clicked, this, &HandOverPanel::taken);
  }

  void askFor(SideId side) {
    const Wording say(scenario_);
    heading_->setText(say.fill(tr("Over to %1"), side));
    theme::setTextColour(*heading_, theme::sideText(scenario_, side));
    advice_->setText(
        say.fill(tr("What follows is secret. %1, please look away."), opponentOf(side)));
    ready_->setText(theme::withoutMnemonic(say.fill(tr("%1 is ready"), side)));
    present();
    ready_->setFocus();
  }

 Q_SIGNALS:
  void taken();

 private:
  const Scenario& scenario_;
  QLabel* heading_;
  QLabel* advice_;
  QPushButton* ready_;
};

}  // namespace hexfleet
