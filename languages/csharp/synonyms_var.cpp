// `var` stands for the type of the value, so the two are the same where the file shows that type exactly.
// But where the compiler tracks `null`, `var` is `T?` for a class `T`. The variable must then never be null.

#include "languages/csharp/synonyms.hpp"

namespace metamorphic::csharp {
namespace {

std::string exact_type_of(Typing& typing, Node value) {
  if (value.is("object_creation_expression"_k, "cast_expression"_k, "default_expression"_k))
    return std::string(value.child("type"_f).text());
  return value.is("as_expression"_k) ? std::string(value.child("right"_f).text()) : typing.type_of(value);
}

std::string element_type_of(const Voucher& voucher, Node collection) {
  static const WordSet sequences("HashSet IEnumerable IList List Queue Stack");
  const std::string& type = voucher.typing.type_of(collection);
  if (type == "string") return "char";
  if (type.ends_with("[]")) return type.substr(0, type.size() - 2);
  const std::size_t open = type.find('<');
  const bool is_known = open != std::string::npos && is_library_object(voucher, collection) &&
                        sequences.contains(std::string_view(type).substr(0, open));
  return is_known ? type.substr(open + 1, type.size() - open - 2) : "";
}

/// A local function does not know the state of what it captures.
bool is_never_null(const Unit& unit, const Binding& variable, Node value) {
  if (variable.shared || !(value.is("object_creation_expression"_k) || is_literal(value))) return false;
  const auto may_assign = [&](std::uint32_t index) {
    const Use& use = unit.names.uses()[index];
    const std::string_view before = text_before(unit.tree, use.span);
    const bool is_receiver = text_after(unit.tree, use.span).starts_with('.');
    const bool is_returned = before.ends_with("return") && text_after(unit.tree, use.span).starts_with(';');
    return !use.declares && !is_receiver && !is_returned;
  };
  return std::ranges::none_of(variable.uses, may_assign);
}

}  // namespace

void find_inferred_types(Node node, Voucher& voucher) {
  const Node parent = node.parent();
  if (node.field() != "type"_f || !parent.is("variable_declaration"_k, "foreach_statement"_k) ||
      node.is("ref_type"_k, "scoped_type"_k))
    return;
  const Unit& unit = voucher.unit;
  const bool is_loop = parent.is("foreach_statement"_k);
  const Node declarator = is_loop ? Node() : node.next_sibling();
  const Node name = is_loop ? parent.child("left"_f) : declarator.child("name"_f);
  const Node value = is_loop ? parent.child("right"_f) : declarator.child_after("="_k);
  const auto id = name.is("identifier"_k) ? unit.binding_at(name) : std::nullopt;
  if (!id || !value || declarator.next_sibling() || !unit.names.binding(*id).holds_value() ||
      has_modifier(parent.parent(), "const") || parent.parent().is("fixed_statement"_k))
    return;

  const bool is_inferred = node.text() == "var";
  const std::string type = is_loop ? element_type_of(voucher, value) : exact_type_of(voucher.typing, value);
  const bool is_exact = !type.empty() && (is_inferred || type == node.text()) && is_portable(unit, type);
  const bool may_differ_in_null = voucher.tracks_null && type != "bool" && !is_numeric(type) &&
                                  (is_loop || !is_never_null(unit, unit.names.binding(*id), value));
  const bool needs_own_type = std::ranges::count(unit.names.uses_in(value.span()), *id, &Use::binding) > 0;
  voucher.vouch({SynonymKind::inferred_type, is_inferred ? "explicit" : "infer",
                 is_inferred ? "write the type for $1" : "write `var` for $1",
                 first_objection({{!is_exact || may_differ_in_null, guards::unknown_type},
                                  {needs_own_type, guards::context}}),
                 replacing(node.span(), is_inferred ? type : "var")});
}

}  // namespace metamorphic::csharp
