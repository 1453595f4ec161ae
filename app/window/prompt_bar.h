#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include "app/window/choice_button.h"

namespace hexfleet {

/// The line that says whose decision it is and what it is, with the buttons for it.
class PromptBar : public QWidget {
  Q_OBJECT

 public:
  /// Each of the two actions gets a button of its own.
  PromptBar(QAction& hint, QAction& undo, QWidget* parent = nullptr);

  void setPrompt(const QString& prompt, const QColor& colour);
  void setOffers(const QList<Offer>& offers);
  void setHint(const QString& hint);
  /// Takes the hint's place for some seconds, or until the prompt changes.
  void showNotice(const QString& words, const QColor& colour);
  /// A notice with a button that asks for the rule behind it.
  void showRefusal(const QString& words);
  /// A widget to show in place of the buttons, while it is visible.
  void addAlternative(QWidget& widget);

 Q_SIGNALS:
  void whyAsked();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void write(const QString& words, const QColor& colour);

  QLabel* prompt_;
  QLabel* notice_;
  QPushButton* why_;
  QHBoxLayout* row_;
  QList<ChoiceButton*> buttons_;
  QColor colour_;
  QString hint_;
  QTimer noticeTimer_;
};

}  // namespace hexfleet
