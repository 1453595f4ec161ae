#include "app/window/main_window.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

#include "app/files/safe_file.h"
#include "app/print/report.h"
#include "app/print/setup_sheet.h"
#include "app/widgets/file_names.h"
#include "app/window/print_dialog.h"

namespace hexfleet {
namespace {

constexpr const char* geometryKey = "window/geometry";

std::optional<SavedGame> readAutosave(const QString& path) {
  if (path.isEmpty()) return std::nullopt;
  return std::get<SavedGame>(openBattle(path.toStdString()));
}

}  // namespace

MainWindow::MainWindow()
    : speed_(static_cast<Speed>(
          std::clamp(QSettings().value("view/speed", static_cast<int>(Speed::Normal)).toInt(), 0,
                     static_cast<int>(Speed::Instant)))),
      banner_(new MessageBanner),
      pages_(new QStackedWidget),
      gallery_(new Gallery) {
  auto* centre = new QWidget;
  auto* layout = new QVBoxLayout(centre);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(banner_);
  layout->addWidget(pages_, 1);
  setCentralWidget(centre);
  pages_->addWidget(gallery_);
  setAcceptDrops(true);
  makeFileMenu();
  makeBattleMenu();
  makeViewMenu();
  makeHelpMenu();
  connect(gallery_, &Gallery::playWanted, this, [this] {
    attempt([&] {
      start(gallery_->plan(), gallery_->seed());
      gallery_->rollAgain();
    });
  });
  connect(gallery_, &Gallery::printWanted, this, &MainWindow::print);
  connect(gallery_, &Gallery::continueWanted, this, &MainWindow::continueGame);
  if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
    constexpr QSize roomy(1600, 940);
    const QSize available = screen()->availableSize();
    resize(roomy.boundedTo(available * 0.92));
    if (size() != roomy) setWindowState(Qt::WindowMaximized);
  }
  showGallery();
}

MainWindow::~MainWindow() = default;

void MainWindow::attempt(const std::function<void()>& action) {
  banner_->hide();
  try {
    action();
  } catch (const InputError& error) {
    showMessage(errorMessage(error));
  } catch (const WriteError& error) {
    showMessage(error.message());
  }
}

void MainWindow::open(const QString& name) {
  attempt([&] { take(name, openBattle(name.toStdString())); });
}

void MainWindow::take(const QString& name, std::variant<BattleSource, SavedGame> opened,
                      const Overrides& overrides, std::optional<std::uint64_t> seed) {
  if (const auto* source = std::get_if<BattleSource>(&opened)) {
    start({*source, overrides, gallery_->plan().seats}, seed.value_or(freshSeed()));
    gallery_->addScenario(*source);
  } else {
    resume(std::get<SavedGame>(std::move(opened)));
    savePath_ = name;
  }
  if (QFileInfo(name).isFile()) rememberFile(name);
}

void MainWindow::start(const BattlePlan& plan, std::uint64_t seed) {
  resume(plan.start(seed));
  plan_ = plan;
}

void MainWindow::resume(SavedGame saved, const QString& autosavePath) {
  battle_.reset();
  banner_->hide();
  savePath_.clear();
  plan_ = BattlePlan{BattleSource(saved.game.battle().scenario()), {}, saved.seats};
  battle_ = std::make_unique<BattlePage>(std::move(saved), autosavePath, actions_, speed_);
  pages_->addWidget(battle_.get());
  connect(battle_.get(), &BattlePage::trouble, this, &MainWindow::showMessage);
  connect(battle_.get(), &BattlePage::reportWanted, this, &MainWindow::saveReport);
  connect(battle_.get(), &BattlePage::setupSheetWanted, this, &MainWindow::saveSetup);
  connect(battle_.get(), &BattlePage::galleryWanted, this, &MainWindow::showGallery);
  // Queued, because the new game replaces the page whose button asked for it.
  connect(
      battle_.get(), &BattlePage::rematchWanted, this,
      [this] {
        if (!plan_) return;
        BattlePlan again = *plan_;
        again.seats = battle_->session().seats();
        attempt([&] { start(again, freshSeed()); });
      },
      Qt::QueuedConnection);
  showBattle();
}

