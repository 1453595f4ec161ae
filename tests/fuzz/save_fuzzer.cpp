#include <cstddef>

#include "tests/audit/readers.h"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  hexfleet::test::auditSaveBytes({bytes, size});
  return 0;
}
