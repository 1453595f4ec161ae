#include "app/shell/campaign_host.h"

#include <QFileInfo>
#include <string>
#include <utility>

#include "app/campaign/war_history.h"
#include "app/print_dialog/print_dialog.h"
#include "app/print_dialog/print_form.h"
#include "app/session/seats.h"
#include "app/shell/main_window.h"
#include "app/text/remarks.h"
#include "app/widgets/confirm.h"
#include "app/widgets/file_names.h"
#include "app/widgets/trouble.h"
#include "engine/campaign/chronicle.h"
#include "engine/campaign/retreat.h"
#include "engine/core/events/retell.h"
#include "engine/core/model/limits.h"
#include "engine/io/campaign/campaign_source.h"
#include "engine/io/text/text_file.h"

namespace hexfleet {
namespace {

using campaign::WarSession;

/// Empty for a file that is missing, or too large to be a campaign.
std::string textOfSmallFile(const QString& name) {
  std::string text;
  // A pipe can be read only once.
  if (QFileInfo(name).isFile())
    troubleWith([&] { text = readText(name.toStdString(), limits::scenarioBytes); });
  return text;
}

bool isSavedWar(const QString& name) {
  if (CampaignSource::isBuiltIn(name.toStdString())) return false;
  return name.toLower().toStdString().ends_with(warSaveEnding) ||
         looksLikeAWarSave(textOfSmallFile(name));
}

/// Lets the board tell the cost of leaving, and the computer break off.
void tieToWar(BattlePage& board, const campaign::WarView& war,
              const campaign::Engagement& engagement) {
  board.session().setDeliberation([engagement](const Player& player, const Battle& battle,
                                               const State& state, std::uint64_t seed,
                                               const Interruption& interrupted) {
    return campaign::Commander::of(player).orderFor(engagement, battle, state, seed, interrupted);
  });
  board.joinToWar([war, engagement](const SeatView& seen, Verb verb) {
    const State& state = seen.state();
    if (verb != Verb::Concede)
      return worded(describeWithdrawal(engagement, seen.battle(), state, state.grant.unit));
    campaign::Remarks cost = describeConcession(engagement, seen.battle(), state, seen.decider());
    cost.push_back(riskIn(war, war.state().operation, seen.decider()));
    return worded(cost);
  });
}

}  // namespace

CampaignHost::~CampaignHost() {
  if (page_) page_->session().disconnect();
}

bool CampaignHost::recognises(const QString& name) {
  if (isBuiltInBattle(name.toStdString())) return false;
  return CampaignSource::isBuiltIn(name.toStdString()) || isSavedWar(name) ||
         looksLikeACampaign(textOfSmallFile(name));
}

SavedWar CampaignHost::warNamed(const QString& name, const Overrides& overrides,
                                std::uint64_t seed) {
  if (isSavedWar(name)) return openWar(name.toStdString());
  Seats seats;
  for (const SideId side : bothSides) seats[side] = usualSeat(side).toStdString();
  return {{CampaignSource::open(name.toStdString()).make(seed, overrides), seed}, seats};
}

bool CampaignHost::isShowing() const {
  return window_.isShowing(page_.get()) || (window_.isInBattle() && window_.battles().isOfWar());
}

bool CampaignHost::start(SavedWar saved) {
  return replace({std::move(saved), std::make_unique<WarKeeper>(), {}});
}

void CampaignHost::open(const QString& name) {
  if (!isSavedWar(name)) {
    window_.campaignGallery().choose(name);
    window_.showStart(StartScreen::Section::Campaigns);
  } else {
    replace({openWar(name.toStdString()), std::make_unique<WarKeeper>(), name});
  }
  if (QFileInfo(name).isFile()) rememberFile(name);
}

bool CampaignHost::resume(const KeptBattle& war) {
  if (holds(war)) {
    goOn();
    return true;
  }
  auto keeper = std::make_unique<WarKeeper>();
  SavedWar saved = keeper->takeUp(war);
  return replace({std::move(saved), std::move(keeper), {}});
}

bool CampaignHost::replace(Released war) {
  if (!mayLeave()) return false;
  adopt(std::move(war));
  goOn();
  return true;
}

std::optional<CampaignHost::Released> CampaignHost::release() {
  if (!page_) return std::nullopt;
  followBoard();
  keeper_->disconnect();
  Released war{page_->session().saved(), std::move(keeper_), savePath_};
  drop();
  return war;
}

void CampaignHost::adopt(Released war) {
  drop();
  keeper_ = std::move(war.keeper);
  savePath_ = war.savePath;
  page_ = std::make_unique<campaign::CampaignPage>(std::move(war.saved));
  window_.addPage(*page_);
  connectPage();
  // The computer may have decided as the war was taken up.
  if (keeper_->kept()) keep();
}

void CampaignHost::drop() {
  if (window_.battles().isOfWar()) window_.battles().drop();
  if (page_) page_->session().disconnect();
  page_.reset();
  keeper_.reset();
  savePath_.clear();
  isSavedElsewhere_ = false;
}

void CampaignHost::connectPage() {
  using campaign::CampaignPage;
  CampaignPage* page = page_.get();
  connect(&page->session(), &WarSession::changed, this, &CampaignHost::keep);
  connect(keeper_.get(), &WarKeeper::failed, page, [this](const QString& message) {
    window_.showMessage(
        tr("Your latest decisions are not in My Battles yet. Make room on the disk, or use File > Save As.\n%1")
            .arg(message));
  });
  connect(keeper_.get(), &WarKeeper::recovered, page, [this] { window_.hideMessage(); });
  connect(page, &CampaignPage::fightWanted, this, &CampaignHost::fight);
  connect(page, &CampaignPage::printWanted, this, &CampaignHost::print);
  connect(page, &CampaignPage::historyWanted, this, &CampaignHost::saveHistory);
  connect(page, &CampaignPage::rulesWanted, this,
          [this] { window_.showRule("rules/campaign.md"); });
  connect(page, &CampaignPage::galleryWanted, this,
          [this] { window_.showStart(StartScreen::Section::Campaigns); });
  connect(page, &CampaignPage::replayWanted, this, [this, page] {
    if (const std::optional<SavedGame>& battle = page->session().lastBattle())
      window_.showReplay(*battle);
  });
}

void CampaignHost::keep() {
  isSavedElsewhere_ = false;
  keeper_->store(page_->session().saved());
}

void CampaignHost::show() {
  if (!page_) return;
  followBoard();
  if (window_.battles().isOfWar()) window_.battles().drop();
  page_->session().settleBattle();
  window_.hideMessage();
  window_.showPage(*page_, campaign::WarWords(page_->session().view()).title());
}

void CampaignHost::goOn() {
  if (window_.battles().isOfWar()) {
    window_.showBattle();
    return;
  }
  show();
  if (page_->session().step() == WarSession::Step::Battle && page_->session().battleHasBegun())
    fight();
}

void CampaignHost::fight() {
  const WarSession& war = page_->session();
  if (war.step() != WarSession::Step::Battle ||
      !window_.battles().openForWar({*war.battle(), war.saved().seats}))
    return;
  BattlePage& board = *window_.battle();
  const Session& session = board.session();
  tieToWar(board, war.view(), war.saved().war.engagement());
  const auto follow = [this, &session] {
    // The computer gives the same orders again, so a run of them is kept only once it ends.
    const std::vector<PlayedOrder>& orders = session.game().history().orders;
    const SideId next = session.game().decider();
    if (orders.empty() || !next || session.isPerson(next) || session.isPerson(orders.back().side) ||
        orders.back().side != next || session.game().companion().isOn)
      followBoard();
  };
  connect(&session, &Session::advanced, this, follow);
  connect(&session, &Session::altered, this, &CampaignHost::followBoard);
  // Queued, because showing the war takes away the page whose button asked for it.
  connect(&board, &BattlePage::warWanted, this, &CampaignHost::show, Qt::QueuedConnection);
}

void CampaignHost::followBoard() {
  if (page_ && window_.battles().isOfWar())
    page_->session().followBattle(window_.battle()->session().game());
}

std::optional<KeptBattle> CampaignHost::unwrittenWar() {
  followBoard();
  if (!page_ || keeper_->trouble().isEmpty()) return std::nullopt;
  // There may be room by now.
  keeper_->store(page_->session().saved());
  return keeper_->trouble().isEmpty() ? std::nullopt : keeper_->kept();
}

bool CampaignHost::mayLeave() {
  if (page_ && page_->hasHalfTypedResult() &&
      !confirm(
          &window_, tr("The result is not entered"),
          tr("You have begun to type in a battle's result. It is kept only once you enter it."),
          tr("&Lose What I Typed")))
    return false;
  const bool wasSavedElsewhere = isSavedElsewhere_;
  return !unwrittenWar() || wasSavedElsewhere ||
         confirm(
             &window_, tr("The campaign is not saved"),
             tr("Your latest decisions could not be kept in My Battles. To keep them, cancel, and then make room on the disk or use File > Save As.\n\n%1")
                 .arg(keeper_->trouble()),
             tr("&Lose Those Decisions"));
}

QString CampaignHost::askWhereToSaveWar(QWidget& parent, const QString& title) {
  const QString ending = QString::fromStdString(std::string(warSaveEnding.substr(1)));
  return askWhereToSave(&parent, tr("Save the campaign"), title,
                        {{tr("Hexfleet campaign"), ending}});
}

void CampaignHost::save(bool askWhere) {
  const QString path =
      askWhere || savePath_.isEmpty()
          ? askWhereToSaveWar(window_, campaign::WarWords(page_->session().view()).title())
          : savePath_;
  if (!path.isEmpty()) window_.attempt([&] { saveTo(path); });
}

void CampaignHost::saveTo(const QString& path) {
  followBoard();
  const SavedWar& saved = page_->session().saved();
  writeSafely(path, writeWar(saved.war, saved.seats));
  savePath_ = path;
  isSavedElsewhere_ = true;
  rememberFile(path);
  window_.showMessage(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
}

void CampaignHost::print() {
  if (const Game* game = page_->session().battle()) {
    window_
        .openPrintDialog(game->sharedBattle(), sceneAfter(game->battle(), game->history().events),
                         std::nullopt)
        .chooseCampaignKit(
            worded(describeStakes(page_->session().saved().war.engagement(), game->battle())));
  } else {
    saveHistory();
  }
}

void CampaignHost::saveHistory() {
  const campaign::WarView view = page_->session().view();
  const QString path =
      askWhereToSave(&window_, tr("Save the history of the war"), campaign::WarWords(view).title(),
                     {{tr("Web page"), "html"}, {tr("PDF document"), "pdf"}});
  if (path.isEmpty()) return;
  window_.attempt([&] {
    campaign::WarHistory(view).save(path, PrintForm::usualPaper());
    window_.showMessage(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
  });
}

}  // namespace hexfleet
