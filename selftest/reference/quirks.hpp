#pragma once

namespace metamorphic::reference {

/// Mistakes that the checker can be told to make, so that the selftest has something to catch.
struct Quirks {
  bool ignores_scopes = false;
  bool forgets_at_loops = false;
};

}  // namespace metamorphic::reference
