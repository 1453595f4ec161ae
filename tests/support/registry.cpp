#include "tests/support/registry.h"

#include <QFileInfo>
#include <QMap>
#include <iostream>

namespace hexfleet::test {
namespace {

QMap<QString, MakeTest>& testsByName() {
  static QMap<QString, MakeTest> tests;
  return tests;
}

}  // namespace

bool addTest(const char* file, MakeTest make) noexcept {
  testsByName().insert(QFileInfo(QString::fromUtf8(file)).baseName(), make);
  return true;
}

int runTest(int argc, char** argv) {
  const MakeTest make = argc > 1 ? testsByName().value(QString::fromUtf8(argv[1])) : nullptr;
  if (make == nullptr) {
    std::cerr << "Name a test: " << testsByName().keys().join(u' ').toStdString() << '\n';
    return 2;
  }
  return QTest::qExec(make().get(), argc - 1, argv + 1);
}

}  // namespace hexfleet::test
