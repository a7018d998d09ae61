// What expressions may do when they run, and which rewrites keep that.

#include "languages/javascript/outline.hpp"

namespace metamorphic::javascript {
namespace {

/// It applies to a whole chain, but more links must not be added to it: `a?.b`, `new A`, `1`.
constexpr Precedence below_postfix = brace_precedence::postfix - 1;

Precedence precedence_of(const Construct& expression) {
  const Node node = expression.node;
  if (is_optional_chain(node) || node.is("number"_k, "jsx_element"_k, "jsx_self_closing_element"_k))
    return below_postfix;
  switch (node.kind()) {
    case "new_expression"_k:
      return node.child("arguments"_f) ? brace_precedence::postfix : below_postfix;
    case "call_expression"_k:
    case "non_null_expression"_k:
      return brace_precedence::postfix;
    case "await_expression"_k:
      return brace_precedence::unary;
    case "arrow_function"_k:
    case "as_expression"_k:
    case "satisfies_expression"_k:
      return brace_precedence::conditional;
    default:
      return node.is("array"_k, "object"_k, "template_string"_k, "regex"_k, "class"_k,
                     "function_expression"_k, "generator_function"_k)
                 ? tightest
                 : expression.precedence;
  }
}

/// Whether it is a link of a chain that goes on, and whose `?.` skips the links after it too.
bool is_inner_link(Node node) {
  return node.parent().first_child() == node && is_optional_chain(node) &&
         node.parent().is("member_expression"_k, "subscript_expression"_k, "call_expression"_k,
                          "non_null_expression"_k);
}

bool is_quoted_name(Node key) {
  if (!key.is("string"_k)) return false;
  const std::string_view text = key.text().substr(1, key.text().size() - 2);
  const auto is_plain_byte = [](char byte) { return is_word_byte(byte) && (byte & 0x80) == 0; };
  return !text.empty() && !is_digit(text.front()) && std::ranges::all_of(text, is_plain_byte);
}

/// Each evaluation of such a target reaches the property of another object.
bool makes_object(Node target) {
  return std::ranges::any_of(target.descendants(), [](Node part) {
    return part.is("array"_k, "object"_k, "regex"_k) || is_function(part);
  });
}

/// `Object.defineProperty(exports, "a", ...)`.
bool defines_export(Node call) {
  return call.child("function"_f).text() == "Object.defineProperty" &&
         call.child("arguments"_f).first_child().text().ends_with("exports");
}

/// Node.js finds the exports of a CommonJS file, and TypeScript its imports, by their very text.
bool is_read_by_loader(Node node) {
  const Node owner = node.parent();
  const Node part = outermost(node, "member_expression"_k, "pair"_k, "object"_k, "arguments"_k);
  if (defines_export(part.parent())) return true;
  if (node.field() == "index"_f)
    return node.is("string"_k) && last_name_of(owner.child("object"_f)).text() == "exports";
  if (owner.is("arguments"_k)) {
    const std::string_view callee = owner.parent().child("function"_f).text();
    return node.is("string"_k) && (callee == "require" || callee == "import");
  }
  const std::string_view target = owner.is("assignment_expression"_k) ? owner.child("left"_f).text() : "";
  if (node.field() == "right"_f) return target == "module.exports";
  return target.starts_with("exports.") || target.starts_with("module.exports");
}

}  // namespace

void ScriptOutliner::judge_expression(Construct& expression) {
  const Node node = expression.node;
  expression.precedence = precedence_of(expression);
  expression.type = primitives_.type_of(node);
  expression.effect = effect_of(expression);
  expression.type_name = "const";
  expression.set(Trait::testable);
  const bool is_value = !is_anonymous(node) && !is_inner_link(node) && node.field() != "arguments"_f &&
                        !node.is("spread_element"_k, "computed_property_name"_k, "super"_k, "import"_k,
                                 "object_pattern"_k, "array_pattern"_k, "private_property_identifier"_k);
  expression.set(Trait::replaceable, is_value && expression.usage != Usage::place);
  expression.set(Trait::storable, is_value);
  expression.set(Trait::groupable, is_value || is_anonymous(node));
  if (expression.part == Part::left && expression.parent->is(Form::assignment)) {
    // `(f) = () => {}` gives the function no name.
    keep_if(expression, Trait::groupable, !is_anonymous(expression.parent->node.child("right"_f)));
    keep_if(expression, Trait::storable, expression.effect <= Effect::reads_shared);
  }

  if (expression.is(Form::unary, Form::binary, Form::assignment)) judge_operator(expression);
  if (expression.is(Form::member, Form::index, Form::call)) judge_access(expression);
  if (expression.is(Form::conditional)) {
    expression.set(Trait::builtin,
                   !is_anonymous(node.child("consequence"_f)) && !is_anonymous(node.child("alternative"_f)));
  }
  if (is_shorthand(node)) expression.pin = &guards::spelling_observed;
  // With a variable for one piece of `a["to" + "String"]`, the next step would not know the key.
  if (expression.is(Form::binary) && wrapped(node).field() == "index"_f && !unit_.string_at(node).empty())
    expression.pin = &guards::fixed_form;
  if (is_read_by_loader(node) && node.field() == "right"_f) {
    expression.set(Trait::groupable, false);
    expression.set(Trait::replaceable, false);
  } else if (is_read_by_loader(node) || node.is("super"_k, "import"_k)) {
    expression.pin = &guards::fixed_form;
  }
  if (unit_.reads_messages && may_be_quoted(node)) {
    for (const Trait trait : {Trait::replaceable, Trait::builtin, Trait::commutes, Trait::negatable,
                              Trait::expands, Trait::keyed})
      expression.set(trait, false);
    // V8 does not find the source of an array pattern in parentheses, and words its message otherwise.
    const Node source = with_parentheses(node);
    keep_if(expression, Trait::groupable, !source.parent().first_child().is("array_pattern"_k));
  }
}

Effect ScriptOutliner::effect_of(const Construct& expression) const {
  if (is_store(expression))
    return is_access(unwrapped(expression.node.first_child())) ? Effect::calls : Effect::writes;
  // The assignment gets and sets the property. Its target only finds the object and the key.
  if (expression.is(Form::member, Form::index) && expression.part == Part::left &&
      expression.parent->is(Form::assignment))
    return Effect::none;
  return own_effect(unit_, expression.node);
}

void ScriptOutliner::judge_operator(Construct& operation) const {
  const Node sign = operation.node.child("operator"_f);
  const Node left = operation.children.front()->node;
  const Node right = operation.children.back()->node;
  operation.set(Trait::builtin);
  if (operation.is(Form::unary)) {
    // `++` makes a number of a string, where `+= 1` appends.
    operation.set(Trait::expands, sign.is("++"_k, "--"_k) && primitives_.is_number(left));
    return;
  }
  if (operation.is(Form::assignment)) {
    if (sign && !operation.children.front()->is(Form::name)) operation.children.back()->is_eager = false;
    // A key that is an object would be converted twice.
    const Node key = unwrapped(left).child("index"_f);
    operation.set(Trait::expands,
                  (!key || is_plain(unit_, key)) && !unit_.hides_undefined && !makes_object(left));
    return;
  }
  const bool is_relation = sign.is("<"_k, "<="_k, ">"_k, ">="_k);
  const ValueType type = primitives_.type_of(left);
  const bool is_alike = type == primitives_.type_of(right);
  // The order of two conversions shows, and that of one does not.
  const bool converts_one = (is_relation || sign.is("*"_k, "&"_k, "|"_k, "^"_k)) &&
                            (is_plain(unit_, left) || is_plain(unit_, right));
  const bool adds = sign.is("+"_k) && primitives_.is_number(left) && primitives_.is_number(right);
  const bool joins_truths = sign.is("&&"_k, "||"_k) && is_alike && type == ValueType::boolean;
  operation.set(Trait::commutes, is_equality(operation.op) || converts_one || adds || joins_truths);
  operation.set(Trait::negatable,
                is_equality(operation.op) ||
                    (is_relation && is_alike && (type == ValueType::integer || type == ValueType::text)));
}

void ScriptOutliner::judge_access(Construct& access) const {
  if (is_optional_chain(access.node)) {
    for (Construct* part : access.children) part->is_eager = part->rank == 0;
  }
  const bool is_optional = has_child(access.node, "optional_chain"_k, "?."_k);
  access.set(Trait::keyed, !is_optional && !access.node.first_child().is("import"_k) &&
                               (access.node.child("property"_f).is("property_identifier"_k) ||
                                is_quoted_name(access.node.child("index"_f))));
}

}  // namespace metamorphic::javascript
