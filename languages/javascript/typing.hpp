#pragma once

#include "languages/javascript/unit.hpp"

namespace metamorphic::javascript {

/// Whether an expression gives a plain value, if it gives one at all. Only after `infer_values`.
bool is_plain(const Unit& unit, Node expression);

/// Which expressions surely give a boolean, a string or a number. A number is an `integer` if it starts as
/// one and cannot become NaN. An annotation proves nothing.
class Primitives {
 public:
  /// Only after `infer_values`.
  explicit Primitives(const Unit& unit);

  [[nodiscard]] ValueType type_of(Node node) const {
    return node ? by_node_[node.index()] : ValueType::unknown;
  }
  [[nodiscard]] bool is_number(Node node) const {
    return type_of(node) == ValueType::integer || type_of(node) == ValueType::floating;
  }

 private:
  void visit(Node node);
  void note_write(Node write, BindingId id);
  [[nodiscard]] ValueType infer(Node node) const;
  [[nodiscard]] ValueType infer_unary(Node node) const;
  [[nodiscard]] ValueType infer_binary(Node node) const;

  const Unit& unit_;
  std::vector<ValueType> by_node_;
  /// Nothing until the declaration has been seen.
  std::vector<std::optional<ValueType>> by_binding_;
  bool changed_ = true;
};

}  // namespace metamorphic::javascript
