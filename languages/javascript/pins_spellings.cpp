// Where the spelling of a name can show: as the `name` of a function, or in the message of an error.

#include "languages/javascript/unit.hpp"

namespace metamorphic::javascript {
namespace {

/// The function or class that takes its `name` from this mention, if one does.
Node named_by(Node mention) {
  if (mention.field() == "name"_f && is_function(mention.parent())) return mention.parent();
  const Node value = unwrapped(value_given_to(mention));
  return is_anonymous(value) ? value : Node();
}

/// Whether a mention only calls the function, or names it in a way that gives nobody else a hold on it.
bool keeps_function_in(Node mention) {
  if (is_callee(mention) || mention.parent().is("type_query"_k)) return true;
  const Node owner = wrapped(mention).parent();
  if (access_of(mention) == Access::declare)
    return !owner.is("function_expression"_k, "generator_function"_k);
  return access_of(mention) != Access::read && owner.parent().is("expression_statement"_k);
}

bool shows_as_function_name(const BindingFacts& facts, bool sees_callers) {
  bool names_a_function = false;
  for (const Node mention : facts.mentions) {
    const Node named = named_by(mention);
    if (is_class(named)) return true;
    names_a_function |= is_function(named);
  }
  return names_a_function && (sees_callers || !std::ranges::all_of(facts.mentions, keeps_function_in));
}

bool may_show_message(Node error) {
  const Node use = wrapped(error);
  const Node owner = use.parent();
  if (access_of(error) == Access::declare || owner.is("throw_statement"_k) ||
      operator_of(owner) == "instanceof"_k)
    return false;
  const std::string_view property = owner.child("property"_f).text();
  return property != "name" && property != "code";
}

bool handles_rejection(const Unit& unit, Node call) {
  const Node callee = unwrapped(call.child("function"_f));
  const Node arguments = call.child("arguments"_f);
  // `then.call` and `then.apply`
  if (unwrapped(callee.child("object"_f)).child("property"_f).text() == "then") return true;
  return (callee.child("property"_f).text() == "then" ||
          (callee.child("index"_f) && unit.strings.contains("then"))) &&
         (arguments.children().count() > 1 || arguments.child_of_kind("spread_element"_k));
}

/// An engine also quotes a name that is used in the temporal dead zone.
bool name_may_be_quoted(const Binding& binding, const BindingFacts& facts) {
  if (binding.kind == BindingKind::import) return true;
  if (binding.kind == BindingKind::variable && facts.ready_at > 0 && binding.shared) return true;
  return std::ranges::any_of(facts.mentions, [&](Node mention) {
    return access_of(mention) != Access::declare &&
           (mention.span().begin < facts.ready_at || may_be_quoted(mention));
  });
}

bool reads_error_messages(const Unit& unit) {
  // A library may catch an error and hand it to a callback, so any `message` counts.
  if (unit.may_get_any(
          "message catch allSettled onerror throws rejects toThrow callbackify captureRejections "
          "setUncaughtExceptionCaptureCallback"))
    return true;
  for (const std::string_view name :
       {"uncaughtException", "uncaughtExceptionMonitor", "unhandledRejection", "unhandledrejection"}) {
    if (unit.words_in_strings.contains(name)) return true;
  }
  for (const Node node : unit.tree.root().descendants()) {
    if (node.is("call_expression"_k) && handles_rejection(unit, node)) return true;
    const Node caught = node.is("catch_clause"_k) ? node.child("parameter"_f) : Node();
    if (!caught) continue;
    const auto id = unit.binding_of(caught);
    if (!id || std::ranges::any_of(unit.bindings[*id].mentions, may_show_message)) return true;
  }
  return false;
}

}  // namespace

void find_observers(Unit& unit) {
  unit.reads_messages = reads_error_messages(unit);
  unit.lists_hidden_properties =
      unit.may_get_any("getOwnPropertyNames getOwnPropertyDescriptors ownKeys showHidden inspect") ||
      std::ranges::any_of(unit.strings, [](std::string_view text) { return has_part(text, "%o"); });
}

bool may_be_quoted(Node mention) {
  for (Node node = mention; node && !node.is("arguments"_k, "statement_block"_k); node = node.parent()) {
    const Node owner = node.parent();
    const Symbol field = node.field();
    if (field == "function"_f || field == "constructor"_f ||
        owner.is("spread_element"_k, "yield_expression"_k, "class_heritage"_k) ||
        (owner.is("for_in_statement"_k) && field == "right"_f))
      return true;
    const bool is_source = field == "right"_f || field == "value"_f;
    if (is_source && owner.first_child().is("object_pattern"_k, "array_pattern"_k)) return true;
  }
  return false;
}

void pin_observed_spellings(Unit& unit) {
  const bool sees_callers = unit.may_get_any("stack caller callee prepareStackTrace") ||
                            (unit.uses_global("arguments") && unit.lists_hidden_properties);
  for (BindingId id = 0; id < unit.bindings.size(); ++id) {
    const Binding& binding = unit.names.binding(id);
    if (binding.pin != nullptr || binding.kind == BindingKind::external || binding.kind == BindingKind::label)
      continue;
    const BindingFacts& facts = unit.bindings[id];
    if (shows_as_function_name(facts, sees_callers) ||
        (unit.reads_messages && name_may_be_quoted(binding, facts)))
      unit.names.pin(id, guards::spelling_observed);
  }
}

}  // namespace metamorphic::javascript
