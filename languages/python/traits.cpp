// What is promised of statements, and which functions and imports may move or take another name.

#include <algorithm>

#include "languages/python/outline.hpp"
#include "languages/python/signatures.hpp"

namespace metamorphic::python {
namespace {

/// CPython compiles at most 20 nested loops, `try`s and `with`s, and an `except ... as` counts twice.
constexpr int deepest_open_block = 8;

/// Such a statement only seems to start a line.
bool follows_backslash(std::string_view text, Offset start) {
  const std::string_view above = text.substr(0, text.substr(0, start).find_last_not_of(" \t") + 1);
  return above.ends_with("\\\n") || above.ends_with("\\\r\n");
}

bool is_placeholder(Node statement) {
  const Node value = statement.first_child();
  if (statement.is("raise_statement"_k)) return value.text().starts_with("NotImplemented");
  return statement.is("pass_statement"_k) || is_bare_string(statement) || value.is("ellipsis"_k);
}

int nesting_of(Node statement) {
  int depth = 0;
  for (Node outer = statement; outer && !outer.is("function_definition"_k); outer = outer.parent()) {
    if (outer.is("for_statement"_k, "while_statement"_k, "try_statement"_k)) ++depth;
    if (outer.is("with_statement"_k)) depth += static_cast<int>(outer.first_child().children().count());
  }
  return depth;
}

bool is_constant_default(Node value) {
  if (value.is("unary_operator"_k)) return value.first_child().is("integer"_k);
  if (value.is("tuple"_k, "list"_k, "dictionary"_k))
    return std::ranges::all_of(value.children(), is_constant_default);
  return value.is("string"_k) ? !value.child_of_kind("interpolation"_k) : is_literal(value);
}

}  // namespace

void PythonOutliner::judge_statement(Construct& statement) {
  if (statement.parent == nullptr) return;
  const Node node = statement.node;
  if (node.is("import_statement"_k, "import_from_statement"_k)) judge_import(statement);
  if (statement.is(Form::simple_statement, Form::other_statement))
    statement.set(Trait::completes,
                  node.is("for_statement"_k, "function_definition"_k, "class_definition"_k) ||
                      !holds_kind(node, "return_statement"_k, "raise_statement"_k, "break_statement"_k,
                                  "continue_statement"_k));
  // Only its own place matters to a docstring, so what holds it may move.
  if (is_bare_string(node)) statement.set(Trait::anchored, false);
  if (node.is("global_statement"_k, "nonlocal_statement"_k)) statement.set(Trait::anchored);
  if (statement.part != Part::statement) return;
  if (follows_backslash(unit_.tree.text(), statement.span.begin) || nesting_of(node) > deepest_open_block)
    statement.set(Trait::open, false);
  const Node owner = function_around(node);
  // Linters and type checkers excuse a function without a real body, and one more statement would give it
  // one.
  if (owner && (unit_.is_stub_file || std::ranges::all_of(owner.child("body"_f).children(), is_placeholder)))
    statement.set(Trait::open, false);
  if (!owner && !unit_.closed_world) statement.set(Trait::admits_locals, false);
}

void PythonOutliner::judge_declarator(Construct& declarator) {
  // In a function an annotation is not evaluated. Type checkers want a value with these two.
  const std::string_view annotation = declarator.node.child("type"_f).text();
  declarator.set(Trait::separable,
                 !annotation.empty() && !has_part(annotation, "Final") && !has_part(annotation, "TypeAlias"));
  const Construct* value = declarator.child(Part::value);
  if (value == nullptr) return;
  const Node name = declarator.node.child("left"_f);
  const Node next = declarator.parent->node.next_sibling();
  const bool is_returned =
      next.is("return_statement"_k) && next.first_child().text() == name.text() && ends_function(next);
  declarator.type = value->type;
  declarator.set(Trait::storable, is_immutable(*value) || lives_until_return(name));
  const bool is_held_anyway = value->is(Form::name) && lives_until_return(value->node);
  // The compiler builds a set or a tuple in another way in some places, and a test would ask less often.
  // An object that has ended leaves its address to the next.
  const bool may_end_sooner =
      !unit_.sees_drops && !unit_.names.declared_in(NameTable::outside, "id") &&
      !unit_.names.declared_in(NameTable::outside, "hash") &&
      !value->bare().node.is("set"_k, "tuple"_k, "expression_list"_k, "boolean_operator"_k, "not_operator"_k,
                             "conditional_expression"_k) &&
      value->has(Trait::testable);
  // An annotation would go with its variable, and it mentions names and tells a type.
  declarator.set(Trait::transparent,
                 declarator.binding && stores_.only_binder(*declarator.binding) && annotation.empty() &&
                     (is_immutable(*value) || is_returned || is_held_anyway || may_end_sooner));
}

/// A module and a class keep their names in the order in which they were bound.
bool PythonOutliner::is_order_hidden(Node statement) const {
  const Node owner = statement.parent().is("module"_k) ? statement.parent() : statement.parent().parent();
  if (lists_members_ || unit_.has_finalizers || unit_.rebinds_globals) return false;
  if (owner.is("module"_k)) return !unit_.reflected[NameTable::file];
  const auto id = unit_.binding_of(definition_in(statement).child("name"_f));
  return id && (owner.is("class_definition"_k) || (owner.is("function_definition"_k) && !unit_.sees_drops)) &&
         !unit_.reflected[unit_.names.binding(*id).scope];
}

bool PythonOutliner::is_quiet_annotation(Node annotation) const {
  static const WordSet generics("list dict set frozenset tuple type");
  if (!annotation) return true;
  if (postpones_annotations_ || unit_.is_stub_file) {
    // A type checker takes the name for a method's once that method stands above.
    return std::ranges::none_of(unit_.names.uses_in(annotation.span()), [&](const Use& use) {
      const NameTable& names = unit_.names;
      return names.scope(use.scope).kind == ScopeKind::type &&
             names.declared_in(use.scope, names.binding(use.binding).name).has_value();
    });
  }
  const auto is_quiet_use = [&](const Use& use) {
    const Binding& binding = unit_.names.binding(use.binding);
    return stores_.is_settled(use.binding, use.span.begin) &&
           (binding.scope == NameTable::outside || binding.kind == BindingKind::type ||
            (binding.kind == BindingKind::import &&
             imported_by(stores_.only_binder(use.binding)).starts_with("typing.")));
  };
  // A class of the file may overload `[]` and `|`.
  const auto is_quiet_part = [&](Node part) {
    if (part.is("generic_type"_k)) return generics.contains(part.first_child().text());
    return part.is("type"_k, "type_parameter"_k, "identifier"_k, "none"_k, "ellipsis"_k);
  };
  const Node whole = annotation.first_child();
  if (whole.is("string"_k)) return is_constant_default(whole);
  const auto is_quiet_or_none = [&](const Use& use) {
    return unit_.names.binding(use.binding).name == "None" || is_quiet_use(use);
  };
  return std::ranges::all_of(annotation.descendants(), is_quiet_part) &&
         std::ranges::all_of(unit_.names.uses_in(annotation.span()), is_quiet_or_none);
}

bool PythonOutliner::is_quiet_head(Node function) const {
  const auto is_quiet_parameter = [&](Node parameter) {
    const Node value = parameter.child("value"_f);
    return (!value || is_constant_default(value)) && is_quiet_annotation(parameter.child("type"_f));
  };
  return function.is("function_definition"_k) && !function.child("type_parameters"_f) &&
         is_quiet_annotation(function.child("return_type"_f)) &&
         std::ranges::all_of(function.child("parameters"_f).children(), is_quiet_parameter);
}

void PythonOutliner::judge_member(Construct& function) {
  const Node node = function.node;
  const Node definition = definition_in(node);
  const std::string_view name = definition.child("name"_f).text();
  const auto is_quiet_decorator = [&](Node part) {
    const std::string origin = part.is("decorator"_k) ? stores_.origin_of(part.first_child()) : "";
    return !part.is("decorator"_k) || origin == "builtins.staticmethod" || origin == "builtins.classmethod" ||
           origin == "builtins.property";
  };
  const bool is_inert = !node.has_error() && normalized(name) == name && is_order_hidden(node) &&
                        is_quiet_head(definition) && !stores_.is_overloaded(node) &&
                        std::ranges::all_of(node.children(), is_quiet_decorator);
  function.token = definition.child("name"_f).span();
  function.set(Trait::inert, is_inert);
  // The head of an inert neighbour names no function, and its body looks names up when it is called.
  function.set(Trait::hoisted, is_inert);
  function.set(Trait::completes);
  // A `global` statement holds on to its place only within its own scope.
  for (Construct* part : function.children) part->set(Trait::anchored, unit_.tree.root().has_error());
}

void PythonOutliner::judge_import(Construct& statement) const {
  const std::string_view source = statement.node.child("module_name"_f).text();
  bool is_quiet = statement.children.size() == 1 && statement.node.parent().is("module"_k);
  for (Construct* item : statement.children) {
    const Import& import = imports_.all().at(item->span.begin);
    const Node binder = import.binder;
    const Node name = item->node.is("aliased_import"_k) ? item->node.child("name"_f) : item->node;
    item->token = name.span();
    item->binding = unit_.binding_of(binder);
    // `import a.b` binds `a`, but `import a.b as c` binds `b`, so each use must be one of `a.b`.
    const bool is_partial = has_part(name.text(), ".") && (import.references.size() != import.uses.size() ||
                                                           stores_.is_replaced(name.last_child().text()));
    item->pin = is_partial ? &guards::fixed_form : import.objection;
    statement.token = binder.span();
    is_quiet = is_quiet && item->binding && stores_.only_binder(*item->binding) &&
               is_quiet_module(source.empty() ? name.text() : source);
  }
  statement.set(Trait::inert, is_quiet && is_order_hidden(statement.node));
}

}  // namespace metamorphic::python
