#include "app/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>
#include <algorithm>

namespace hexfleet {
namespace {

constexpr const char* languageKey = "view/language";
constexpr const char* translationFolder = ":/translations";

void installTranslator(const QString& file, const QString& folder) {
  auto* translator = new QTranslator(QCoreApplication::instance());
  if (translator->load(file, folder)) QCoreApplication::installTranslator(translator);
}

/// Qt joins lists in the locale's language, so that must be ours. The territory, which decides the
/// size of paper, stays the system's.
QLocale localeFor(QLocale::Language language, const QLocale& system) {
  if (system.language() == language) return system;
  const QLocale here(language, system.territory());
  const bool wouldBeAmerican =
      language == QLocale::English && here.territory() != system.territory();
  return wouldBeAmerican ? QLocale(language, QLocale::UnitedKingdom) : here;
}

}  // namespace

QList<Language> languages() {
  QList<Language> all{{"en", "English"}};
  for (const QFileInfo& file : QDir(translationFolder).entryInfoList()) {
    const QString code = file.baseName().section('_', 1);
    const QString name = QLocale(code).nativeLanguageName();
    if (code != "en") all.append({code, name.left(1).toUpper() + name.mid(1)});
  }
  return all;
}

QString languageFor(const QStringList& wishes) {
  const QList<Language> known = languages();
  for (const QString& wish : wishes) {
    QString code = wish.section('-', 0, 0).section('_', 0, 0);
    if (std::ranges::count(known, code, &Language::code) > 0) return code;
  }
  return "en";
}

void useLanguage(const QString& code, const QLocale& system) {
  const QString language = languageFor(QStringList{code} + system.uiLanguages());
  QLocale::setDefault(localeFor(QLocale::codeToLanguage(language), system));
  qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
  // English needs a file too, for its plurals. The one installed last is asked first.
  installTranslator("hexfleet_en", translationFolder);
  if (language == "en") return;
  installTranslator("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
  installTranslator("hexfleet_" + language, translationFolder);
}

QString languageInUse() { return QLocale::languageToCode(QLocale().language()); }

QString chosenLanguage() { return QSettings().value(languageKey).toString(); }

void chooseLanguage(const QString& code) {
  QSettings().setValue(languageKey, code);
  useLanguage(code);
}

}  // namespace hexfleet
