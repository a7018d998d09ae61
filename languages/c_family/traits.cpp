// The traits of the statements, declarations and functions of C and C++.

#include <algorithm>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"
#include "languages/c_family/outline.hpp"

namespace metamorphic::c {
namespace {

/// Whether a declaration has a storage class, or anything else besides a type and `const`.
bool has_specifiers(Node declaration) {
  return std::ranges::any_of(declaration.children(), [](Node child) {
    return child.field() == Symbol::none && child.text() != "const" && child.text() != "register";
  });
}

bool is_loop(Node node) {
  return node.is("for_statement"_k, "while_statement"_k, "do_statement"_k, "for_range_loop"_k);
}

/// The statement after an attribute has no construct.
bool hides_entry_point(Node node) {
  return node.is("attributed_statement"_k) && std::ranges::any_of(node.descendants(), [](Node inner) {
           return inner.is("labeled_statement"_k, "case_statement"_k);
         });
}

/// Whether a statement may declare something that no summary knows of.
bool may_declare(const Construct& statement) {
  const Node node = statement.node;
  if (statement.is(Form::block)) return !node.is("compound_statement"_k);
  if (statement.pin != nullptr) return true;
  return statement.is(Form::other_statement) && !is_loop(node) &&
         !node.is("switch_statement"_k, "try_statement"_k, "expression_statement"_k);
}

/// Whether a span runs out of the branch of an `#if` that it starts in.
bool leaves_its_branch(const FamilyUnit& unit, Span span) {
  int depth = 0;
  for (const Directive& directive : unit.directives_in(span)) {
    const std::string_view name = directive.name();
    depth += static_cast<int>(name.starts_with("if")) - static_cast<int>(name == "endif");
    if (depth < static_cast<int>(name.starts_with("el"))) return true;
  }
  return false;
}

/// Whether a tag is named above, outside all brackets. Inside them, it may be declared for them alone.
bool is_declared_above(const FamilyUnit& unit, const Token& tag) {
  int depth = 0;
  for (std::size_t index = 0; unit.code[index].begin < tag.begin; ++index) {
    const std::string_view text = unit.code[index].text;
    depth += static_cast<int>(is_any_of(text, {"(", "{"})) - static_cast<int>(is_any_of(text, {")", "}"}));
    if (text == tag.text && depth == 0 &&
        is_any_of(text_at(unit.code, index - 1), {"struct", "union", "class"}) &&
        !leaves_its_branch(unit, {unit.code[index].begin, tag.begin}))
      return true;
  }
  return false;
}

/// Whether the file first names a tag here, as in `struct T *`, which declares it for the code below.
bool introduces_tag(const FamilyUnit& unit, Span span) {
  return std::ranges::any_of(unit.tokens(span), [&](const Token& tag) {
    return is_any_of(unit.before(tag.span()), {"struct", "union", "class"}) && !is_declared_above(unit, tag);
  });
}

}  // namespace

void FamilyOutliner::gather_jumps(Construct& construct) {
  const Node node = construct.node;
  const bool is_switch = node.is("switch_statement"_k);
  const bool is_function = node.is("function_definition"_k, "lambda_expression"_k);
  Facts& facts = facts_of(construct);
  const bool is_labeled = node.is("labeled_statement"_k) || hides_entry_point(node);
  facts.has_label |= is_labeled || (construct.children.empty() &&
                                    text_of(construct.span).find('{') != std::string_view::npos &&
                                    unit_.says(construct.span, ":"));
  facts.is_placed |= !unit_.directives_in(construct.span).empty();
  for (Construct* child : construct.children) {
    const Facts& inner = facts_of(*child);
    const bool is_body = child->node.field() == "body"_f;
    if (child->has(Trait::breaks) && !(is_body && (is_switch || is_loop(node)))) construct.set(Trait::breaks);
    if (child->has(Trait::continues) && !(is_body && is_loop(node))) construct.set(Trait::continues);
    // Its cases go where a switch goes, and its labels where a function goes.
    if (is_body && !inner.is_placed && (is_function || (is_switch && !inner.has_label)))
      child->set(Trait::anchored, false);
    facts.is_placed |= inner.is_placed;
    facts.has_label |= inner.has_label && !is_function;
  }
  if (facts.is_placed || is_labeled || node.is("case_statement"_k)) construct.set(Trait::anchored);
}

void FamilyOutliner::judge_statement(Construct& statement) {
  judge_pragmas(statement);
  if (may_declare(statement) || facts_of(statement).has_undeclared) {
    statement.set(Trait::declares);
    statement.set(Trait::lingers);
  }
  if (forbids_statements_) statement.set(Trait::open, false);
  if (forbids_locals_) statement.set(Trait::admits_locals, false);
  if (Construct* condition = statement.child(Part::condition)) {
    need_value(*condition, type_of(*condition));
    keep_constant(*condition);
  }
  if (statement.node.is("switch_statement"_k, "do_statement"_k, "for_range_loop"_k))
    statement.set(Trait::completes);
  switch (statement.form) {
    case Form::block:
      return judge_block(statement);
    case Form::declaration:
      return judge_declaration(statement);
    case Form::for_:
      // In the head, a compound literal would get another block to end with, and a jump another loop.
      return statement.set(Trait::separable, std::ranges::none_of(statement.children, [&](auto* part) {
                             return part->part != Part::body &&
                                    ((!is_cpp_ && part->has(Trait::lingers)) || part->has(Trait::breaks) ||
                                     part->has(Trait::continues));
                           }));
    case Form::return_:
      if (Construct* value = statement.child(Part::value)) {
        const Type result = types_.of_declarator(function_around(statement).child("declarator"_f)).pointee();
        const bool is_copied = !is_cpp_ || (result.is_scalar() && !result.is_reference);
        is_copied ? need_value(*value, result) : need_place(*value);
      }
      return;
    default:
      return;
  }
}

void FamilyOutliner::judge_block(Construct& block) {
  // C++ forbids a jump past an initialisation, and C a declaration right after a label.
  const bool may_be_cpp = is_cpp_ || unit_.includes->seed_is_one();
  bool is_jumped_past = may_be_cpp && !block.node.is("compound_statement"_k);
  for (std::size_t rank = block.children.size(); rank-- > 0;) {
    Construct& statement = *block.children[rank];
    if (is_jumped_past || unit_.before(statement.span) == ":") statement.set(Trait::admits_locals, false);
    for (Construct* declarator : statement.children) {
      if (is_jumped_past && declarator->is(Form::declarator)) declarator->set(Trait::separable, false);
    }
    is_jumped_past |= may_be_cpp && statement.has(Trait::anchored) &&
                      (facts_of(statement).has_label || unit_.says(statement.span, "case") ||
                       unit_.says(statement.span, "default"));
    // Only a compound literal outlives a statement that declares nothing, and not one in a branch or a loop.
    if (!statement.has(Trait::declares) && (is_cpp_ || !statement.is(Form::expression_statement)))
      statement.set(Trait::lingers, statement.is(Form::block) && statement.has(Trait::lingers));
  }
}

void FamilyOutliner::judge_declaration(Construct& declaration) {
  const Node node = declaration.node;
  Construct* type = declaration.child(Part::type);
  if (type == nullptr) return;
  const Type base = types_.base_of(node);
  const std::string_view text = text_of(type->span);
  // The same words must give the same type again, and do nothing else.
  const bool is_repeatable =
      text.find_first_of("{(") == std::string_view::npos &&
      (base.kind != ValueType::unknown || !base.spelling.empty() || (is_cpp_ && text.ends_with('>')));
  const bool has_attribute = std::ranges::any_of(node.children(), [](Node child) {
    return child.field() == Symbol::none && !child.is("type_qualifier"_k, "storage_class_specifier"_k);
  });
  // The grammar knows no type names, and would read `Alias (*f)(int)` as a call.
  const bool looks_like_call = node.child("declarator"_f).text().starts_with('(');
  type->set(Trait::aliasable, is_repeatable && !has_attribute && !looks_like_call);
  const bool hides_own_type = std::ranges::any_of(declaration.children, [&](const Construct* part) {
    return part != type && unit_.says(type->span, text_of(part->token));
  });
  declaration.set(Trait::separable, is_repeatable && !has_attribute && !hides_own_type);
  // The type may compute a size, or declare what the values use.
  if (text.find_first_of("{(") != std::string_view::npos) {
    for (Construct* declarator : declaration.children) declarator->is_eager = false;
  }
}

void FamilyOutliner::judge_declarator(Construct& declarator) {
  const Node declaration = declarator.parent->node;
  const Type type = declarator.binding ? type_of_name(declarator) : Type{};
  const bool is_plain = type.is_scalar() && !type.is_reference && !has_specifiers(declaration);
  set_type(declarator, type);
  declarator.set(Trait::storable, is_plain && declarator.has(Trait::storable));
  const Span specifiers{declaration.span().begin, declarator.span.begin};
  const bool is_deduced = unit_.says(specifiers, "auto") || unit_.says(specifiers, "__auto_type");
  declarator.set(Trait::separable, is_plain && !type.is_const && !is_deduced);
  // It may have a destructor or a cleanup function, or a size that is computed.
  const bool is_inactive = type.is_scalar() || (!is_cpp_ && type.kind != ValueType::unknown) ||
                           (type.points() && type.pointee().is_scalar());
  declarator.set(Trait::lingers, !is_inactive || type.is_reference);
  const Span head{declarator.span.begin, declarator.children.empty()
                                             ? declarator.span.end
                                             : declarator.children.front()->span.begin};
  const bool has_size = unit_.says(head, "[");
  declarator.effect = has_size || !is_inactive ? Effect::writes : Effect::none;

  Construct* value = declarator.child(Part::value);
  if (value == nullptr) return;
  const bool is_converted = !is_cpp_ || (type_of(*value).is_built_in() && is_plain);
  is_converted ? need_value(*value, type) : need_place(*value);
  // In C++ a constant's value may be needed at compile time.
  const bool is_constant = has_specifiers(declaration) || (is_cpp_ && type.is_const);
  value->is_eager = is_converted && !is_constant && !has_size;
  const bool is_assignable = is_converted && !value->node.is("initializer_list"_k);
  keep_if(declarator, Trait::separable, is_assignable);
  // A function can tell that the compiler runs it for a constant.
  const bool may_run_early = is_constant && type.is_whole() && value->effect >= Effect::calls;
  declarator.set(Trait::transparent,
                 is_plain && is_assignable && !may_run_early && are_same(type, type_of(*value)));
}

void FamilyOutliner::judge_definition(Construct& definition) {
  const Node name = core_of(definition.node.child("declarator"_f));
  const Node body = definition.node.child("body"_f);
  judge_naked(definition, name);
  if (!body || !name.is("identifier"_k, "field_identifier"_k)) return;
  definition.token = name.span();
  // What comes before it may be a macro that belongs to it. Its head may define a type.
  const bool stands_alone = is_any_of(unit_.before(definition.span), {"", ";", "{", "}", ":"}) &&
                            !unit_.says({definition.span.begin, body.span().begin}, "{");
  // Functions with these attributes run in the order of the file.
  static const WordSet attributes("constructor __constructor__ destructor __destructor__");
  const bool may_run = std::ranges::any_of(attributes.list(), [&](std::string_view word) {
    return names().declared_in(NameTable::outside, word).has_value();
  });
  // In C, a tag among the parameters ends with the function.
  const Span declaring{definition.span.begin, (is_cpp_ ? body : name).span().begin};
  definition.set(Trait::inert,
                 stands_alone && !may_run && !introduces_tag(unit_, declaring) && is_inert(definition, name));
  // A macro that is not in sight may call the function above.
  if (unit_.undeclared.any_in_definition(definition.span)) definition.set(Trait::inert, false);
  // No use shows where `##` builds its name.
  if (!definition.has(Trait::hoisted) && unit_.pasted.may_be(name.text()))
    definition.set(Trait::inert, false);
}

}  // namespace metamorphic::c
