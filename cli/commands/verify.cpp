#include "cli/commands/commands.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {

int run_verify(const Arguments& /*arguments*/) {
  throw UsageError("'verify' is not built yet");
}

}  // namespace metamorphic
