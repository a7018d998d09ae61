#include "languages/python/variable_types.hpp"

#include <algorithm>

namespace metamorphic::python {
namespace {

std::string type_of_literal(Node value) {
  if (value.is("unary_operator"_k) && value.text().starts_with('-')) value = value.first_child();
  if (value.is("integer"_k, "float"_k) && value.text().find_first_of("jJ") == std::string_view::npos)
    return value.is("integer"_k) ? "int" : "float";
  if (value.parent().is("unary_operator"_k)) return "";
  if (value.is("true"_k, "false"_k)) return "bool";
  if (value.is("concatenated_string"_k)) value = value.first_child();
  if (!value.is("string"_k) || has_prefix(value, "tT")) return "";
  return has_prefix(value, "bB") ? "bytes" : "str";
}

/// That of all the items of a display, or of this field of each.
std::string type_of_items(Node display, Symbol field = Symbol::none) {
  const auto type_of = [&](Node item) {
    return type_of_literal(field == Symbol::none ? item : item.child(field));
  };
  const std::string first = type_of(display.first_child());
  return std::ranges::all_of(display.children(), [&](Node item) { return type_of(item) == first; }) ? first
                                                                                                    : "";
}

std::string builtin_type_of(Node value) {
  static const WordSet constructors("bool bytes float int str");
  if (value.is("list"_k, "set"_k)) {
    const std::string item = type_of_items(value);
    return item.empty() ? "" : (value.is("list"_k) ? "list[" : "set[") + item + "]";
  }
  if (value.is("dictionary"_k)) {
    const std::string key = type_of_items(value, "key"_f);
    const std::string item = type_of_items(value, "value"_f);
    return key.empty() || item.empty() ? "" : "dict[" + key + ", " + item + "]";
  }
  const std::string_view callee = value.child("function"_f).text();
  return constructors.contains(callee) ? std::string(callee) : type_of_literal(value);
}

bool is_untyped_callee(const Unit& unit, const Stores& stores, Node callee) {
  const auto id = unit.binding_at(callee);
  if (!id) return false;
  const Node owner = stores.only_binder(*id).parent();
  if (callee.is("identifier"_k) && owner.is("function_definition"_k))
    return !is_decorated(owner) && is_untyped(owner);
  // The first parameter of a method has the type of its class.
  return owner.is("parameters"_k) && !is_conventional(unit.names.binding(*id).name);
}

}  // namespace

std::string inferred_type(const TypeReader& reader, Node value) {
  const std::string_view callee = value.child("function"_f).text();
  // A base may make a class generic, and a decorator or `__new__` may give anything.
  if (const Node made = callee.empty() ? Node() : reader.class_named(callee)) {
    const bool is_plain = !made.child("superclasses"_f) && !made.child("type_parameters"_f) &&
                          !is_decorated(made) && !has_part(made.text(), "__new__");
    return is_plain ? std::string(callee) : "";
  }
  const std::string type = builtin_type_of(value);
  return std::ranges::all_of(words_in(type), [&](std::string_view word) { return reader.is_builtin(word); })
             ? type
             : "";
}

bool takes_any_object(const Unit& unit, const Stores& stores, Node read) {
  const Node parent = read.parent();
  if (parent.is("return_statement"_k)) return !function_around(parent).child("return_type"_f);
  if (!parent.is("argument_list"_k)) return false;
  const Node callee = parent.parent().child("function"_f);
  const std::string origin = stores.origin_of(callee);
  return origin == "builtins.print" || origin == "builtins.repr" || is_untyped_callee(unit, stores, callee);
}

bool is_untyped(Node function) {
  return !function.child("return_type"_f) && !holds_kind(function.child("parameters"_f), "type"_k);
}

}  // namespace metamorphic::python
