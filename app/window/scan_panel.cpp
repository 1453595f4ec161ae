#include "app/window/scan_panel.h"
#include <QPushButton>
#include <QTimer>
#include "app/render/scan_chart.h"
#include "app/text/scan_report.h"
#include "app/widgets/theme.h"

namespace hexfleet {

ScanPanel::ScanPanel(const Game& game, QWidget* parent) : OverlayPanel(parent) {
  const Battle& battle = game.battle();
  const std::optional<events::Scan> scan = scanOf(battle.scenario());
  if (!scan || game.state().stage != Stage::Deploying) return;
  auto* findings =
      new QLabel(ScanReport(battle.scenario(), *scan, theme::accent.name(), theme::quietText.name())
                     .findingsHtml());
  findings->setTextFormat(Qt::RichText);
  findings->setAlignment(Qt::AlignTop);
  findings->setObjectName("findings");

  const QSize size(250, 370);
  QPixmap picture(size * devicePixelRatio());
  picture.setDevicePixelRatio(devicePixelRatio());
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  paintScanChart(painter, QRect({}, size), battle, game.state(), *scan, Medium::Screen);
  painter.end();
  auto* chart = new QLabel;
  chart->setPixmap(picture);
  chart->setAccessibleName(tr("The table under the scan's grid"));

  auto* sheet = new QPushButton(tr("Print a set-up &sheet…"));
  auto* deploy = new QPushButton(tr("&Deploy"));
  deploy->setObjectName("beginDeploying");
  deploy->setProperty("primary", true);
  deploy->setAutoDefault(true);
  setFocusProxy(deploy);
  connect(sheet, &QPushButton::clicked, this, &ScanPanel::sheetWanted);
  connect(deploy, &QPushButton::clicked, this, [this] {
    hide();
    Q_EMIT dismissed();
  });

  auto* middle = new QHBoxLayout;
  middle->setSpacing(20);
  middle->addWidget(findings, 1);
  middle->addWidget(chart);
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(sheet);
  buttons->addStretch();
  buttons->addWidget(deploy);
  body().addWidget(theme::plainLabel(tr("Long-range scan"), theme::text, 1.7, true));
  body().addLayout(middle);
  body().addLayout(buttons);
  present();
}

// Queued, because the page gives the board the focus once it is shown.
void ScanPanel::showEvent(QShowEvent* /*event*/) {
  QTimer::singleShot(0, this, [this] { setFocus(); });
}

}  // namespace hexfleet
