#include "cli/commands/commands.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {

int run_teeth(const Arguments& /*arguments*/) {
  throw UsageError("'teeth' is not built yet");
}

}  // namespace metamorphic
