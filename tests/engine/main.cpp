#include <QCoreApplication>

#include "tests/support/registry.h"

int main(int argc, char** argv) {
  // Property tests are seeded, so that a failure repeats.
  qputenv("RC_PARAMS", "seed=1 max_success=300");
  const QCoreApplication application(argc, argv);
  return hexfleet::test::runTest(argc, argv);
}
