#include "app/widgets/theme.h"

#include <QApplication>
#include <QToolTip>

#include "app/render/look.h"

namespace hexfleet::theme {

void apply() {
  QApplication::setStyle("Fusion");
  QPalette palette(raised, window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                          QPalette::HighlightedText, QPalette::ToolTipText}) {
    palette.setColor(role, text);
    palette.setColor(QPalette::Disabled, role, mixed(quietText, window, 0.35));
  }
  palette.setColor(QPalette::Base, panel);
  palette.setColor(QPalette::AlternateBase, window);
  palette.setColor(QPalette::Highlight, highlight);
  palette.setColor(QPalette::ToolTipBase, raised);
  palette.setColor(QPalette::PlaceholderText, quietText);
  palette.setColor(QPalette::Link, accent);
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
  // Fusion draws a spin box's edge in a darker shade of the window's colour.
  palette.setColor(QPalette::Window, line.lighter(140));
  QApplication::setPalette(palette, "QAbstractSpinBox");
  qApp->setStyleSheet(QStringLiteral(R"(
    QPushButton { background: %1; border: 1px solid %2; border-radius: 5px; padding: 6px 14px; }
    QPushButton:hover, QPushButton:checked { background: %3; }
    QPushButton:focus { border-color: %4; }
    QPushButton[primary="true"] { background: %5; color: %6; border-color: %5; font-weight: bold; }
    QPushButton[primary="true"]:hover, QPushButton[primary="true"]:focus { border-color: %4; }
    QPushButton[primary="true"]:disabled { background: %1; color: %7; border-color: %2; }
    QCheckBox::indicator:unchecked { border: 1px solid %7; border-radius: 2px; background: %6; }
    QLineEdit, QPlainTextEdit { background: %6; border: 1px solid %2; border-radius: 3px; padding: 3px; }
    QLineEdit:focus, QPlainTextEdit:focus { border-color: %4; }
    QAbstractSpinBox QLineEdit { border: none; padding: 0; }
    QMenu { border: 1px solid %2; }
    QSplitter::handle { background: %1; }
  )")
                          .arg(raised.name(), line.name(), highlight.name(), text.name(),
                               accent.name(), panel.name(), quietText.name()));
}

QColor sideText(const Scenario& scenario, SideId side) {
  return side ? legibleOn(highlight, sideColour(scenario, side)) : text;
}

QFont font(double scale, bool bold) {
  QFont scaled = QApplication::font();
  if (scaled.pointSizeF() > 0) scaled.setPointSizeF(scaled.pointSizeF() * scale);
  scaled.setBold(bold);
  return scaled;
}

QLabel* plainLabel(const QString& words, const QColor& colour, double scale, bool bold) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(words);
  label->setWordWrap(true);
  label->setFont(font(scale, bold));
  // However long a word in it, a label must not widen the window.
  label->setMinimumWidth(1);
  setTextColour(*label, colour);
  return label;
}

void setTextColour(QWidget& widget, const QColor& colour) {
  QPalette palette = widget.palette();
  palette.setColor(QPalette::WindowText, colour);
  widget.setPalette(palette);
  widget.setForegroundRole(QPalette::WindowText);
}

QString withoutMnemonic(QString words) { return words.replace('&', "&&"); }

QString asToolTip(const QString& words) {
  return words.isEmpty() ? words : "<p>" + words.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

}  // namespace hexfleet::theme
