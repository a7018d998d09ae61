#include "core/support/deadline.hpp"

#include <chrono>

namespace metamorphic {
namespace {

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

Deadline Deadline::in_seconds(double seconds) {
  Deadline deadline;
  deadline.at_ = now() + seconds;
  return deadline;
}

bool Deadline::has_passed() const {
  return now() >= at_;
}

}  // namespace metamorphic
