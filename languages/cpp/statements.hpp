#pragma once

#include <vector>

#include "languages/c_family/statements.hpp"
#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {

/// Finds what the statements of C++ do, and marks the variables that they let escape as shared.
/// Only built-in operators on local numbers, and on local pointers to numbers, are quiet.
class CppBlocks final : public c::FamilyBlocks {
 public:
  explicit CppBlocks(Unit& unit)
      : FamilyBlocks(unit), unit_(unit), calls_know_lines_(unit.calls_know_lines()) {}

 private:
  struct Value {
    /// Its type is built in, so it selects no overloaded operator.
    bool is_built_in = false;
    bool points_to_number = false;
    /// The variables that it may be.
    std::vector<BindingId> variables;
  };

  // statements.cpp
  void visit(Node node) override;
  void finish_statement(Statement& statement) override;
  void visit_loop(Node loop);
  void visit_declaration(Node node);
  [[nodiscard]] bool never_returns(Node call) const;

  // effects.cpp
  void evaluate(Node expression) override { whole(expression); }
  /// For a whole expression to which a reference may be bound.
  void bind(Node expression) { escape(whole(expression)); }
  void assume_worst(Node node) override { assume_worst(node.span()); }
  void assume_worst(Span span);
  Value whole(Node expression);
  Value value_of(Node node);
  Value name(Node node);
  Value unknown(Node node);
  Value operation(Node node);
  Value assignment(Node node);
  Value element(Node base, Node indices);
  Value choice(Node node);
  Value conversion(Node type, Node operand);
  Value call(Node node);
  /// An assignment in an operand that may be skipped assigns nothing for certain.
  Value maybe(Node node);
  void escape(const Value& value);
  void modify(const Value& value);

  Unit& unit_;
  bool calls_know_lines_;
};

}  // namespace metamorphic::cpp
