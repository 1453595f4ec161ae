#pragma once

#include "app/editor/editor_page.h"

namespace hexfleet::test {

/// Works an editor with the mouse and the keyboard. A control goes by its object name.
class EditorDriver {
 public:
  /// Shows a blank editor in a window of its own.
  EditorDriver();
  explicit EditorDriver(EditorPage& page) : page_(page) {}

  EditorPage& page() { return page_; }
  editor::Draft& draft() { return page_.draft(); }
  const Scenario& scenario() { return draft().scenario(); }
  /// Opens a scenario's text as a draft.
  void start(const std::string& text);

  QPoint pixelOf(Point point);
  QPoint hex(int column, int row) {
    return pixelOf(scenario().board.centreOf(Place(Hex::fromLabel(column, row))));
  }
  void hover(QPoint pixel);
  void click(QPoint pixel, Qt::KeyboardModifiers keys = {}) { drag({pixel}, keys); }
  void drag(const QList<QPoint>& path, Qt::KeyboardModifiers keys = {});
  void press(Qt::Key key, Qt::KeyboardModifiers keys = {});

  /// The visible control with this name. There must be one.
  QWidget& control(const QString& name);
  void push(const QString& name);
  /// Types over the field's text, and presses Enter if it has one line.
  void type(const QString& name, const QString& text);
  void choose(const QString& name, const QString& caption);
  void clickRow(const QString& name, int row);
  QStringList rowsOf(const QString& name);
  /// Empty if it is hidden.
  QString banner();

 private:
  std::unique_ptr<EditorPage> own_;
  EditorPage& page_;
};

}  // namespace hexfleet::test
