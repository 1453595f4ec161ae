#pragma once

#include <QTextBrowser>

namespace hexfleet {

/// One page of the rulebook, set in the window's colours.
class RulePage : public QTextBrowser {
  Q_OBJECT

 public:
  explicit RulePage(QWidget* parent = nullptr);

  const QString& page() const { return page_; }
  void showLink(const QString& link);
  /// Marks these words wherever they stand on the page.
  void markWords(const QStringList& words);

  QVariant loadResource(int type, const QUrl& name) override;

 Q_SIGNALS:
  void linkChosen(const QString& link);

 private:
  void styleBlock(const QTextBlock& block, const QString& anchor);
  void styleTables();

  QString page_;
};

}  // namespace hexfleet
