// Pins the bindings whose names matter beyond their uses.

#include "languages/java/unit.hpp"

namespace metamorphic::java {
namespace {

/// What a use of a caught exception does with its message.
enum class Handling : std::uint8_t { ignores, wraps, reads };

/// Whether it makes an object without running code of the file.
bool creates_foreign_object(const Unit& unit, Node call) {
  if (!call.is("object_creation_expression"_k) || call.child_of_kind("class_body"_k)) return false;
  const std::string_view type = call.child("type"_f).text();
  return std::ranges::none_of(unit.classes, [&](const auto& own) { return has_word(type, own.second.name); });
}

Handling handling_by(const Unit& unit, Node use) {
  const Node parent = use.parent();
  if (parent.is("throw_statement"_k)) return Handling::ignores;
  // A pattern gives the exception another name.
  if (parent.is("instanceof_expression"_k))
    return parent.child("name"_f) ? Handling::reads : Handling::ignores;
  if (parent.is("argument_list"_k) && parent.parent().parent().is("throw_statement"_k))
    return creates_foreign_object(unit, parent.parent()) ? Handling::wraps : Handling::reads;
  if (!parent.is("method_invocation"_k)) return Handling::reads;
  const std::string_view method = parent.child("name"_f).text();
  const bool ignores =
      method == "getClass" || (method == "printStackTrace" && !parent.child("arguments"_f).first_child());
  return ignores ? Handling::ignores : Handling::reads;
}

Handling handling_in(const Unit& unit, Node handler) {
  const std::string_view name = handler.child_of_kind("catch_formal_parameter"_k).child("name"_f).text();
  Handling most = Handling::ignores;
  for (const Node node : handler.child("body"_f).descendants()) {
    if (node.is("identifier"_k) && node.text() == name) most = std::max(most, handling_by(unit, node));
  }
  return most;
}

/// Whether a type may be that of a `NullPointerException`, or of what the library wraps around one.
bool may_hold_null(Node type) {
  static const WordSet types(
      "NullPointerException RuntimeException Exception Throwable ExecutionException CompletionException "
      "InvocationTargetException ExceptionInInitializerError");
  return types.occurs_in(type.text());
}

bool catches_null(Node handler) {
  return may_hold_null(handler.child_of_kind("catch_formal_parameter"_k).child_of_kind("catch_type"_k));
}

bool mentions_future(Node node) {
  static const WordSet types(
      "CompletableFuture CompletionService CompletionStage ExecutorCompletionService Future FutureTask "
      "RunnableFuture ScheduledFuture");
  return types.occurs_in(node.text());
}

/// Whether an expression may be a future. `holders` are the variables and methods that may give one.
bool may_be_future(Node value, const Words& holders) {
  static const WordSet results(
      "get getNow join resultNow isDone isCancelled isCompletedExceptionally cancel");
  value = without_parentheses(value);
  if (value.is("object_creation_expression"_k)) return mentions_future(value.child("type"_f));
  if (!value.is("method_invocation"_k))
    return holders.contains((value.is("field_access"_k) ? value.child("field"_f) : value).text());
  const std::string_view name = value.child("name"_f).text();
  return holders.contains(name) ||
         (!results.contains(name) && may_be_future(value.child("object"_f), holders));
}

/// Whether the name of a type is the whole type of one variable, of a method or of a `new`.
bool is_whole_type(Node name) {
  const Node owner = outermost(name, "scoped_type_identifier"_k, "generic_type"_k).parent();
  if (owner.is("object_creation_expression"_k)) return true;
  const Node declared = owner.child("declarator"_f) ? owner.child("declarator"_f) : owner;
  return declared.child("name"_f) && !declared.child("dimensions"_f);
}

/// Whether a future stays where `may_be_future` finds it, and is not turned into a string there.
bool stays_in_sight(Node future, const Words& holders) {
  static const WordSet takers("allOf anyOf execute submit");
  const Node parent = future.parent();
  switch (parent.kind()) {
    case "expression_statement"_k:
    case "parenthesized_expression"_k:
    case "field_access"_k:
    case "scoped_identifier"_k:
      return true;
    case "method_invocation"_k:
      return parent.child("name"_f).text() != "toString";
    case "method_reference"_k:
      return parent.last_child().text() == "join";
    case "argument_list"_k:
      return takers.contains(parent.parent().child("name"_f).text());
    case "binary_expression"_k:
      return !parent.child("operator"_f).is("+"_k);
    case "assignment_expression"_k:
      return may_be_future(parent.child("left"_f), holders);
    case "variable_declarator"_k:
      return holders.contains(parent.child("name"_f).text());
    case "return_statement"_k:
      return mentions_future(returner_around(parent).child("type"_f));
    default:
      return false;
  }
}

/// A future that has failed prints with its exception. One that goes out of sight, as into a list, may too.
bool may_print_future(const Tree& tree) {
  Words holders{"CompletableFuture", "schedule", "scheduleAtFixedRate", "scheduleWithFixedDelay", "submit"};
  for (const Node node : tree.root().descendants()) {
    if (node.is("type_identifier"_k) && mentions_future(node) && !is_whole_type(node)) return true;
    const Node name = node.child("name"_f);
    if (!name) continue;
    if (name.text() == "invokeAll" && !node.parent().is("expression_statement"_k)) return true;
    const Node type = whole_declaration(node).child("type"_f);
    if (type.text() == "var" ? may_be_future(node.child("value"_f), holders) : mentions_future(type))
      holders.insert(name.text());
  }
  for (const Node node : tree.root().descendants()) {
    const bool is_value =
        node.field() != "name"_f && node.is("identifier"_k, "field_access"_k, "method_invocation"_k,
                                            "object_creation_expression"_k, "parenthesized_expression"_k);
    if (is_value && may_be_future(node, holders) && !stays_in_sight(node, holders)) return true;
  }
  return false;
}

/// Whether the library hands the seed an exception that no `catch` has caught.
bool receives_exception(Node node, bool has_futures) {
  static const WordSet methods(
      "exceptionally exceptionallyAsync exceptionallyCompose exceptionallyComposeAsync whenComplete "
      "whenCompleteAsync handleAsync exceptionNow getCause getException getSuppressed getTargetException "
      "setUncaughtExceptionHandler setDefaultUncaughtExceptionHandler uncaughtExceptionHandler "
      "getClosedException getThrown assertThatThrownBy assertThatCode isThrownBy catchThrowable "
      "catchThrowableOfType catchException expectMessage");
  static const WordSet handling_classes("ForkJoinPool SubmissionPublisher");
  const Node arguments = node.child("arguments"_f);
  // Their longer constructors take a handler.
  if (node.is("object_creation_expression"_k)) {
    return arguments.children().count() > 2 && handling_classes.occurs_in(node.child("type"_f).text());
  }
  if (node.is("method_invocation"_k, "method_reference"_k)) {
    const std::string_view name = (node.child("name"_f) ? node.child("name"_f) : node.last_child()).text();
    // A stack trace shows the causes of any exception, and what it has suppressed.
    if (name == "printStackTrace") return static_cast<bool>(arguments.first_child());
    return methods.contains(name) || (has_futures && name == "handle");
  }
  // As in `uncaughtException` and `afterExecute`. A constructor's is the cause that it passes on.
  if (node.is("formal_parameter"_k)) {
    return node.child("type"_f).text().ends_with("Throwable") &&
           !node.parent().parent().is("constructor_declaration"_k);
  }
  // As in `assertThrows(NullPointerException.class, ...).getMessage()`.
  return node.is("class_literal"_k) && may_hold_null(node.first_child()) &&
         node.parent().is("argument_list"_k) && !node.parent().parent().parent().is("expression_statement"_k);
}

bool reads_null_message(const Unit& unit) {
  const Tree& tree = unit.tree;
  const bool has_futures = has_part(tree.text(), "Complet");
  bool wraps_it = false;
  bool reads_another = false;
  for (const Node node : tree.root().descendants()) {
    if (receives_exception(node, has_futures)) return true;
    if (!node.is("catch_clause"_k)) continue;
    const Handling handling = handling_in(unit, node);
    if (handling == Handling::reads && catches_null(node)) return true;
    wraps_it |= handling == Handling::wraps && catches_null(node);
    reads_another |= handling == Handling::reads;
  }
  return (wraps_it && reads_another) || may_print_future(tree);
}

/// Such a message names the variable that was null, the index of an element, or the method that gave it.
void pin_names_in_messages(Unit& unit) {
  NameTable& names = unit.names;
  for (BindingId id = 0; id < names.bindings().size(); ++id) {
    const Binding& binding = names.binding(id);
    if (binding.kind != BindingKind::label && !is_primitive(binding.type))
      names.pin(id, guards::spelling_observed);
  }
  for (const Node node : unit.tree.root().descendants()) {
    if (node.field() != "index"_f) continue;
    for (const Use& use : names.uses_in(node.span())) names.pin(use.binding, guards::spelling_observed);
  }
}

/// Whether a declaration lies in one of the pieces of code that are understood.
bool is_understood(const Unit& unit, const Binding& binding) {
  const Span scope = unit.names.scope(binding.scope).span;
  const auto next =
      std::ranges::upper_bound(unit.code, scope.begin, {}, [](Node node) { return node.span().begin; });
  return next != unit.code.begin() && std::prev(next)->span().contains(scope);
}

const Guard* pin_of_method(const Unit& unit, const Binding& method) {
  if (unit.disguise || unit.tree.root().has_error()) return &guards::not_understood;
  if (unit.reflects_on_members) return &guards::reflection;
  // It may overload an inherited method, or stand in the way of one that a subclass takes from an interface.
  const Class& owner = unit.classes.at(method.scope);
  if (owner.inherits_methods || unit.extended.contains(owner.name)) return &guards::ambiguous_binding;
  const bool is_hidden = unit.selected.contains(method.name) || unit.words_in_strings.contains(method.name);
  return is_hidden ? &guards::hidden_use : nullptr;
}

const Guard* pin_of_local(const Unit& unit, BindingId id) {
  const Binding& local = unit.names.binding(id);
  if (local.name == "_") return &guards::fixed_name;
  if (!is_understood(unit, local)) return &guards::not_understood;
  const bool is_seen = (unit.reflects_on_members && unit.compiled_in.contains(id)) ||
                       (unit.reflects_on_parameters && local.kind == BindingKind::parameter);
  return is_seen ? &guards::reflection : nullptr;
}

}  // namespace

void pin_bindings(Unit& unit) {
  for (BindingId id = 0; id < unit.names.bindings().size(); ++id) {
    const Binding& binding = unit.names.binding(id);
    const Guard* pin = nullptr;
    if (binding.kind == BindingKind::function) pin = pin_of_method(unit, binding);
    if (binding.holds_value() || binding.kind == BindingKind::label) pin = pin_of_local(unit, id);
    if (pin != nullptr) unit.names.pin(id, *pin);
  }
  unit.reads_messages = reads_null_message(unit);
  if (unit.reads_messages) pin_names_in_messages(unit);
}

}  // namespace metamorphic::java
