#pragma once

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

/// What code does to the types that TypeScript infers after it.
class Narrowing {
 public:
  explicit Narrowing(const Program& program);

  /// Adds the effects of one node, without those of its parts. To narrow a variable's type is to write it.
  void add(Node node, Effects& effects) const;

 private:
  void add_tested(Node test, int aliases_left, Effects& effects) const;
  [[nodiscard]] bool may_not_return(Node call) const;

  const Program& program_;
  Names never_returning_;
  /// Some function's type returns `never`, and the model does not know which names have that type.
  bool has_never_returning_type_;
  bool has_assertion_ = false;
};

}  // namespace metamorphic::javascript
