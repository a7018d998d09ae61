#pragma once

#include <type_traits>
#include <utility>

namespace metamorphic {

/// Gives a variable of a walker another value until the end of the C++ block.
template <typename Value>
class [[nodiscard]] Temporarily {
 public:
  Temporarily(Value& variable, std::type_identity_t<Value> value)
      : variable_(variable), outer_(std::exchange(variable, std::move(value))) {}
  Temporarily(const Temporarily&) = delete;
  Temporarily& operator=(const Temporarily&) = delete;
  ~Temporarily() { variable_ = std::move(outer_); }

 private:
  Value& variable_;
  Value outer_;
};

}  // namespace metamorphic
