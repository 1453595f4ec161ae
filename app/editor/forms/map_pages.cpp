#include "app/editor/forms/map_pages.h"

#include <QRandomGenerator>
#include <QSpinBox>
#include <type_traits>

#include "app/editor/draft/arrange.h"
#include "app/editor/draft/entries.h"
#include "app/editor/forms/measure_fields.h"
#include "app/editor/forms/zone_fields.h"
#include "engine/core/model/limits.h"
#include "engine/io/house_rules/house_settings.h"

namespace hexfleet::editor {
namespace {

constexpr int largestPreviewSeed = 999'999'999;

}  // namespace

void MapPages::kindField(const Bound<TerrainKind>& value, bool isPolygon) {
  std::vector<TerrainKind> kinds = scenario_.terrainKinds.all();
  std::erase_if(kinds, [&](TerrainKind kind) { return isPolygon && !mayBePolygon(kind); });
  QStringList captions;
  for (const TerrainKind kind : kinds) captions << Names::ofKind(scenario_, kind);
  form_.oneOf({"kind", tr("Kind")}, captions, kinds, value);
  form_.buttons({{{"open-kind", tr("What this kind does…")}, [&draft = form_.draft(), value] {
                    draft.select(
                        {{Kind::TerrainKind, static_cast<int>(value.get(draft.scenario()))}});
                  }}});
}

void MapPages::terrainKind(TerrainKind kind) {
  const auto bind = [kind]<class Get, class Set>(Get get, Set set) {
    using T = std::invoke_result_t<Get, const TerrainStyle&>;
    return Bound<T>{[=](const Scenario& s) { return get(s.terrainKinds[kind]); },
                    [=](Scenario& s, const T& value) {
                      TerrainStyle style = s.terrainKinds[kind];
                      set(style, value);
                      s.terrainKinds.define(std::move(style));
                    }};
  };
  const auto words = [&](std::string TerrainStyle::* member) {
    return bind([=](const TerrainStyle& style) { return style.*member; },
                [=](TerrainStyle& style, const std::string& text) { style.*member = text; });
  };
  form_.note(isBuiltIn(kind)
                 ? tr("A change here holds for every piece of this kind, in this scenario alone.")
                 : tr("To paint with it, choose it in the palette and click on the board."));
  form_.text({"name", tr("Name")}, words(&TerrainStyle::name));
  if (!isBuiltIn(kind)) {
    form_.parsed({"id", tr("Id")},
                 {words(&TerrainStyle::id).get, [kind](Scenario& s, const std::string& typed) {
                    const std::string id = lowerCase(trimmed(typed));
                    if (s.terrainKinds.find(id).value_or(kind) != kind) failAsUsedTwice(id);
                    s.terrainKinds.rename(kind, id);
                  }});
  }
  form_.colour({"colour", tr("Colour")}, words(&TerrainStyle::colour), [kind](const Scenario& s) {
    const QColor colour(QString::fromStdString(s.terrainKinds[kind].colour));
    return colour.isValid() ? colour : QColor(Qt::gray);
  });
  form_.settings(terrainSettings(),
                 bind([](const TerrainStyle& style) { return valuesOf(style.traits); },
                      [](TerrainStyle& style, const Values& values) {
                        style.traits = withValues(style.traits, values);
                      }));
  std::vector<Form::Button> row{
      form_.adding({"add-kind", tr("New kind from this")},
                   [kind](Scenario& s) { return Entries(s).addTerrainKind(kind); })};
  if (isBuiltIn(kind)) {
    row.push_back(form_.editing({"reset", tr("Reset")},
                                [kind](Scenario& s, Selection&) { s.terrainKinds.remove(kind); }));
  }
  form_.buttons(row);
}

void MapPages::terrain(int index) {
  const Members of{[index](auto& s) -> auto& { return s.terrain[index]; }};
  const Terrain& piece = scenario_.terrain[index];
  form_.text({"name", tr("Name")}, of(&Terrain::name));
  if (!piece.isRound()) {
    kindField(of(&Terrain::kind), true);
    form_.heading(tr("Corners"));
    const Board ruler = scenario_.board.as(BoardKind::Open);
    form_.note(ruler.measure() == Measure::Inches ? tr("In inches from the top left.")
                                                  : tr("In centimetres from the top left."));
    for (int corner = 0; corner < std::ssize(piece.outline); ++corner) {
      addPlaceField(form_,
                    {QStringLiteral("corner%1").arg(corner), tr("Corner %1").arg(corner + 1)},
                    {[=](const Scenario& s) { return Place(s.terrain[index].outline[corner]); },
                     [=](Scenario& s, Place at) { s.terrain[index].outline[corner] = at.point(); }},
                    ruler);
    }
    return;
  }
  kindField({of(&Terrain::kind).get,
             [=](Scenario& s, TerrainKind kind) {
               s.terrain[index].kind = kind;
               moveTo(s, {Kind::Terrain, index}, s.terrain[index].at);
             }},
            false);
  addPlaceField(form_, {"at", tr("Centre")}, of(&Terrain::at), scenario_.board);
  addRadiusField(form_, {"radius", tr("Radius")}, of(&Terrain::radius));
}

void MapPages::scatter(int index) {
  const Members of{[index](auto& s) -> auto& { return s.scatter[index]; }};
  Draft& draft = form_.draft();
  kindField(of(&Scatter::kind), false);
  form_.number({"count", tr("How many")}, 0, limits::terrainPieces, of(&Scatter::count));
  addRadiusField(form_, {"radius", tr("Radius")}, of(&Scatter::radius));
  ZoneFields(form_).add({Kind::Scatter, index}, tr("Area"), tr("The whole table"));
  form_.heading(tr("Layout"));
  form_.note(tr(
      "A game from the gallery strews the pieces afresh. The board, Print and Play here all use this seed's layout; keep it to make them fixed terrain."));
  QSpinBox* seed = form_.spinBox({"seed", tr("Seed")}, 0, largestPreviewSeed);
  seed->setValue(static_cast<int>(draft.seed()));
  QObject::connect(seed, &QSpinBox::valueChanged, &draft,
                   [&draft](int typed) { draft.setSeed(typed); });
  form_.buttons(
      {{{"roll", tr("Roll again")},
        [seed] { seed->setValue(QRandomGenerator::global()->bounded(largestPreviewSeed)); }},
       form_.editing({"keep", tr("Keep this layout")},
                     [index, &draft](Scenario& s, Selection& things) {
                       things = Entries(s).keepScatter(index, draft.seed());
                     })});
}

void MapPages::label(int index) {
  const Members of{[index](auto& s) -> auto& { return s.labels[index]; }};
  form_.text({"name", tr("Text")}, of(&MapLabel::text));
  addPlaceField(form_, {"at", tr("Position")}, of(&MapLabel::at), scenario_.board);
}

}  // namespace hexfleet::editor
