// What holds of expressions.

#include "languages/csharp/outline.hpp"

namespace metamorphic::csharp {
namespace {

ValueType coarse_type_of(std::string_view type) {
  if (is_numeric(type)) return is_integral(type) ? ValueType::integer : ValueType::floating;
  return type == "bool" ? ValueType::boolean : (type == "string" ? ValueType::text : ValueType::unknown);
}

/// The first name of `a.b.c`. None if it is more than names and dots.
Node head_of(Node name) {
  while (name.is("member_access_expression"_k)) name = name.child("expression"_f);
  return name.is("identifier"_k, "generic_name"_k, "predefined_type"_k, "qualified_name"_k,
                 "alias_qualified_name"_k)
             ? name
             : Node();
}

/// Whether a name in parentheses may be read as a cast, if this text follows it.
bool may_follow_cast(std::string_view rest) {
  if (rest.starts_with("!=")) return false;
  if (rest.starts_with("&&")) {
    // The grammar reads `(a) && b.c` as a cast of an address.
    rest = without_leading_blanks(rest.substr(2));
    const std::size_t end = rest.find_first_of(".[ \t\r\n(),;");
    return end != std::string_view::npos && rest[end] == '.' && !rest.starts_with('!');
  }
  return rest.substr(0, 1).find_first_of("+-*&^[(!") == 0 || rest.starts_with("//") || rest.starts_with("/*");
}

/// Whether it may be the least `int` or `long`, whose digits have another type without the sign before them.
bool is_lone_limit(Node node) {
  return node.is("integer_literal"_k) && with_parentheses(node).parent().is("prefix_unary_expression"_k) &&
         node.text().size() >= 10;
}

/// Whether its value may be a `ref struct` in an async function, where no local may hold one before C# 13.
bool may_be_barred_from_locals(const Construct& expression) {
  if (!expression.type_name.empty() || expression.bare().node.is("await_expression"_k)) return false;
  const Node function = function_around(expression.node);
  // Any `await` makes the top-level statements async.
  return function ? has_modifier(function, "async")
                  : member_around(expression.node).parent().text().find("await") != std::string_view::npos;
}

}  // namespace

void CSharpOutliner::judge_expression(Construct& expression) {
  const Node node = expression.node;
  expression.type_name = typing_.type_of(node);
  expression.type = node.is("null_literal"_k) ? ValueType::null : coarse_type_of(expression.type_name);
  if (node.is("character_literal"_k)) expression.type = ValueType::text;
  expression.effect = effect_of(expression);
  if (node.is("argument"_k, "ref_expression"_k)) expression.usage = Usage::place;
  expression.set(Trait::storable, may_store(expression.type_name) && !node.text().starts_with('@') &&
                                      has_own_type(node) && !may_be_barred_from_locals(expression));
  expression.set(Trait::replaceable, is_replaceable(expression));
  expression.set(Trait::groupable, is_groupable(expression));
  expression.set(Trait::testable, typing_.is_truth(node));
  expression.set(Trait::builtin, !expression.is(Form::unary, Form::binary) || typing_.is_builtin(node));
  expression.set(Trait::own_field, is_own_field(node));
  // Its variables may be in scope after its statement, and may have no namesake there.
  if (declarations_.any_in(expression.span)) expression.set(Trait::lingers);
  // The compiler numbers the methods and classes that it makes of lambdas.
  if ((is_closure(node) && (unit_.reflects || unit_.sees_expression_trees)) ||
      ((is_closure(node) || expression.children.empty()) && unit_.made_names.any_in(node.span())))
    expression.set(Trait::anchored);
  if (may_end_with_block(node)) expression.set(Trait::anchored);
  if (expression.is(Form::assignment, Form::unary)) expression.set(Trait::expands, expands(expression));
  if (expression.is(Form::assignment, Form::binary) && sign_of(node).text().starts_with("??"))
    expression.children.back()->is_eager = false;
  if (expression.is(Form::binary)) judge_binary(expression);
  if (expression.is(Form::call)) judge_arguments(expression);
}

/// Whether it may store, in a `ref struct` that is declared outside it, a reference to a temporary. That
/// compiles only in the very block of the declaration.
bool CSharpOutliner::may_end_with_block(Node node) {
  if (!unit_.has_spans) return false;
  if (node.is("assignment_expression"_k)) {
    return may_be_local_span(node.child("left"_f)) &&
           (unit_.has_hidden_references ||
            node.child("right"_f).text().find_first_of("([") != std::string_view::npos);
  }
  const Node arguments = node.child("arguments"_f);
  if (!arguments) return false;
  bool has_store = may_be_local_span(node.child("function"_f).child("expression"_f));
  for (const Node argument : arguments.children()) {
    has_store |= has_child(argument, "ref"_k, "out"_k) && may_be_local_span(last_operand(argument));
  }
  if (!has_store) return false;
  bool has_temporary = unit_.has_hidden_references;
  for (const Node part : arguments.descendants())
    has_temporary |=
        part.text().starts_with('[') ? !part.is("bracketed_argument_list"_k) : unit_.keeps_arguments(part);
  return has_temporary;
}

/// Whether it may be a `ref struct` in a local, or a part of one.
bool CSharpOutliner::may_be_local_span(Node variable) {
  if (!variable || !typing_.type_of(variable).empty()) return false;
  return std::ranges::any_of(names().uses_in(variable.span()),
                             [&](const Use& use) { return names().binding(use.binding).holds_value(); });
}

Effect CSharpOutliner::effect_of(const Construct& expression) {
  const Node node = expression.node;
  if (is_store(expression)) return Effect::writes;
  const Effect own = typing_.own_effect(node);
  const bool is_whole = expression.is(Form::other_expression) && expression.children.empty();
  if (own >= Effect::faults && (is_whole || node.child("initializer"_f))) return Effect::writes;
  // A value is converted, or turned into a string, before the next one is evaluated.
  const Node parent = with_parentheses(node).parent();
  const bool is_joined = sign_of(parent).is("+"_k, "+="_k) && !is_numeric(expression.type_name) &&
                         expression.type_name != "string";
  const bool is_converted = parent.is("argument"_k, "binary_expression"_k) && unit_.has_operators &&
                            typing_.type_of(parent).empty();
  return is_joined || is_converted ? std::max(own, Effect::calls) : own;
}

/// Whether `var` finds a type for it, and it is converted as any other value of that type.
bool CSharpOutliner::has_own_type(Node expression) {
  expression = without_parentheses(expression);
  if (expression.is("interpolated_string_expression"_k)) return false;
  if (expression.is("binary_expression"_k) && has_part(expression.text(), "$")) return false;
  if (expression.is("conditional_expression"_k))
    return !typing_.type_of(expression).empty() && has_own_type(expression.child("consequence"_f));
  if (!typing_.type_of(expression).empty()) return true;
  // Any other name may be a group of methods.
  const auto id = typing_.binding_of(expression);
  if (id) return unit_.names.binding(*id).holds_value() && !is_alias(typing_.declaration_of(expression));
  return expression.is("invocation_expression"_k, "object_creation_expression"_k,
                       "array_creation_expression"_k, "await_expression"_k, "element_access_expression"_k,
                       "as_expression"_k, "cast_expression"_k);
}

bool CSharpOutliner::is_replaceable(const Construct& expression) {
  const Node node = expression.node;
  const Construct& whole = with_parentheses(expression);
  const Node parent = whole.node.parent();
  const std::string& type = expression.type_name;
  if (!has_own_type(node) || is_lone_limit(without_parentheses(node))) return false;
  // A condition may assign a variable only when it is true.
  const bool is_call = expression.bare().is(Form::call) && !declarations_.any_in(expression.span);
  if (assignments_.any_in(expression.span) && !is_call) return false;
  // A struct is changed in place, and an argument may be passed by reference.
  const bool is_taken_apart = parent.child("pattern"_f).text().find_first_of("{([") != std::string_view::npos;
  const bool is_receiver =
      whole.part == Part::object || is_taken_apart || parent.is("foreach_statement"_k, "await_expression"_k);
  if (is_receiver && (!Typing::is_reference(type) || typing_.may_be_constant(node))) return false;
  if (whole.part == Part::object && head_of(node) &&
      (std::string_view(type).starts_with(last_name_of(node)) || may_mean_its_type(node)))
    return false;
  if (parent.is("argument"_k) && unit_.keeps_arguments(parent.parent().parent())) return false;
  if (unit_.has_hidden_references &&
      (parent.is("argument"_k) || (sign_of(parent) && typing_.type_of(parent).empty())))
    return false;
  if (unit_.has_hidden_references && type.empty() && !is_call) return false;
  if (!typing_.may_be_constant(node))
    return !(typing_.is_truth(node) && typing_.may_be_decided(node)) || is_arm(expression);

  // A constant may be narrowed, folded, or taken for a member of an enum.
  if (type.empty() || whole.part == Part::condition) return false;
  if (typing_.target_of(node) == type) return true;
  if (parent.is("argument"_k)) return type == "string" || type == "bool" || type == "char";
  const std::string& left = typing_.type_of(parent.child("left"_f));
  const std::string& right = typing_.type_of(parent.child("right"_f));
  const auto is_wide = [](std::string_view side) {
    return side == "int" || side == "long" || side == "double";
  };
  return parent.is("binary_expression"_k) && is_wide(left) && is_wide(right) &&
         !typing_.may_be_constant(parent);
}

void CSharpOutliner::judge_binary(Construct& binary) {
  const std::string& left = typing_.type_of(binary.node.child("left"_f));
  const std::string& right = typing_.type_of(binary.node.child("right"_f));
  const bool guides_flow =
      assignments_.any_in(binary.span) || (is_junction(binary.op) && typing_.may_be_decided(binary.node));
  const bool may_become_cast = std::ranges::any_of(binary.children, [](const Construct* side) {
    return side->is(Form::parentheses) && (head_of(side->bare().node) || side->bare().is(Form::index));
  });
  // A `decimal` keeps the scale and the sign of a zero, which may depend on the order.
  const bool is_symmetric = binary.type_name != "string" && binary.type_name != "decimal";
  binary.set(Trait::commutes, binary.has(Trait::builtin) && is_symmetric && !guides_flow && !may_become_cast);
  binary.set(Trait::negatable, binary.has(Trait::builtin) &&
                                   (is_equality(binary.op) || (is_integral(left) && is_integral(right))));
}

void CSharpOutliner::judge_arguments(Construct& call) {
  const Node list = typing_.function_called_by(call.node).child("parameters"_f);
  if (!list || list.child_of_kind("params"_k)) return;
  const std::vector<Node> parameters = list.children().to_vector();
  for (Construct* argument : call.children) {
    if (argument->part != Part::argument || argument->rank > parameters.size() ||
        argument->usage == Usage::place)
      continue;
    const std::string_view name = parameters[argument->rank - 1].child("name"_f).text();
    if (!argument->is(Form::keyword_argument) || text_of(argument->token) == name) argument->keyword = name;
  }
}

bool CSharpOutliner::expands(const Construct& assignment) {
  const std::string& target = assignment.type_name;
  if (assignment.is(Form::unary)) return is_numeric(target) && target != "char";
  const Node value = assignment.node.child("right"_f);
  const std::string& operand = typing_.type_of(value);
  if (operand.empty() || has_part(value.text(), "$")) return false;
  if (target == "string" || target == "bool") return true;
  // The compound form hides a cast to the type of its target.
  return is_numeric(target) && promoted(target, is_shift(assignment.op) ? target : operand) == target;
}

bool CSharpOutliner::is_groupable(const Construct& expression) {
  const Construct& whole = with_parentheses(expression);
  const Node bare = without_parentheses(expression.node);
  if (whole.usage == Usage::discarded || whole.usage == Usage::place || is_lone_limit(bare)) return false;
  if (bare.is("throw_expression"_k, "ref_expression"_k, "stackalloc_expression"_k,
              "implicit_stackalloc_expression"_k, "initializer_expression"_k, "collection_expression"_k,
              "element_binding_expression"_k, "interpolated_string_expression"_k, "default_expression"_k,
              "declaration_expression"_k, "tuple_expression"_k, "argument"_k, "generic_name"_k, "this"_k))
    return false;
  // Only without parentheses may it be the body of a function that returns nothing.
  const bool may_be_statement = bare.is("assignment_expression"_k, "invocation_expression"_k,
                                        "object_creation_expression"_k, "await_expression"_k) ||
                                sign_of(bare).is("++"_k, "--"_k);
  if (may_be_statement && whole.parent->is(Form::other)) return false;
  const Node head = head_of(bare);
  const auto id = typing_.binding_of(head);
  if (whole.part == Part::object && head && !(id && unit_.names.binding(*id).holds_value())) return false;
  const bool looks_like_type = head || bare.is("element_access_expression"_k);
  return !looks_like_type || !may_follow_cast(text_after(unit_.tree, expression.span));
}

/// In `Color Color` the bare name may be the type, however the declaration spells that.
bool CSharpOutliner::may_mean_its_type(Node member) const {
  static const WordSet simple_types(
      "Boolean Byte Char Decimal Double Int16 Int32 Int64 IntPtr Object SByte Single String UInt16 UInt32 "
      "UInt64 UIntPtr");
  const Node type = declared_type(typing_.declaration_of(member));
  const std::string_view name = last_name_of(member);
  return has_word(type.text(), name) || simple_types.contains(name) || unit_.aliases.contains(name) ||
         unit_.aliases.contains(type.text());
}

bool CSharpOutliner::is_own_field(Node node) {
  const auto id = typing_.binding_of(node);
  // In `this.Count()`, an extension method may have the name of a property.
  if (!id || names().binding(*id).kind != BindingKind::member || node.field() == "function"_f) return false;
  const Node declaration = typing_.declaration_of(node);
  const Node whole = whole_declaration(declaration);
  if (!whole.is("field_declaration"_k, "property_declaration"_k) || has_modifier(whole, "static") ||
      has_modifier(whole, "const"))
    return false;
  const std::string& name = names().binding(*id).name;
  if (may_mean_its_type(node) || is_contextual_keyword(name)) return false;
  if (node.is("identifier"_k)) return true;
  return names().visible_at(unit_.scopes_of_this.at(node.child("expression"_f).index()), node.span().begin,
                            name) == id;
}

}  // namespace metamorphic::csharp
