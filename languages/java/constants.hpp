#pragma once

#include "languages/java/typing.hpp"

namespace metamorphic::java {

/// Tells where the compiler may see a constant expression, and where that changes what code means.
class Constants {
 public:
  Constants(const Unit& unit, Typing& typing);

  /// A local that keeps a constant value counts as one, since a step may put the value in its place.
  bool may_be_constant(Node expression);
  /// Whether the code around may mean something else, or not compile, once this is or is not a constant.
  bool is_needed(Node expression);
  /// Whether a constant may decide a part of a condition, so that any variable counts as assigned there.
  bool may_be_decided(Node condition);

 private:
  bool is_constant_form(Node expression);
  bool may_be_narrowed(Node value);

  const Unit& unit_;
  Typing& typing_;
  std::unordered_set<BindingId> assigned_;
  /// By the index of the node.
  std::unordered_map<std::uint32_t, bool> known_;
};

}  // namespace metamorphic::java
