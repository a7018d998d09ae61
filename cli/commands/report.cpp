#include "cli/commands/commands.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {

int run_report(const Arguments& /*arguments*/) {
  throw UsageError("'report' is not built yet");
}

}  // namespace metamorphic
