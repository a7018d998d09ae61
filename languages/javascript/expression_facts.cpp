#include <algorithm>

#include "kinds/javascript.hpp"
#include "languages/common/words.hpp"
#include "languages/javascript/facts.hpp"
#include "languages/javascript/operations.hpp"
#include "languages/javascript/spellings.hpp"
#include "languages/javascript/syntax.hpp"
#include "languages/javascript/values.hpp"

namespace metamorphic::javascript {
namespace {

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
  return std::ranges::any_of(target.descendants().to_vector(), [](Node part) {
    return part.is("array"_k, "object"_k, "regex"_k) || is_function(part);
  });
}

/// Until `super()` has run, `this` throws.
bool is_in_constructor(Node node) {
  while (node && (!is_function(node) || node.is("arrow_function"_k))) node = node.parent();
  const Node name = node.child("name"_f);
  return name.is("string"_k) || name.text() == "constructor";
}

/// Node.js finds the exports of a CommonJS file, and TypeScript its imports, by their very text.
bool is_read_by_loader(Node node) {
  const Node owner = node.parent();
  if (owner.is("arguments"_k)) {
    const std::string_view callee = owner.parent().child("function"_f).text();
    return node.is("string"_k) && (callee == "require" || callee == "import");
  }
  const std::string_view target = owner.is("assignment_expression"_k) ? owner.child("left"_f).text() : "";
  if (node.field() == "right"_f) return target == "module.exports";
  return target.starts_with("exports.") || target.starts_with("module.exports");
}

}  // namespace

ExpressionFacts::ExpressionFacts(const Program& program)
    : program_(program), primitives_(program), reads_messages_(reads_error_messages(program)) {
  const bool aliases_parameters =
      !program.is_strict && (program.uses_global("arguments") || program.properties.contains("arguments"));
  for (BindingId id = 0; id < program.bindings.size(); ++id) {
    const BindingFacts& facts = program.bindings[id];
    const BindingKind kind = program.names.binding(id).kind;
    const auto writes = std::ranges::count_if(
        facts.mentions, [](Node mention) { return access_of(mention) != Access::read; });
    const bool starts_with_value = kind == BindingKind::parameter
                                       ? !aliases_parameters
                                       : kind == BindingKind::function || facts.ready_at > 0;
    is_settled_.push_back(writes == 1 && starts_with_value);
  }
}

void ExpressionFacts::judge(Construct& expression) const {
  const Node node = expression.node;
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
  if (expression.is(Form::binary) && wrapped(node).field() == "index"_f && !program_.string_at(node).empty())
    expression.pin = &guards::fixed_form;
  if (is_read_by_loader(node) && node.field() == "right"_f) {
    expression.set(Trait::groupable, false);
    expression.set(Trait::replaceable, false);
  } else if (is_read_by_loader(node) || node.is("super"_k, "import"_k)) {
    expression.pin = &guards::fixed_form;
  }
  if (reads_messages_ && may_be_quoted(node)) {
    for (const Trait trait : {Trait::replaceable, Trait::builtin, Trait::commutes, Trait::negatable,
                              Trait::expands, Trait::keyed})
      expression.set(trait, false);
    // V8 does not find the source of an array pattern in parentheses, and words its message otherwise.
    const Node source = with_parentheses(node);
    keep_if(expression, Trait::groupable, !source.parent().first_child().is("array_pattern"_k));
  }
}

Effect ExpressionFacts::effect_of(const Construct& expression) const {
  const Node node = expression.node;
  if (expression.is(Form::name)) return effect_of_name(node);
  if (expression.is(Form::self)) return is_in_constructor(node) ? Effect::faults : Effect::reads;
  if (expression.is(Form::assignment) || node.is("update_expression"_k)) {
    const bool sets_property =
        unwrapped(node.first_child()).is("member_expression"_k, "subscript_expression"_k);
    return sets_property ? Effect::calls : Effect::writes;
  }
  // The assignment gets and sets the property. Its target only finds the object and the key.
  if (expression.is(Form::member, Form::index) && expression.part == Part::left &&
      expression.parent->is(Form::assignment))
    return Effect::none;
  if (is_opaque(program_, node) && !node.is("regex"_k)) return Effect::calls;
  // Each evaluation makes another object, so it is no constant.
  if (node.is("array"_k, "object"_k, "regex"_k)) return Effect::reads;
  const auto converts = [&](Node part) {
    return part.is("template_substitution"_k) && is_opaque(program_, part);
  };
  return node.is("template_string"_k) && std::ranges::any_of(node.children().to_vector(), converts)
             ? Effect::calls
             : Effect::none;
}

Effect ExpressionFacts::effect_of_name(Node name) const {
  const auto id = program_.binding_of(name);
  if (!id) return is_opaque(program_, name) ? Effect::calls : Effect::none;
  const Binding& binding = program_.names.binding(*id);
  if (!program_.hides_undefined) {
    if (binding.kind == BindingKind::external && (binding.name == "NaN" || binding.name == "Infinity"))
      return Effect::none;
    if (binding.kind == BindingKind::import || binding.kind == BindingKind::type) return Effect::faults;
  }
  // A global, or a name in the body of `with`, may be a getter.
  if (program_.bindings[*id].unstable) return Effect::calls;
  if (is_opaque(program_, name)) return Effect::faults;
  return binding.shared && !is_settled_[*id] ? Effect::reads_shared : Effect::reads;
}

void ExpressionFacts::judge_operator(Construct& operation) const {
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
                  (!key || is_plain(program_, key)) && !program_.hides_undefined && !makes_object(left));
    return;
  }
  const bool is_equality = sign.is("==="_k, "!=="_k, "=="_k, "!="_k);
  const bool is_relation = sign.is("<"_k, "<="_k, ">"_k, ">="_k);
  const ValueType type = primitives_.type_of(left);
  const bool is_alike = type == primitives_.type_of(right);
  // The order of two conversions shows, and that of one does not.
  const bool converts_one = (is_relation || sign.is("*"_k, "&"_k, "|"_k, "^"_k)) &&
                            (is_plain(program_, left) || is_plain(program_, right));
  const bool adds = sign.is("+"_k) && primitives_.is_number(left) && primitives_.is_number(right);
  const bool joins_truths = sign.is("&&"_k, "||"_k) && is_alike && type == ValueType::boolean;
  operation.set(Trait::commutes, is_equality || converts_one || adds || joins_truths);
  operation.set(Trait::negatable, is_equality || (is_relation && is_alike &&
                                                  (type == ValueType::integer || type == ValueType::text)));
}

void ExpressionFacts::judge_access(Construct& access) const {
  if (is_optional_chain(access.node)) {
    for (Construct* part : access.children) part->is_eager = part->rank == 0;
  }
  const bool is_optional = access.node.child_of_kind("optional_chain"_k) || access.node.child_of_kind("?."_k);
  access.set(Trait::keyed, !is_optional && !access.node.first_child().is("import"_k) &&
                               (access.node.child("property"_f).is("property_identifier"_k) ||
                                is_quoted_name(access.node.child("index"_f))));
}

}  // namespace metamorphic::javascript
