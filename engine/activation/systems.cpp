#include "hexfleet/activation/systems.h"

namespace hexfleet {

ActivationSystem underwaySystem();
ActivationSystem turnoverSystem();
ActivationSystem inTurnSystem();

const std::vector<ActivationSystem>& activationSystems() {
  static const std::vector<ActivationSystem> systems{
      underwaySystem(),
      turnoverSystem(),
      inTurnSystem(),
  };
  return systems;
}

}  // namespace hexfleet
