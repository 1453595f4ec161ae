#pragma once

#include <QHBoxLayout>
#include <QPushButton>

#include "app/widgets/theme.h"

namespace hexfleet {

/// Says what went wrong with a file, across the top of the window, and stops nothing.
class MessageBanner : public QWidget {
  Q_OBJECT

 public:
  explicit MessageBanner(QWidget* parent = nullptr)
      : QWidget(parent), words_(theme::plainLabel({}, theme::warning)) {
    words_->setObjectName("banner");
    words_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 6, 12, 6);
    layout->addWidget(words_, 1);
    layout->addWidget(dismiss);
    setBackgroundRole(QPalette::Button);
    setAutoFillBackground(true);
    hide();
  }

  void showMessage(const QString& message) {
    words_->setText(message);
    show();
  }

 private:
  QLabel* words_;
};

}  // namespace hexfleet
