// `x is null` never calls an operator, so it is `x == null` where the type of `x` can have none that tells
// otherwise. A pattern is no constant, and may not stand in an expression tree.
//
// `T?` is short for `System.Nullable<T>` if `T` is a value type. For any other it is only an annotation.

#include "languages/csharp/siblings.hpp"
#include "languages/csharp/synonyms.hpp"

namespace metamorphic::csharp {
namespace {

bool is_simple_value_type(Node type) {
  return type.text() == "bool" || is_numeric(type.text());
}

bool has_plain_null_test(const Voucher& voucher, Node value) {
  if (Typing::is_reference(voucher.typing.type_of(value))) return true;
  const Node type = written_type_of(voucher.typing, value);
  const Node inner = without_question_mark(type);
  return (type != inner && is_simple_value_type(inner)) ||
         (voucher.unit.interfaces.contains(name_of(inner)) && is_portable(voucher.unit, name_of(inner)));
}

void respell_null_test(Node test, Node value, bool is_negated, Voucher& voucher) {
  const bool to_pattern = test.is("binary_expression"_k);
  const int version = to_pattern ? (is_negated ? 9 : 7) : 0;
  const Guard* objection =
      first_objection({{!has_plain_null_test(voucher, value), guards::unknown_type},
                       {voucher.is_in_tree() || voucher.typing.may_be_constant(value), guards::context},
                       {voucher.unit.siblings->language_version() < version, guards::language_version}});
  // The grammar lets a pattern run on into the operator after it, and `is` binds more tightly than `==`.
  const Node parent = test.parent();
  const bool is_joined = sign_of(parent).is("&&"_k, "||"_k);
  const bool is_last = text_after(voucher.unit.tree, test.span()).find_first_of("),;") == 0;
  const bool is_grouped =
      parent.is("binary_expression"_k, "is_pattern_expression"_k) && (!is_joined || (to_pattern && !is_last));
  const std::string_view rest =
      to_pattern ? (is_negated ? " is not null" : " is null") : (is_negated ? " != null" : " == null");
  voucher.vouch({SynonymKind::null, to_pattern ? "pattern" : "operator",
                 to_pattern ? "write $1 with `is`" : "write $1 with an operator", objection, [=](Pen& pen) {
                   const Text text = pen.copy(value.code_span()) + rest;
                   pen.replace(test.code_span(), is_grouped ? "(" + text + ")" : text);
                 }});
}

/// Elsewhere a `?` may begin a conditional expression, or is not allowed.
bool takes_either_nullable(Node type) {
  return type.parent().is("variable_declaration"_k, "parameter"_k, "method_declaration"_k,
                          "property_declaration"_k, "local_function_statement"_k, "type_argument_list"_k,
                          "cast_expression"_k, "typeof_expression"_k, "default_expression"_k) &&
         (type.field() == "type"_f || type.field() == "returns"_f ||
          type.parent().is("type_argument_list"_k));
}

bool is_value_type(const Voucher& voucher, Node type) {
  static const WordSet of_library("DateTime DateTimeOffset Guid TimeSpan");
  const std::string_view name = type.text();
  return is_simple_value_type(type) || (of_library.contains(name) && !voucher.is_taken(name)) ||
         (voucher.value_types.contains(name) && is_portable(voucher.unit, name));
}

}  // namespace

void find_null_tests(Node node, Voucher& voucher) {
  if (node.is("binary_expression"_k) && sign_of(node).is("=="_k, "!="_k)) {
    const Node left = node.child("left"_f);
    const Node right = node.child("right"_f);
    if (left.is("null_literal"_k) != right.is("null_literal"_k))
      respell_null_test(node, left.is("null_literal"_k) ? right : left, sign_of(node).is("!="_k), voucher);
  } else if (node.is("is_pattern_expression"_k)) {
    const Node pattern = node.child("pattern"_f);
    const bool is_negated = pattern.is("negated_pattern"_k);
    if ((is_negated ? pattern.first_child() : pattern).text() == "null")
      respell_null_test(node, node.child("expression"_f), is_negated, voucher);
  }
}

void find_nullable_forms(Node node, Voucher& voucher) {
  if (!node.is("nullable_type"_k, "generic_name"_k, "qualified_name"_k) || !takes_either_nullable(node))
    return;
  const bool is_visible = voucher.imports.contains("System") && !voucher.is_taken("Nullable");
  const bool is_short = node.is("nullable_type"_k);
  const Node generic = node.is("qualified_name"_k) ? node.child("name"_f) : node;
  const Node inner =
      is_short ? node.child("type"_f) : generic.child_of_kind("type_argument_list"_k).first_child();
  const bool is_long = inner && (node.text().starts_with("System.Nullable<") ||
                                 (is_visible && node.text().starts_with("Nullable<")));
  if (is_short ? !is_value_type(voucher, inner) : !is_long || name_of(generic) != "Nullable") return;
  const std::string before = is_short ? (is_visible ? "Nullable<" : voucher.rooted("System.Nullable<")) : "";
  const Guard* objection =
      is_short && is_cast_by_spelling(node) ? &guards::context : objection_to_root(node, before);
  voucher.vouch({SynonymKind::type_spelling, is_short ? "nullable" : "question-mark",
                 is_short ? "write $1 with `Nullable`" : "write $1 with `?`", objection, [=](Pen& pen) {
                   pen.replace(node.span(), before + pen.copy(inner.span()) + (is_short ? ">" : "?"));
                 }});
}

}  // namespace metamorphic::csharp
