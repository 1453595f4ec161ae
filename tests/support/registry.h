#pragma once

#include <QObject>
#include <QTest>
#include <memory>

namespace hexfleet::test {

/// The sanitizers slow the engine so much that tests of many games play fewer under them.
#ifdef HEXFLEET_SANITIZED
inline constexpr bool sanitized = true;
#else
inline constexpr bool sanitized = false;
#endif

using MakeTest = std::unique_ptr<QObject> (*)();

bool addTest(const char* file, MakeTest make) noexcept;

/// Runs the test whose file the first argument names, such as `sight_test`, and passes it the rest.
int runTest(int argc, char** argv);

}  // namespace hexfleet::test

/// Begins a test that only measures a win rate, over games like those that other tests play.
#define SKIP_WIN_RATE_IF_SANITIZED() \
  if (hexfleet::test::sanitized) QSKIP("Win rates are measured without the sanitizers.")

/// Ends a test file, above the include of its moc output.
#define HEXFLEET_TEST(Class)                              \
  const bool registered##Class = hexfleet::test::addTest( \
      __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
