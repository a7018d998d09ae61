#pragma once

#include <cstddef>

namespace metamorphic {

/// How far a front end follows a definition that leads to another: a type name, a constant, a macro.
inline constexpr std::size_t max_definitions_followed = 200;

/// One level of a recursion that follows names, and so is not bounded by the depth of the tree. Past its
/// limit it gives the answer that it gives for a circle of names, which promises nothing.
class Descent {
 public:
  Descent() { ++depth(); }
  Descent(const Descent&) = delete;
  Descent& operator=(const Descent&) = delete;
  ~Descent() { --depth(); }

  /// `nesting` allows for levels that are those of the tree.
  [[nodiscard]] bool may_go_on(std::size_t nesting = 0) const {
    return depth() <= max_definitions_followed + nesting;
  }

 private:
  static std::size_t& depth() {
    thread_local std::size_t levels = 0;
    return levels;
  }
};

}  // namespace metamorphic
