#include "languages/c_family/syntax.hpp"

#include "kinds/c.hpp"
#include "languages/c_family/types.hpp"
#include "languages/common/words.hpp"

namespace metamorphic::c {

bool is_conditional(Node node) {
  return node.is("preproc_if"_k, "preproc_ifdef"_k, "preproc_else"_k, "preproc_elif"_k, "preproc_elifdef"_k);
}

Span branch_of(Node conditional) {
  const Node alternative = conditional.child("alternative"_f);
  return {conditional.span().begin, alternative ? alternative.span().begin : conditional.span().end};
}

Node inner_declarator(Node node) {
  const Node inner = node.child("declarator"_f);
  return inner || !node.is("parenthesized_declarator"_k, "abstract_parenthesized_declarator"_k,
                           "reference_declarator"_k, "attributed_declarator"_k)
             ? inner
             : node.first_child();
}

bool is_in_a_function(Node node) {
  return static_cast<bool>(enclosing(node, "compound_statement"_k, "parameter_list"_k));
}

Node last_part_of(Node name) {
  while (name.is("qualified_identifier"_k, "template_type"_k)) name = name.child("name"_f);
  return name;
}

Node core_of(Node declarator) {
  while (const Node inner = inner_declarator(declarator)) declarator = inner;
  return declarator;
}

long literal_value_of(Node expression) {
  const Node bare = without_parentheses(expression);
  return bare.is("number_literal"_k) ? value_of_number(bare.text()) : -1;
}

Effect effect_of_operator(Node operation) {
  constexpr long widest_safe_shift = 30;
  if (!operation.is("binary_expression"_k, "assignment_expression"_k)) return Effect::none;
  const Node sign = operation.child("operator"_f);
  const Node right = operation.child("right"_f);
  const long value = literal_value_of(right);
  // `1e-400` is zero.
  const bool may_vanish = sign.is("/"_k, "/="_k) && has_part(right.text(), "-");
  const bool may_fault = sign.is("<<"_k, ">>"_k, "<<="_k, ">>="_k)
                             ? value < 0 || value > widest_safe_shift
                             : value < 1 && (may_divide_by_zero(sign, right) || may_vanish);
  return may_fault ? Effect::faults : Effect::none;
}

}  // namespace metamorphic::c