void MainWindow::continueGame() {
  if (battle_ && !battle_->session().game().state().isOver()) {
    showBattle();
    return;
  }
  attempt([&] {
    const QString path = Autosave::latest();
    if (std::optional<SavedGame> saved = readAutosave(path)) resume(*std::move(saved), path);
  });
}

void MainWindow::showGallery() {
  pages_->setCurrentWidget(gallery_);
  gallery_->setFocus();
  setWindowTitle({});
  actions_.setEnabled(false);
  for (QAction* action : battleOnly_) action->setEnabled(false);
  gallery_->offerToContinue(nullptr);
  if (battle_ && !battle_->session().game().state().isOver()) {
    gallery_->offerToContinue(&battle_->session().game());
    return;
  }
  attempt([&] {
    if (const std::optional<SavedGame> saved = readAutosave(Autosave::latest()))
      gallery_->offerToContinue(&saved->game);
  });
}

void MainWindow::showBattle() {
  actions_.setEnabled(true);
  actions_.undo.setEnabled(battle_->session().canUndo());
  for (QAction* action : battleOnly_) action->setEnabled(true);
  pages_->setCurrentWidget(battle_.get());
  battle_->setFocus();
  // Qt reads [*] in a title as its own mark, unless it is doubled.
  setWindowTitle(
      Wording(battle_->session().game().battle().scenario()).title().replace("[*]", "[*][*]"));
}

void MainWindow::save(bool askWhere) {
  const QString title = Wording(battle_->session().game().battle().scenario()).title();
  const QString path =
      askWhere || savePath_.isEmpty()
          ? askWhereToSave(this, tr("Save the game"), title, {{tr("Hexfleet save"), "hexfleet"}})
          : savePath_;
  if (!path.isEmpty()) saveTo(path);
}

void MainWindow::saveTo(const QString& path) {
  attempt([&] {
    writeSafely(path, writeSave(battle_->session().game(), battle_->session().seats()));
    savePath_ = path;
    rememberFile(path);
    battle_->showNotice(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
  });
}

void MainWindow::print() {
  attempt([&] {
    const Game game =
        isInBattle() ? battle_->session().game() : gallery_->plan().start(gallery_->seed()).game;
    auto* dialog =
        new PrintDialog(game.sharedBattle(),
                        isInBattle() ? battle_->playback().moment().table : game.state(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
  });
}

void MainWindow::saveReport() {
  const Session& session = battle_->session();
  const Game& game = session.game();
  const QString path =
      askWhereToSave(this, tr("Save the admiral's log"), Wording(game.battle().scenario()).title(),
                     {{tr("Web page"), "html"}, {tr("PDF document"), "pdf"}});
  if (path.isEmpty()) return;
  // A lone player writes it; between two, the winner does.
  SideId author = game.state().outcome.winner ? game.state().outcome.winner : bothSides[0];
  if (!session.isPerson(author) && session.isPerson(opponentOf(author)))
    author = opponentOf(author);
  attempt([&] {
    Report(game, author).save(path);
    battle_->showNotice(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
  });
}

void MainWindow::saveSetup() {
  const Game& game = battle_->session().game();
  const QString path =
      askWhereToSave(this, tr("Save the set-up sheet"), Wording(game.battle().scenario()).title(),
                     {{tr("PDF document"), "pdf"}});
  if (path.isEmpty()) return;
  const bool usesLetter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
  attempt([&] {
    saveSetupSheet(path, game.battle(), game.state(),
                   usesLetter ? QPageSize::Letter : QPageSize::A4);
    battle_->showNotice(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
  });
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
  QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->urls().value(0).isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  open(event->mimeData()->urls().value(0).toLocalFile());
}

}  // namespace hexfleet
