#pragma once

#include <vector>

#include "core/model/effects.hpp"
#include "languages/common/flow.hpp"
#include "languages/python/module.hpp"
#include "languages/python/values.hpp"

namespace metamorphic::python {

/// The variables of one function, or of the module, as its statements run. It tells what expressions and
/// stores do.
class Frame {
 public:
  Frame(Module& module, const Values& values, const std::vector<bool>& deleted, ScopeId scope);

  void evaluate(Node expression, Effects& effects);
  /// Evaluates an expression and asks for its truth.
  void test(Node condition, Effects& effects);
  void store(Node target, Effects& effects);
  /// For code that the model does not follow: it may read and rebind whatever it names.
  void assume_anything(Node node, Effects& effects);

  [[nodiscard]] ScopeId scope() const { return scope_; }

  Flow flow;
  bool in_loop = false;

 private:
  [[nodiscard]] bool is_quiet(Node expression) const;
  [[nodiscard]] bool is_assigned(BindingId id) const;
  void add_reads(Node node, Effects& effects);

  Module& module_;
  const Values& values_;
  const std::vector<bool>& deleted_;
  ScopeId scope_;
};

}  // namespace metamorphic::python
