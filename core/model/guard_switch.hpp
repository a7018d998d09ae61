#pragma once

#include <initializer_list>
#include <string_view>

#include "core/model/guard.hpp"

namespace metamorphic {

/// While it lives, the guard of this name refuses nothing on this thread. Only tests make one, to show what
/// goes wrong without the guard.
class GuardSwitchedOff {
 public:
  explicit GuardSwitchedOff(std::string_view name);
  GuardSwitchedOff(const GuardSwitchedOff&) = delete;
  GuardSwitchedOff& operator=(const GuardSwitchedOff&) = delete;
  ~GuardSwitchedOff();

 private:
  std::string_view earlier_;
};

/// A pin or an objection as it counts: null if its guard is switched off.
const Guard* in_force(const Guard* guard);
/// Whether a guard refuses, given whether its case has come about.
bool trips(bool is_the_case, const Guard& guard);

struct GuardedCase {
  bool is_the_case;
  const Guard& guard;
};

/// The first guard that trips, or null.
const Guard* first_objection(std::initializer_list<GuardedCase> cases);

}  // namespace metamorphic
