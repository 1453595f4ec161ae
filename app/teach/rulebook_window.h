#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include "app/teach/rule_page.h"

namespace hexfleet {

/// The rulebook, with its contents and a search, in a window that can stay open beside a battle.
class RulebookWindow : public QWidget {
  Q_OBJECT

 public:
  explicit RulebookWindow(QWidget* parent);

  /// Comes to the front at this link, or where it was left if none is given.
  void present(const QString& link = {});
  const QString& link() const { return trail_.last(); }

 private:
  void listContents();
  void listMatches();
  void turnTo(const QString& link);
  void goBack();
  void showCurrent();

  QLineEdit* query_;
  QLabel* noMatch_;
  QTreeWidget* index_;
  QPushButton* back_;
  RulePage* page_;
  /// The links visited, ending with the one on show.
  QStringList trail_;
};

}  // namespace hexfleet
