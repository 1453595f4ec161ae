#pragma once

#include <functional>

#include "app/files/safe_file.h"
#include "app/text/wording.h"

namespace hexfleet {

/// Runs the action. Returns why its input could not be used or its file written; empty if all went
/// well.
inline QString troubleWith(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return errorMessage(error);
  } catch (const WriteError& error) {
    return error.message();
  }
  return {};
}

}  // namespace hexfleet
