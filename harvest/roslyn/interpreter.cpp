// Calls and statements. Expressions are in values.cpp.

#include "harvest/roslyn/interpreter.hpp"

#include <algorithm>

#include "harvest/roslyn/step.hpp"
#include "kinds/csharp.hpp"
#include "languages/csharp/syntax.hpp"

namespace metamorphic::roslyn {

using namespace csharp::kinds;

namespace {

using csharp::last_name_of;
using csharp::name_of;

std::vector<Node> parameters_of(Node method) {
  std::vector<Node> parameters = method.child("parameters"_f).children().to_vector();
  std::erase_if(parameters, [](Node part) { return !part.is("parameter"_k); });
  return parameters;
}

bool takes_string(Node parameter) {
  return parameter.child("type"_f).text().starts_with("string");
}

/// For each parameter, its argument or none. Nothing, if the call does not fit.
std::optional<std::vector<Node>> paired(Node method, const std::vector<Node>& arguments) {
  const std::vector<Node> parameters = parameters_of(method);
  std::vector<Node> pairs(parameters.size());
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const Node label = arguments[index].is("argument"_k) ? arguments[index].child("name"_f) : Node();
    const auto named = std::ranges::find(parameters, name_of(label),
                                         [](Node parameter) { return name_of(parameter.child("name"_f)); });
    const std::size_t place = label ? static_cast<std::size_t>(named - parameters.begin()) : index;
    if (place < pairs.size()) {
      pairs[place] = expression_in(arguments[index]);
    } else if (!method.child("parameters"_f).child_of_kind("params"_k)) {
      return std::nullopt;
    }
  }
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    if (!pairs[index]) pairs[index] = parameters[index].child_after("="_k);
  }
  return pairs;
}

}  // namespace

std::vector<Node> arguments_in(Node call) {
  const Node list = call.is("attribute"_k) ? call.child_of_kind("attribute_argument_list"_k)
                                           : call.child_of_kind("argument_list"_k);
  return list.children().to_vector();
}

Node expression_in(Node argument) {
  while (argument.is("argument"_k, "attribute_argument"_k, "collection_element"_k, "expression_element"_k))
    argument = csharp::last_operand(argument);
  return argument;
}

Interpreter::Interpreter(const Tree& tree)
    : fuel_(std::clamp(std::ssize(tree.text()) * fuel_for_a_byte, least_fuel, most_fuel)) {
  for (const Node node : tree.root().descendants()) {
    if (node.is("method_declaration"_k, "local_function_statement"_k, "property_declaration"_k) ||
        (node.is("variable_declarator"_k) && node.parent().parent().is("field_declaration"_k)))
      members_.emplace(name_of(node.child("name"_f)), node);
    if (csharp::declares_type(node)) types_.insert(name_of(node.child("name"_f)));
  }
}

bool Interpreter::is_own(Node callee) const {
  const Node receiver = callee.child("expression"_f);
  return !callee.is("member_access_expression"_k) || receiver.is("this"_k) ||
         types_.contains(receiver.text());
}

Node Interpreter::member_named(std::string_view name) const {
  const auto found = members_.lower_bound(name);
  return found != members_.end() && found->first == name ? found->second : Node();
}

Frame Interpreter::bind(Node method, const std::vector<Node>& arguments, const Frame& caller) {
  Frame frame{method};
  if (method.is("local_function_statement"_k)) frame.variables = caller.variables;
  const std::vector<Node> parameters = parameters_of(method);
  const std::vector<Node> pairs = paired(method, arguments).value_or(std::vector<Node>(parameters.size()));
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    Value value = evaluate(pairs[index], caller);
    if (value.kind == Value::Kind::name && !takes_string(parameters[index])) value.kind = Value::Kind::scalar;
    frame.variables[name_of(parameters[index].child("name"_f))] = std::move(value);
  }
  return frame;
}

