#include "cli/commands/commands.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {

int run_gate(const Arguments& /*arguments*/) {
  throw UsageError("'gate' is not built yet");
}

}  // namespace metamorphic
