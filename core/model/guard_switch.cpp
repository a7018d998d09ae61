#include "core/model/guard_switch.hpp"

#include <utility>

namespace metamorphic {
namespace {

thread_local std::string_view switched_off_guard;

}  // namespace

GuardSwitchedOff::GuardSwitchedOff(std::string_view name)
    : earlier_(std::exchange(switched_off_guard, name)) {}

GuardSwitchedOff::~GuardSwitchedOff() {
  switched_off_guard = earlier_;
}

const Guard* in_force(const Guard* guard) {
  return guard != nullptr && trips(true, *guard) ? guard : nullptr;
}

bool trips(bool is_the_case, const Guard& guard) {
  return is_the_case && (switched_off_guard.empty() || guard.name != switched_off_guard);
}

const Guard* first_objection(std::initializer_list<GuardedCase> cases) {
  for (const auto& [is_the_case, guard] : cases) {
    if (trips(is_the_case, guard)) return &guard;
  }
  return nullptr;
}

}  // namespace metamorphic
