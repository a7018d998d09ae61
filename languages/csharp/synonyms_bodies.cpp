// `=> e` is defined as `{ return e; }`, or as `{ e; }` where nothing is returned. A member says which it is.
// A lambda does not: `() => F()` fits both an `Action` and a `Func`, and only a lambda without a block can
// become an expression tree. So its delegate must be known, unless its expression can only be a value.

#include "languages/csharp/siblings.hpp"
#include "languages/csharp/synonyms.hpp"

namespace metamorphic::csharp {
namespace {

/// The one statement of a block, as the body after an arrow.
struct LoneStatement {
  Node expression;
  /// With the keyword of a `throw`.
  Span span;
  bool throws = false;
};

std::optional<LoneStatement> lone_statement_of(Node block) {
  const Node statement = block.first_child();
  const Node expression = last_operand(statement);
  if (!block.is("block"_k) || statement.next_sibling() || !expression ||
      !statement.is("return_statement"_k, "expression_statement"_k, "throw_statement"_k))
    return std::nullopt;
  const bool throws = statement.is("throw_statement"_k);
  // After an arrow, `throw` binds more tightly than these.
  if (throws && expression.is("conditional_expression"_k, "assignment_expression"_k, "query_expression"_k))
    return std::nullopt;
  return LoneStatement{
      expression, {(throws ? statement : expression).span().begin, expression.code_span().end}, throws};
}

bool may_be_statement(Node expression) {
  return expression.is("assignment_expression"_k, "invocation_expression"_k, "object_creation_expression"_k,
                       "implicit_object_creation_expression"_k, "await_expression"_k,
                       "conditional_access_expression"_k, "postfix_unary_expression"_k) ||
         sign_of(expression).is("++"_k, "--"_k);
}

/// Puts phrases in the place of what lies around `kept` in `whole`.
std::function<void(Pen&)> reframing(Span whole, Span kept, std::string before, std::string after,
                                    const Construct* aligned_with = nullptr) {
  return [=, before = std::move(before), after = std::move(after)](Pen& pen) {
    pen.align_with(aligned_with);
    pen.replace({whole.begin, kept.begin}, Text::phrase(before));
    pen.replace({kept.end, whole.end}, Text::phrase(after));
  };
}

/// The keyword that makes a statement of an expression, and what follows it.
std::pair<std::string, Span> as_statement(Node value, bool returns) {
  if (value.is("throw_expression"_k)) return {"throw ", last_operand(value).code_span()};
  return {returns ? "return " : "", value.code_span()};
}

/// From the end of the head of a member to its own end.
Span tail_from(Node body) {
  Offset begin = body.span().begin;
  for (const Node part : body.parent().all_children()) {
    if (part.index() < body.index()) begin = part.code_span().end;
  }
  return {begin, body.parent().code_span().end};
}

void vouch_for_block(Voucher& voucher, const Guard* objection, std::function<void(Pen&)> write) {
  voucher.vouch({SynonymKind::function_form, "block", "write $1 with a block", objection, std::move(write)});
}

void vouch_for_arrow(Voucher& voucher, const Guard* objection, std::function<void(Pen&)> write) {
  voucher.vouch(
      {SynonymKind::function_form, "expression", "write $1 without a block", objection, std::move(write)});
}

void respell_arrow(Node arrow, Voucher& voucher) {
  const Node function = arrow.parent();
  const auto [keyword, kept] = as_statement(last_operand(arrow), returns_value(function));
  const bool is_getter = function.is("property_declaration"_k, "indexer_declaration"_k);
  // An alias may stand for `Task` or for `Task<T>`.
  const Node result = function.child(function.is("method_declaration"_k) ? "returns"_f : "type"_f);
  const bool is_unclear =
      has_modifier(function, "async") && voucher.unit.aliases.contains(without_question_mark(result).text());
  vouch_for_block(voucher, first_objection({{is_unclear, guards::unknown_type}}),
                  reframing(tail_from(arrow), kept, (is_getter ? "\n{\n\tget { " : "\n{\n\t") + keyword,
                            is_getter ? "; }\n}" : ";\n}", voucher.construct_of(function)));
}

/// The body is a block, or the accessors of a property.
void respell_block(Node body, Node block, Voucher& voucher) {
  const auto lone = lone_statement_of(block);
  if (!lone) return;
  const bool came_later =
      lone->throws ||
      body.parent().is("accessor_declaration"_k, "constructor_declaration"_k, "destructor_declaration"_k);
  const bool is_too_new = voucher.unit.siblings->language_version() < (came_later ? 7 : 6);
  vouch_for_arrow(voucher, first_objection({{is_too_new, guards::language_version}}),
                  reframing(tail_from(body), lone->span, " => ", ";"));
}

void respell_lambda_body(Node lambda, Voucher& voucher) {
  const Node body = lambda.child("body"_f);
  const auto lone = lone_statement_of(body);
  if (body.is("block"_k) && !lone) return;
  const Node value = lone ? lone->expression : body;
  const bool throws = lone ? lone->throws : body.is("throw_expression"_k);
  const Conversion conversion = conversion_of(voucher, lambda);
  // The `Func` of an async lambda may return a bare `Task`.
  // `() => { throw e; }` has a type of its own, and `() => throw e` has none.
  const bool is_clear = (!throws && !may_be_statement(value)) || conversion == Conversion::action ||
                        (conversion == Conversion::function && (throws || !has_modifier(lambda, "async")));
  const Guard* objection =
      first_objection({{conversion == Conversion::maybe_tree || voucher.is_in_tree(), guards::context},
                       {!is_clear, guards::function_kind},
                       {throws && voucher.unit.siblings->language_version() < 7, guards::language_version}});
  if (lone) return vouch_for_arrow(voucher, objection, reframing(body.code_span(), lone->span, "", ""));
  const auto [keyword, kept] = as_statement(body, conversion != Conversion::action);
  vouch_for_block(voucher, objection, reframing(body.code_span(), kept, "{ " + keyword, "; }"));
}

/// `delegate (int x) { }` and `(int x) => { }` convert to the same delegates.
void respell_closure_head(Node closure, Voucher& voucher) {
  const Node parameters = closure.child("parameters"_f);
  const Node block = last_operand(closure);
  const auto is_plain = [](Node parameter) {
    return parameter.child("type"_f) && !has_child(parameter, "="_k, "attribute_list"_k);
  };
  if (!block.is("block"_k) || !parameters.is("parameter_list"_k) || closure.child("type"_f) ||
      closure.child_of_kind("attribute_list"_k) || !std::ranges::all_of(parameters.children(), is_plain) ||
      !stands_alone(closure))
    return;
  const Guard* objection =
      first_objection({{conversion_of(voucher, closure) == Conversion::maybe_tree, guards::context}});
  const Node keyword = closure.child_of_kind("delegate"_k);
  const Span head{(keyword ? keyword : parameters).span().begin,
                  keyword ? parameters.span().end : closure.child_of_kind("=>"_k).span().end};
  voucher.vouch({SynonymKind::function_form, keyword ? "lambda" : "anonymous-method",
                 keyword ? "write $1 as a lambda" : "write $1 as an anonymous method", objection,
                 reframing(head, parameters.span(), keyword ? "" : "delegate ", keyword ? " =>" : "")});
}

}  // namespace

void find_body_forms(Node node, Voucher& voucher) {
  if (node.is("lambda_expression"_k)) respell_lambda_body(node, voucher);
  if (is_closure(node)) respell_closure_head(node, voucher);
  if (node.is("arrow_expression_clause"_k)) respell_arrow(node, voucher);
  if (node.is("block"_k) && is_function(node.parent())) respell_block(node, node, voucher);
  const Node getter = node.is("accessor_list"_k) ? node.first_child() : Node();
  if (getter.text().starts_with("get") && !getter.next_sibling() && !node.next_sibling())
    respell_block(node, getter.child("body"_f), voucher);
}

}  // namespace metamorphic::csharp
