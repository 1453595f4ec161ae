#pragma once

#include <QList>
#include <QLocale>
#include <QString>

namespace hexfleet {

struct Language {
  /// As in the name of its file in translations/.
  QString code;
  /// In the language itself, so that someone who reads no other can find it.
  QString name;
};

/// English, and then the translations that are compiled in.
QList<Language> languages();
/// The first of these wishes, such as `de-AT`, that there are words for; English if there is none.
QString languageFor(const QStringList& wishes);
/// Words everything in this language from now on; with none, in the system's.
void useLanguage(const QString& code = {}, const QLocale& system = QLocale::system());
QString languageInUse();

/// What the player chose in the window; empty to follow the system.
QString chosenLanguage();
void chooseLanguage(const QString& code);

}  // namespace hexfleet
