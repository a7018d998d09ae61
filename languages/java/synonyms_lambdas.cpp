// The body of a lambda as an expression or a block, and a lambda as a method reference.
//
// With one target type, `x -> e` runs `return e;`, or `e;` if there is no result (JLS 15.27.4), and `r::m`
// calls what `x -> r.m(x)` calls (JLS 15.13.3). The forms fit different overloads, so the target must be
// fixed. A reference evaluates its receiver at once, so that must be neither null nor able to change.

#include "languages/java/function_types.hpp"

namespace metamorphic::java {
namespace {

void respell_body(Voucher& voucher, Node lambda) {
  const Span body = lambda.child("body"_f).span();
  const Node value = sole_expression_of(lambda.child("body"_f));
  if (!value) return;
  const FunctionTarget target = target_of_function(voucher, lambda);
  const bool fits_both = may_be_statement(value);
  const Span kept = value.code_span();
  if (body != value.span()) {
    return voucher.vouch(lambda,
                         {SynonymKind::function_form, "expression", "write the body of $1 as an expression",
                          first_objection({{fits_both && !target.is_fixed, guards::context}}), [=](Pen& pen) {
                            pen.replace({body.begin, kept.begin}, {});
                            pen.replace({kept.end, body.end}, {});
                          }});
  }
  const bool is_void = fits_both && target.type && target.type->result == "void";
  voucher.vouch(lambda, {SynonymKind::function_form, "block", "write the body of $1 as a block",
                         first_objection({{fits_both && !target.type, guards::unknown_type}}), [=](Pen& pen) {
                           pen.replace({kept.begin, kept.begin},
                                       Text::phrase(is_void ? "{\n\t" : "{\n\treturn "));
                           pen.indent(kept);
                           pen.replace({kept.end, kept.end}, Text::phrase(";\n}"));
                         }});
}

enum class Receiver : std::uint8_t {
  unknown,
  /// An object that may be null, or another one later.
  unsteady,
  /// A steady object, or the class of a static method.
  steady,
  /// The class of an instance method, which is called on the first argument.
  first_argument,
};

Receiver class_as_receiver(const Catalogue& catalogue, std::string_view type, std::string_view method) {
  static const WordSet utilities("Arrays Collections Files Math Objects Paths StrictMath System");
  static const WordSet of_values("Boolean Byte Character Double Float Integer Long Short String");
  static const WordSet factories("compare copyValueOf format join max min of ofNullable sum valueOf");
  if (const Node own = catalogue.only_type(type)) {
    const Overloads& overloads = catalogue.methods_in(own.child("body"_f), method);
    const bool inherits = own.is("enum_declaration"_k, "record_declaration"_k) ||
                          has_child(own, "superclass"_k, "super_interfaces"_k, "extends_interfaces"_k);
    if (overloads.all.size() != 1 || inherits || own.child("type_parameters"_f) || is_special_method(method))
      return Receiver::unknown;
    if (overloads.has_static) return Receiver::steady;
    // A subclass may overload the method, hide a private one, or narrow its result.
    const Node only = overloads.all.front();
    const std::string_view result = only.child("type"_f).text();
    const bool is_plain = !only.child("parameters"_f).first_child() && !has_modifier(only, "private"_k) &&
                          (result == "void" || result == "String" || is_primitive(result));
    return is_plain ? Receiver::first_argument : Receiver::unknown;
  }
  const std::string full_name = catalogue.library_name_of(type);
  const std::string_view name = last_name_in(full_name);
  if (utilities.contains(name)) return is_special_method(method) ? Receiver::unknown : Receiver::steady;
  if (name == "Object") return method == "toString" ? Receiver::first_argument : Receiver::unknown;
  if (!of_values.contains(name)) return Receiver::unknown;
  if (factories.contains(method) || method.starts_with("parse")) return Receiver::steady;
  const bool is_of_object = name == "String" || (method.ends_with("Value") && !method.starts_with("get"));
  return is_of_object ? Receiver::first_argument : Receiver::unknown;
}

Receiver receiver_of(Voucher& voucher, Node object, std::string_view method) {
  const Catalogue& catalogue = voucher.catalogue;
  if (object.is("this"_k)) {
    const Overloads& overloads = catalogue.methods_in(enclosing_if(object, is_class_body), method);
    return overloads.has_instance && !overloads.has_static ? Receiver::steady : Receiver::unknown;
  }
  if (object.text() == "System.out" || object.text() == "System.err") {
    const bool is_steady = !catalogue.library_name_of("System").empty() &&
                           !catalogue.variables.contains("System") && !voucher.unit.redirects_output;
    return is_steady ? Receiver::steady : Receiver::unsteady;
  }
  if (catalogue.is_no_variable(object)) return class_as_receiver(catalogue, object.text(), method);
  // A reference cannot reach a static method through an object, as a call can.
  static const WordSet statics("of copyOf valueOf format join");
  const std::string type = catalogue.library_name_of(voucher.typing.type_of(object));
  const bool is_plain = type.starts_with("java.lang.String") ||
                        !element_of(voucher, voucher.typing.type_of(object)).empty() || type.ends_with("Map");
  const auto id = voucher.typing.variable_of(object);
  if (!id || !is_plain || statics.contains(method)) return Receiver::unknown;
  const Binding& variable = voucher.unit.names.binding(*id);
  const Node declarator = voucher.unit.declarator_of(*id);
  // Even a final field is null for a while.
  const bool is_steady = variable.holds_value() && !voucher.unit.assigned_names.contains(variable.name) &&
                         declarator.is("variable_declarator"_k) &&
                         declarator.child("value"_f).is("object_creation_expression"_k, "string_literal"_k);
  return is_steady ? Receiver::steady : Receiver::unsteady;
}

const Guard* objection_to_reference(const Voucher& voucher, Node function, const FunctionTarget& target,
                                    Receiver receiver) {
  return first_objection({{!target.is_fixed, guards::context},
                          {receiver == Receiver::unknown, guards::unknown_type},
                          {receiver == Receiver::unsteady, guards::evaluation_order},
                          {voucher.unit.reads_messages || voucher.unit.watches_collector ||
                               may_wait_for_its_class(function, target),
                           guards::function_kind}});
}

/// What stands before `new` in a reference, or after it in a lambda. Empty if the class is not known.
std::string constructed_by(const Catalogue& catalogue, std::string_view type, bool for_lambda) {
  static const WordSet generic(
      "ArrayDeque ArrayList HashMap HashSet LinkedHashMap LinkedList TreeMap TreeSet");
  static const WordSet plain("Date Object String StringBuffer StringBuilder");
  const std::string_view simple = without_arguments(type);
  const Node own = catalogue.only_type(simple);
  const std::string full_name = catalogue.library_name_of(simple);
  const std::string_view name = last_name_in(full_name);
  const bool is_generic = own.child("type_parameters"_f) || generic.contains(name);
  const bool is_known = own ? !holds_statements(own.parent())
                            : is_generic || plain.contains(name) || name.ends_with("Exception");
  if (!is_known) return "";
  if (for_lambda) return std::string(type) + (is_generic && type == simple ? "<>" : "");
  return is_generic && type == simple ? "" : std::string(type.ends_with("<>") ? simple : type);
}

void write_as_reference(Voucher& voucher, Node lambda) {
  const Node call = sole_expression_of(lambda.child("body"_f));
  if (!call.is("method_invocation"_k, "object_creation_expression"_k) || call.child("type_arguments"_f) ||
      has_child(call, "class_body"_k, "super"_k) ||
      lambda.child("parameters"_f).child_of_kind("formal_parameter"_k))
    return;
  const std::vector<Node> names = parameter_names_of(lambda);
  const Node object = call.child("object"_f);
  const Node method = call.child("name"_f);
  std::vector<Node> passed = call.child("arguments"_f).children().to_vector();
  const bool is_unbound = object && passed.size() + 1 == names.size();
  if (is_unbound) passed.insert(passed.begin(), object);
  if (!std::ranges::equal(names, passed, {}, &Node::text, &Node::text)) return;

  const FunctionTarget target = target_of_function(voucher, lambda);
  std::string head(object.text());
  Receiver receiver = Receiver::unknown;
  if (!method) {
    head =
        has_child(call, "."_k) ? "" : constructed_by(voucher.catalogue, call.child("type"_f).text(), false);
    receiver = Receiver::steady;
  } else if (is_unbound) {
    head = target.type && !target.type->parameters.empty() ? target.type->parameters.front() : "";
    if (class_as_receiver(voucher.catalogue, head, method.text()) == Receiver::first_argument)
      receiver = Receiver::first_argument;
  } else if (object) {
    receiver = receiver_of(voucher, object, method.text());
  } else {
    const Node body = enclosing_if(call, is_class_body);
    const Overloads& overloads = voucher.catalogue.methods_in(body, method.text());
    head = overloads.has_static ? body.parent().child("name"_f).text() : "this";
    if (overloads.has_static) receiver = class_as_receiver(voucher.catalogue, head, method.text());
    if (!overloads.has_static && overloads.has_instance && has_this(call)) receiver = Receiver::steady;
  }
  if (head.empty() || ((!object || is_unbound) && voucher.catalogue.variables.contains(head)))
    receiver = Receiver::unknown;
  const Span span = lambda.span();
  voucher.vouch(lambda, {SynonymKind::function_form, "reference", "write $1 as a method reference",
                         objection_to_reference(voucher, lambda, target, receiver),
                         replacing(span, head + "::" + std::string(method ? method.text() : "new"))});
}

void write_as_lambda(Voucher& voucher, Node reference) {
  if (has_child(reference, "type_arguments"_k)) return;
  const Node object = reference.first_child();
  const bool is_new = has_child(reference, "new"_k);
  const std::string method(is_new ? "" : reference.last_child().text());
  const std::string made = is_new ? constructed_by(voucher.catalogue, object.text(), true) : "";
  const FunctionTarget target = target_of_function(voucher, reference);
  Receiver receiver = is_new ? Receiver::steady : receiver_of(voucher, object, method);
  if (!target.type || (is_new && (made.empty() || object.is("array_type"_k)))) receiver = Receiver::unknown;
  const std::size_t count = target.type ? target.type->parameters.size() : 0;
  const std::string callee = is_new ? "new " + made : std::string(object.text()) + "." + method;
  const auto write = [=, span = reference.span()](Pen& pen) {
    const bool is_unbound = receiver == Receiver::first_argument;
    std::string parameters;
    std::string arguments;
    std::string called = callee;
    for (std::size_t at = 0; at < count; ++at) {
      const std::string name = pen.fresh_name(at == 0 ? "item" : "item" + std::to_string(at) + "n");
      parameters += (at == 0 ? "" : ", ") + name;
      if (is_unbound && at == 0) {
        called = name + "." + method;
      } else {
        arguments += (arguments.empty() ? "" : ", ") + name;
      }
    }
    pen.replace(span,
                (count == 1 ? parameters : "(" + parameters + ")") + " -> " + called + "(" + arguments + ")");
  };
  voucher.vouch(reference, {SynonymKind::function_form, "lambda", "write $1 as a lambda",
                            objection_to_reference(voucher, reference, target, receiver), write});
}

}  // namespace

void add_lambda_bodies(Voucher& voucher) {
  for (const Node node : voucher.unit.tree.root().descendants()) {
    if (node.is("lambda_expression"_k)) respell_body(voucher, node);
  }
}

void add_method_references(Voucher& voucher) {
  for (const Node node : voucher.unit.tree.root().descendants()) {
    if (node.is("lambda_expression"_k)) write_as_reference(voucher, node);
    if (node.is("method_reference"_k)) write_as_lambda(voucher, node);
  }
}

}  // namespace metamorphic::java
