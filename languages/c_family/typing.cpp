#include "languages/c_family/typing.hpp"

#include <algorithm>
#include <utility>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"
#include "languages/common/descent.hpp"

namespace metamorphic::c {
namespace {

bool is_attribute(Node node) {
  return node.is("attribute_specifier"_k, "attribute_declaration"_k, "ms_declspec_modifier"_k,
                 "ms_pointer_modifier"_k, "gnu_asm_expression"_k);
}

/// Applies the qualifiers among the children of a node.
Type with_qualifiers(Type type, Node node) {
  for (const Node child : node.children()) {
    if (!child.is("type_qualifier"_k)) continue;
    if (is_volatile_word(child.text())) return {};
    if (child.text() == "const") type = made_const(std::move(type));
  }
  return type;
}

}  // namespace

void append_entries(const DeclarationIndex::Entries& entries, std::string_view name,
                    std::vector<Node>& nodes) {
  for (auto [entry, end] = entries.equal_range(name); entry != end; ++entry) nodes.push_back(entry->second);
}

DeclarationIndex::DeclarationIndex(const Tree& tree, Depth depth) {
  add(tree.root(), depth);
}

void DeclarationIndex::add(Node node, Depth depth) {
  const bool is_inner = node.is("compound_statement"_k, "parameter_list"_k);
  if (is_inner && depth == Depth::file_scope) return;
  const bool declares =
      node.is("declaration"_k, "type_definition"_k, "function_definition"_k, "parameter_declaration"_k,
              "optional_parameter_declaration"_k, "for_range_loop"_k) ||
      (node.is("field_declaration"_k) && depth == Depth::everywhere);
  for (const Node child : node.children()) {
    if (declares && child.field() == "declarator"_f) declarators.emplace(core_of(child).text(), child);
    if (child.is("struct_specifier"_k, "union_specifier"_k, "enum_specifier"_k, "class_specifier"_k) &&
        (child.child("body"_f) || node.is("compound_statement"_k)))
      tags.emplace(last_part_of(child.child("name"_f)).text(), child);
    if (child.is("enumerator"_k, "alias_declaration"_k))
      other_names.emplace(child.child("name"_f).text(), child);
    if (node.is("structured_binding_declarator"_k, "nested_namespace_specifier"_k) ||
        (node.is("namespace_definition"_k, "namespace_alias_definition"_k) && child.field() == "name"_f))
      other_names.emplace(child.text(), child);
    add(child, depth);
  }
}

bool DeclaredTypes::may_be_declared_by_macro(std::string_view name) const {
  return unit_.pasted.may_be(name);
}

bool DeclaredTypes::is_of_seed(Node node) const {
  const std::string& text = unit_.tree.text();
  return node.span().begin <= text.size() && node.text().data() == text.data() + node.span().begin;
}

std::vector<Node> DeclaredTypes::declarators_of(BindingId id) const {
  // Thousands of functions may each declare an `i`, so the declarators of a name are dealt out once.
  const std::string& name = unit_.names.binding(id).name;
  const auto [dealt, is_new] = by_binding_.try_emplace(name);
  if (!is_new) return dealt->second[id];
  for (auto [entry, end] = index_.declarators.equal_range(name); entry != end; ++entry) {
    if (const auto owner = unit_.names.spelled_at(core_of(entry->second).span().begin))
      dealt->second[*owner].push_back(entry->second);
  }
  return dealt->second[id];
}

std::vector<Node> DeclaredTypes::declarators_in(Node members, std::string_view name) {
  std::vector<Node> found;
  for (const Node member : members.children()) {
    if (member.text().starts_with('#') || member.is("template_declaration"_k))
      std::ranges::copy(declarators_in(member, name), std::back_inserter(found));
    for (const Node child : member.children()) {
      if (child.field() == "declarator"_f && core_of(child).text() == name) found.push_back(child);
    }
  }
  return found;
}

Type DeclaredTypes::of_member(const Type& record, std::string_view name) {
  if (record.members.has_error() || record.members.child_of_kind("using_declaration"_k)) return {};
  const std::vector<Node> declarators = declarators_in(record.members, name);
  Type type = of_declarators(declarators);
  if (type.kind == ValueType::function && may_be_declared_by_macro(name)) return {};
  // A bit-field is promoted by its width.
  const auto is_bit_field = [](Node node) { return bool(node.parent().child_of_kind("bitfield_clause"_k)); };
  if (std::ranges::any_of(declarators, is_bit_field)) return {type.kind};
  return record.is_const ? made_const(std::move(type)) : type;
}

Type DeclaredTypes::of_declarators(const std::vector<Node>& declarators) {
  if (declarators.empty()) return {};
  Type type = of_declarator(declarators.front());
  const auto agrees = [&](Node other) { return agree(type, of_declarator(other)); };
  return std::ranges::all_of(declarators, agrees) ? type : Type{};
}

Type DeclaredTypes::of_declarator(Node declarator) {
  // The empty entry ends a circle of names.
  const auto [entry, is_new] = known_.try_emplace(declarator.text().data());
  const Descent descent;
  if (!is_new || !descent.may_go_on()) return entry->second;
  const Node declaration = declarator.parent();
  Type type = derive(base_of(declaration), declarator);
  // Unlike `const`, it speaks of the variable itself, and not of what that points to.
  const auto is_constexpr = [](Node word) { return word.text() == "constexpr"; };
  if (type.kind != ValueType::function && std::ranges::any_of(declaration.children(), is_constexpr))
    type = made_const(std::move(type));
  bool is_doubtful = (declaration.has_error() && !declaration.child("body"_f)) ||
                     is_disguised(declaration, core_of(declarator).span().end);
  if (is_of_seed(declaration)) {
    const Span specifiers{declaration.span().begin, declarator.span().begin};
    // The first read in a thread may run the initialiser.
    is_doubtful |= unit_.says(specifiers, "thread_local");
    // Its arguments must stay constants.
    if (unit_.says(specifiers, "consteval")) type.takes_values = false;
  }
  if (declaration.is("field_declaration"_k) &&
      (type.kind == ValueType::array || type.kind == ValueType::record))
    type.needs_path = is_in_special_record(declaration);
  // An attribute may give a variable another width, or a function that runs at its end.
  for (const Node child : declaration.children())
    is_doubtful |= is_attribute(child) && type.kind != ValueType::function;
  return known_[declarator.text().data()] = is_doubtful ? Type{} : std::move(type);
}

/// A union, or a record that may have another alignment or aliasing than its members.
bool DeclaredTypes::is_in_special_record(Node field) {
  // The pragmas of headers are not kept.
  if (!is_of_seed(field)) return true;
  if (!may_pack_) {
    may_pack_ = unit_.may_say(unit_.tree.root().span(), "_Pragma") ||
                std::ranges::any_of(unit_.directives, [](const Directive& directive) {
                  return std::ranges::count(directive.tokens, "pack", &Token::text) > 0;
                });
  }
  for (Node list = field; list; list = list.parent()) {
    if (!list.is("field_declaration_list"_k)) continue;
    const Node record = list.parent();
    const std::size_t after = unit_.index_at(list.span().end);
    if (record.is("union_specifier"_k) || std::ranges::any_of(record.children(), is_attribute) ||
        unit_.macros.defines(text_at(unit_.code, after)) ||
        unit_.may_say({record.span().begin, list.span().begin}, "__attribute__"))
      return true;
  }
  return *may_pack_;
}

Type DeclaredTypes::of_descriptor(Node descriptor) {
  if (is_disguised(descriptor, descriptor.span().end)) return {};
  return derive(base_of(descriptor), descriptor.child("declarator"_f));
}

/// Whether a macro that the tree lacks may be part of the type.
bool DeclaredTypes::is_disguised(Node declaration, Offset end) const {
  if (!is_of_seed(declaration)) return false;
  std::size_t index = unit_.index_at(unit_.annotated_begin(declaration.span()));
  for (; index < unit_.code.size() && unit_.code[index].begin < end; ++index) {
    const MacroTraits* macro =
        unit_.is_blanked(index) ? unit_.macros.traits(unit_.code[index].text) : nullptr;
    if (macro != nullptr && std::ranges::any_of(macro->pieces, [](std::string_view piece) {
          return has_part(piece, "const") || has_part(piece, "mode");
        }))
      return true;
  }
  return false;
}

Type DeclaredTypes::base_of(Node declaration) {
  return with_qualifiers(specified(declaration.child("type"_f)), declaration);
}

Type DeclaredTypes::specified(Node type) {
  if (type.is("struct_specifier"_k, "union_specifier"_k, "enum_specifier"_k)) return tagged(type);
  if (!type.is("primitive_type"_k, "sized_type_specifier"_k, "type_identifier"_k, "qualified_identifier"_k))
    return {};
  const std::vector<std::string_view> words = words_in(type.text());
  // A `$` belongs to a name but to no word, so `$int` would pass for `int`.
  if (words.empty() || type.text().find('$') != std::string_view::npos) return {};
  for (const std::string_view word : words) {
    // <stdbool.h> makes a macro of `bool`.
    if (is_of_seed(type) && unit_.macros.defines(word) && (word != "bool" || unit_.macros.changes(word)))
      return {};
  }
  const bool is_name = !type.is("sized_type_specifier"_k) && words.front() != "void" &&
                       (!arithmetic_keywords().contains(words.front()) || words.front() == "bool");
  return is_name ? named(type) : type_of_keywords(words);
}

Type DeclaredTypes::derive(Type type, Node declarator) {
  for (Node node = declarator; node; node = inner_declarator(node)) {
    if (node.is("pointer_declarator"_k, "abstract_pointer_declarator"_k)) {
      type = with_qualifiers(derived_from(std::move(type), ValueType::pointer), node);
    } else if (node.is("array_declarator"_k, "abstract_array_declarator"_k)) {
      type =
          node.child_of_kind("type_qualifier"_k) ? Type{} : derived_from(std::move(type), ValueType::array);
    } else if (node.is("function_declarator"_k, "abstract_function_declarator"_k)) {
      type = derived_from(std::move(type), ValueType::function);
      type.takes_values = takes_values(node.child("parameters"_f));
      continue;
    } else if (node.is("reference_declarator"_k)) {
      type.is_reference = true;
    } else if (!node.is("init_declarator"_k, "parenthesized_declarator"_k, "identifier"_k,
                        "type_identifier"_k, "abstract_parenthesized_declarator"_k, "field_identifier"_k,
                        "primitive_type"_k) &&
               !(node.is("qualified_identifier"_k, "operator_name"_k) && type.kind == ValueType::function)) {
      return {};
    }
    for (const Node child : node.children()) {
      if (is_attribute(child)) return {};
    }
  }
  return type;
}

bool DeclaredTypes::takes_values(Node parameters) {
  return std::ranges::all_of(parameters.children(), [&](Node parameter) {
    const Type type = of_descriptor(parameter);
    return parameter.is("parameter_declaration"_k) && !type.is_reference &&
           (type.is_built_in() || type.spelling == "void");
  });
}

}  // namespace metamorphic::c