/// Of several overloads, it takes the one whose parameters for strings get strings.
std::optional<Frame> Interpreter::enter(Node call, const Frame& caller) {
  const Node callee = call.child("function"_f);
  if (!is_own(callee)) return std::nullopt;
  const std::string_view owner = name_of(callee.child("expression"_f));
  const std::vector<Node> arguments = arguments_in(call);
  std::optional<Frame> best;
  int best_fit = 0;
  for (auto [entry, end] = members_.equal_range(last_name_of(callee)); entry != end && fuel_-- > 0; ++entry) {
    const Node method = entry->second;
    const std::optional<std::vector<Node>> pairs = paired(method, arguments);
    if (method == caller.method || !method.child("body"_f) || !pairs ||
        std::ranges::count(*pairs, Node()) > 0)
      continue;
    Frame frame = bind(method, arguments, caller);
    // The nearest class's goes first.
    int fit = method.parent().span().contains(call.span()) ? 1 : 0;
    if (types_.contains(owner) && name_of(method.parent().parent().child("name"_f)) != owner) continue;
    for (const Node parameter : parameters_of(method)) {
      const Value& value = frame.variables[name_of(parameter.child("name"_f))];
      if (value.kind != Value::Kind::null && value.is_string() != takes_string(parameter)) fit -= 2;
    }
    if (best && fit <= best_fit) continue;
    best = std::move(frame);
    best_fit = fit;
  }
  return best;
}

void Interpreter::run(Frame& frame, const Visitor& visit) {
  const Node body = frame.method.child("body"_f);
  walk(body, frame, visit);
  if (body.is("arrow_expression_clause"_k) && !visit)
    frame.result = evaluate(csharp::last_operand(body), frame);
}

void Interpreter::walk(Node node, Frame& frame, const Visitor& visit) {
  const Step step(*this);
  if (!step || !node || frame.result || node.is("local_function_statement"_k)) return;
  if (visit && !visit(node, frame)) return;
  if (node.is("if_statement"_k, "conditional_expression"_k)) return walk_branches(node, frame, visit);
  const int doubt =
      node.is("switch_section"_k, "for_statement"_k, "foreach_statement"_k, "while_statement"_k) ||
              csharp::is_closure(node)
          ? 1
          : 0;
  frame.doubts += doubt;
  for (const Node child : node.children()) walk(child, frame, visit);
  frame.doubts -= doubt;
  if (node.is("variable_declarator"_k))
    frame.variables[name_of(node.child("name"_f))] = evaluate(node.child_after("="_k), frame);
  if (node.is("assignment_expression"_k)) assign(node, frame);
  if (!node.is("return_statement"_k)) return;
  // A visitor is to see all that may be reached.
  if (frame.doubts == 0) frame.result = visit ? Value() : evaluate(csharp::last_operand(node), frame);
  if (frame.doubts > 0 && !visit) frame.result = Value();
}

void Interpreter::walk_branches(Node choice, Frame& frame, const Visitor& visit) {
  const Value condition = evaluate(choice.child("condition"_f), frame);
  if (condition.kind == Value::Kind::scalar)
    return walk(choice.child(condition.text == "True" ? "consequence"_f : "alternative"_f), frame, visit);
  ++frame.doubts;
  walk(choice.child("consequence"_f), frame, visit);
  walk(choice.child("alternative"_f), frame, visit);
  --frame.doubts;
}

void Interpreter::assign(Node assignment, Frame& frame) {
  const Node target = assignment.child("left"_f);
  if (!target.is("identifier"_k) || assignment.parent().is("initializer_expression"_k)) return;
  const Value value = frame.doubts > 0 ? Value() : evaluate(assignment.child("right"_f), frame);
  Value& variable = frame.variables[name_of(target)];
  const Node sign = csharp::sign_of(assignment);
  if (sign.is(R"(??=)"_k) && variable.kind != Value::Kind::null) return;
  variable = sign.is("+="_k) ? joined(variable, value) : (sign.is("="_k, R"(??=)"_k) ? value : Value());
}

}  // namespace metamorphic::roslyn
