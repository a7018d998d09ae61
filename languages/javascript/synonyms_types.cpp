// An annotation with the type that the checker infers anyway, and `T[]` and `Array<T>`, which it defines to
// be one type. Types are not emitted. A constant keeps a literal's own type and a condition's power to
// narrow, and would lose both under an annotation, so those get none.

#include "languages/javascript/synonyms.hpp"

namespace metamorphic::javascript {
namespace {

std::string widened_literal(Node value) {
  if (value.is("number"_k)) return value.text().ends_with('n') ? "bigint" : "number";
  if (value.is("true"_k, "false"_k)) return "boolean";
  return value.is("string"_k, "template_string"_k) ? "string" : "";
}

std::string type_of_elements(Node array) {
  const std::string type = widened_literal(array.first_child());
  const auto is_alike = [&](Node element) { return widened_literal(element) == type; };
  // A hole adds `undefined`.
  const auto commas = std::ranges::count_if(array.all_children(), [](Node part) { return part.is(","_k); });
  const bool is_dense = std::cmp_less(commas, array.children().count());
  return !type.empty() && is_dense && std::ranges::all_of(array.children(), is_alike) ? type + "[]" : "";
}

std::string type_of_instance(const Voucher& file, Node creation) {
  static const WordSet plain("Date Error TypeError RangeError RegExp");
  static const WordSet generic("Array Map Set Promise");
  const Node name = creation.child("constructor"_f);
  const std::string_view arguments = creation.child("type_arguments"_f).text();
  const auto id = file.unit.binding_of(name);
  if (!id) return "";
  const Node own = file.unit.only_declaration(*id).parent();
  const bool is_generic =
      own ? static_cast<bool>(own.child("type_parameters"_f)) : generic.contains(name.text());
  const bool is_known = own ? own.is("class_declaration"_k)
                            : file.is_free(name.text()) && (is_generic || plain.contains(name.text()));
  return is_known && is_generic != arguments.empty() ? std::string(name.text()).append(arguments) : "";
}

/// Empty if it is not known.
std::string type_inferred_from(const Voucher& file, Node value, bool is_constant) {
  if (value.is("array"_k)) return type_of_elements(value);
  if (value.is("new_expression"_k)) return type_of_instance(file, value);
  if (value.is("regex"_k)) return file.is_free("RegExp") ? "RegExp" : "";
  if (!value.is("binary_expression"_k)) return is_constant ? "" : widened_literal(value);
  if (is_logic(value) || file.may_be_folded(value)) return "";
  if (is_comparison(value)) return is_constant ? "" : "boolean";
  if (file.primitives.is_number(value)) return "number";
  return file.primitives.type_of(value) == ValueType::text ? "string" : "";
}

/// Without an annotation, the type of its variable could depend on itself.
bool may_lead_back(Node value) {
  return std::ranges::any_of(value.descendants(), is_function) ||
         (value.is("binary_expression"_k) &&
          (holds_kind(value, "call_expression"_k) || enclosing_if(value, is_loop)));
}

/// The methods of a variable assert, or end the flow, only if it has an annotation.
bool has_asserting_use(const Voucher& file, BindingId id) {
  return std::ranges::any_of(file.unit.bindings[id].mentions, [&](Node mention) {
    return mention.field() == "object"_f && file.references.may_assert(mention);
  });
}

/// It takes `[]` without parentheses.
bool is_primary_type(Node type) {
  return type.is("predefined_type"_k, "type_identifier"_k, "nested_type_identifier"_k, "generic_type"_k,
                 "array_type"_k, "tuple_type"_k, "object_type"_k) &&
         !type.text().starts_with("unique");
}

/// Where an operator of types could take a part of the new spelling, or only a name may stand, it is not.
bool is_whole_type(Node type) {
  return type.parent().is("type_annotation"_k, "type_arguments"_k, "type_alias_declaration"_k, "union_type"_k,
                          "parenthesized_type"_k, "constraint"_k, "as_expression"_k,
                          "satisfies_expression"_k);
}

std::optional<Synonym> respelled_array(const Voucher& file, Node type) {
  const bool is_generic = type.is("generic_type"_k);
  const bool is_readonly =
      is_generic ? type.first_child().text() == "ReadonlyArray" : type.is("readonly_type"_k);
  const std::string name = is_readonly ? "ReadonlyArray" : "Array";
  const Node list = is_generic ? type.child("type_arguments"_f) : (is_readonly ? type.first_child() : type);
  const bool is_array = is_generic ? type.first_child().text() == name && list.children().count() == 1
                                   : list.is("array_type"_k);
  if (!is_array || !is_whole_type(type)) return std::nullopt;
  const Node element = list.first_child();
  return Synonym{
      SynonymKind::type_spelling, is_generic ? "brackets" : "generic", "respell the type of an array in $1",
      first_objection({{file.declared.contains(name), guards::other_meaning}}), [=](Pen& pen) {
        const Text inner =
            pen.copy((element.is("parenthesized_type"_k) ? element.first_child() : element).span());
        if (!is_generic) return pen.replace(type.span(), name + "<" + inner + ">");
        pen.replace(type.span(), (is_readonly ? "readonly " : "") +
                                     (is_primary_type(element) ? inner : "(" + inner + ")") + "[]");
      }};
}

}  // namespace

void add_annotations(const Voucher& file) {
  for (const Construct& site : file.outline.constructs) {
    const Node declarator = site.node.parent();
    if (!site.is_expression() || !declarator.is("variable_declarator"_k)) continue;
    const Node name = declarator.child("name"_f);
    const Node annotation = declarator.child("type"_f);
    const auto id = file.unit.binding_of(name);
    if (!id) continue;
    const std::string type = type_inferred_from(file, site.node, file.unit.bindings[*id].constant);
    const bool is_same = !type.empty() && file.unit.only_declaration(*id) &&
                         (!annotation || annotation.first_child().text() == type);
    const bool is_needed = is_same && ((annotation && may_lead_back(site.node)) ||
                                       (site.node.is("new_expression"_k) && has_asserting_use(file, *id)));
    if (!is_same || is_needed) {
      file.outline.vouch(site, {.kind = SynonymKind::local_annotation, .objection = &guards::unknown_type});
      continue;
    }
    const Span target{name.span().end, (annotation ? annotation : name).span().end};
    const std::string text = annotation ? "" : ": " + type;
    file.outline.vouch(
        site, {SynonymKind::local_annotation, annotation ? "drop" : "add",
               annotation ? "let $1 give its variable the type" : "annotate the variable that starts as $1",
               nullptr, [target, text](Pen& pen) { pen.replace(target, Text(text).own()); }});
  }
}

void add_array_types(const Voucher& file) {
  // A type is no construct, so its site is the innermost one around it.
  std::vector<const Construct*> around(file.unit.tree.records().size());
  for (const Construct& construct : file.outline.constructs) around[construct.node.index()] = &construct;
  std::unordered_map<std::uint32_t, int> earlier;
  for (const Node node : file.unit.tree.root().descendants()) {
    const Construct*& site = around[node.index()];
    if (site == nullptr) site = around[node.parent().index()];
    if (!node.is("array_type"_k, "readonly_type"_k, "generic_type"_k) ||
        file.unit.facts_around(node).untrusted)
      continue;
    std::optional<Synonym> synonym = respelled_array(file, node);
    if (!synonym) continue;
    if (const int rank = earlier[site->index]++; rank > 0)
      synonym->argument += "-" + std::to_string(rank + 1);
    file.outline.vouch(*site, std::move(*synonym));
  }
}

}  // namespace metamorphic::javascript
