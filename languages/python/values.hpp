#pragma once

#include <cstdint>
#include <vector>

#include "languages/python/module.hpp"
#include "languages/python/stores.hpp"

namespace metamorphic::python {

/// What an expression may yield. All but `anything` are built-in and immutable, so they run no code of the
/// user's.
enum class Value : std::uint8_t { nothing, integer, floating, text, inert, anything };

ValueType coarse_type(Value value);

/// What the variables of a module hold, from all that is ever assigned to them.
class Values {
 public:
  /// Also gives the bindings their types.
  explicit Values(Module& module);

  /// Not `anything` only if the expression's own operators are built in and cannot fail, or it is a call.
  [[nodiscard]] Value of(Node expression) const;
  [[nodiscard]] Value of(BindingId id) const { return variables_[id]; }
  [[nodiscard]] const Stores& stores() const { return stores_; }
  [[nodiscard]] bool is_range_of_integers(Node expression) const;
  /// Whether, outside loops, a store at this offset may drop an object that has a finalizer.
  [[nodiscard]] bool may_hold_object_at(BindingId id, Offset offset) const {
    return first_object_[id] <= offset;
  }

 private:
  [[nodiscard]] Value stored_by(const Mention& mention) const;
  [[nodiscard]] Value of_call(Node callee) const;
  [[nodiscard]] Value of_arithmetic(Node operation) const;
  [[nodiscard]] Value of_comparison(Node comparison) const;
  bool widen_once();

  const Module& module_;
  Stores stores_;
  std::vector<Value> variables_;
  /// The offset just after the first store of an object, or 0 if another scope stores one.
  std::vector<Offset> first_object_;
};

}  // namespace metamorphic::python
