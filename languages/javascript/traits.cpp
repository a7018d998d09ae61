// Where statements may be added, and which declarations may be taken apart or moved.

#include "languages/javascript/outline.hpp"

namespace metamorphic::javascript {
namespace {

/// The grammar takes a modifier on a line of its own for a field.
bool may_be_modifier(Node member) {
  const std::string_view text = member.text();
  return text == "static" || text.ends_with("get") || text.ends_with("set");
}

/// An error that quotes a function literal has a piece for each statement of its body.
bool is_counted_in_message(Node statement) {
  const Node function = statement.parent().parent();
  return is_function(function) && !is_function_declaration(function) &&
         may_be_quoted(is_callee(function) ? wrapped(function).parent() : function);
}

/// These mean something else, or nothing, in the declaration of an alias.
bool depends_on_place(Node type) {
  return type.text().starts_with("intrinsic") || std::ranges::any_of(type.descendants(), [](Node node) {
           return node.is("this_type"_k, "this"_k, "type_query"_k) || node.text().starts_with("unique");
         });
}

/// The name in a `type A = B;` at the top of a file, if it depends on no variable. It means the same anywhere
/// there, and a file of types has nothing else to vary.
Node name_of_free_alias(Node statement) {
  const Node alias = statement.is("export_statement"_k) ? statement.child("declaration"_f) : statement;
  if (!alias.is("type_alias_declaration"_k) || !statement.parent().is("program"_k) || statement.has_error() ||
      !alias.text().ends_with(';') || holds_kind(alias, "type_query"_k, "computed_property_name"_k))
    return {};
  return alias.child("name"_f);
}

}  // namespace

void ScriptOutliner::judge(Construct& construct) {
  const Node node = construct.node;
  Outliner::judge(construct);
  if (construct.is(Form::import_name)) judge_import(construct);
  if (construct.is(Form::type_name)) construct.set(Trait::aliasable, !depends_on_place(node));
  if (!construct.is_expression() && (construct.part == Part::statement || node.parent().is("class_body"_k)))
    judge_hoisting(construct);
  limit_by_grammar(construct);
  if (unit_.is_type_checked) checker_.apply(construct);

  if (is_misparsed(node)) pin_statement(construct, guards::not_understood);
  const ScopeFacts& scope = unit_.facts_around(node);
  if (scope.untrusted) construct.pin = &guards::not_understood;
  if (scope.printed) construct.pin = &guards::reflection;
  if (node.is("expression_statement"_k) && node.first_child().is("string"_k))
    construct.pin = &guards::fixed_form;
}

void ScriptOutliner::judge_statement(Construct& statement) {
  const Node node = statement.node;
  statement.set(Trait::breaks, false);
  statement.set(Trait::continues, false);
  for (auto jump = std::ranges::lower_bound(jumps_, statement.span.begin, {}, &Jump::at);
       jump != jumps_.end() && jump->at < statement.span.end; ++jump) {
    if (jump->target < statement.span.begin) statement.set(jump->kind);
  }
  if (node.is("for_in_statement"_k, "empty_statement"_k, "using_declaration"_k) ||
      is_function_declaration(node) || is_class(node) ||
      (node.is("try_statement"_k) && std::ranges::all_of(statement.children, does_complete)))
    statement.set(Trait::completes);
  if (node.is("using_declaration"_k)) statement.set(Trait::lingers);
  if (is_type_declaration(node) || is_function_declaration(node) || is_class(node) ||
      node.is("using_declaration"_k))
    statement.set(Trait::declares);
  if (is_type_declaration(node) || (unit_.reads_messages && is_counted_in_message(node)))
    statement.set(Trait::open, false);
  if (name_of_free_alias(node) && !is_documented(unit_.tree, statement.span) &&
      !unit_.scopes[NameTable::file].untrusted) {
    statement.set(Trait::open);
    statement.set(Trait::admits_locals, false);
    statement.set(Trait::declares);
  }
  // At the top of a script a local would be a global, and in a case it would be seen by the other cases.
  if ((node.parent().is("program"_k) && unit_.is_global_script) ||
      node.parent().is("switch_case"_k, "switch_default"_k))
    statement.set(Trait::admits_locals, false);
  // ES5 has neither `let` nor `const`.
  if (unit_.file_name.ends_with(".es5.js")) statement.set(Trait::admits_locals, false);

  if (statement.is(Form::declaration)) statement.set(Trait::separable);
  if (statement.is(Form::for_)) {
    const Node start = node.child("initializer"_f);
    const auto is_captured_here = [&](const Use& use) {
      return use.declares && is_captured(unit_, use.binding);
    };
    statement.set(Trait::separable,
                  !start.is("using_declaration"_k) &&
                      !(start.is("lexical_declaration"_k) &&
                        std::ranges::any_of(unit_.names.uses_in(start.span()), is_captured_here)));
  }
}

void ScriptOutliner::judge_declarator(Construct& declarator) {
  const Node name = declarator.node.child("name"_f);
  const Node value = declarator.node.child("value"_f);
  const auto id = unit_.binding_of(name);
  if (!id) return;
  const BindingFacts& facts = unit_.bindings[*id];
  declarator.type_name = "const";
  declarator.set(Trait::storable, !is_anonymous(value));
  // Without its value the variable leaves the dead zone sooner.
  const auto may_throw = [&](Node mention) { return own_effect(unit_, mention) >= Effect::faults; };
  const bool is_ready = std::ranges::none_of(facts.mentions, may_throw);
  declarator.set(Trait::separable, is_ready && !facts.constant);
  declarator.set(Trait::transparent, value && is_ready && !is_anonymous(value));
}

void ScriptOutliner::judge_hoisting(Construct& member) const {
  const Node node = member.node;
  const bool is_exported = node.is("export_statement"_k) && node.parent().is("program"_k);
  const Node function = is_exported ? node.child("declaration"_f) : node;
  const Node name = function.child("name"_f);
  if (is_function_declaration(function)) {
    if (is_one_of_several(unit_, function)) return;
  } else if (!name_of_free_alias(node)) {
    const Node before = member.previous() != nullptr ? member.previous()->node : Node();
    // A `*` could continue a field that has no semicolon.
    if (!node.is("method_definition"_k) ||
        !name.is("property_identifier"_k, "private_property_identifier"_k) || unit_.lists_hidden_properties ||
        node.child_of_kind("decorator"_k) || node.text().starts_with('*') ||
        before.is("decorator"_k, "method_signature"_k) || may_be_modifier(before) ||
        name.text().find('\\') != std::string_view::npos)
      return;
  }
  member.token = name.span();
  member.set(Trait::inert);
  member.set(Trait::hoisted);
  member.set(Trait::anchored, false);
}

void ScriptOutliner::judge_import(Construct& import) const {
  const Node alias = import.node.child("alias"_f);
  import.binding = unit_.binding_of(alias ? alias : import.node.child("name"_f));
  if (!import.binding) return;
  const Guard* pin = unit_.names.binding(*import.binding).pin;
  if (pin != &guards::fixed_name) import.pin = pin;
  if (import.token.begin != import.span.begin || import.node.child("name"_f).is("string"_k))
    import.pin = &guards::fixed_form;
  for (const Node mention : unit_.bindings[*import.binding].mentions) {
    if (is_shorthand(mention) || mention.parent().is("export_specifier"_k) ||
        unit_.facts_around(mention).printed || (unit_.reads_messages && may_be_quoted(mention)))
      import.pin = &guards::spelling_observed;
  }
}

}  // namespace metamorphic::javascript
