// A lambda, and an anonymous class with the one method of its interface.
//
// Both make an object of the interface whose method runs the body (JLS 15.27.4). They differ in what `this`
// and the names of the interface's members mean, in which names the body may declare and read, and in the
// class and the identity of the object. The step is refused where any of that may matter.

#include "languages/java/function_types.hpp"

namespace metamorphic::java {
namespace {

/// Whether the body names something that means the object itself in a class, and not in a lambda.
bool uses_own_object(const FunctionType& type, Node body) {
  static const WordSet defaults(
      "and andThen compose negate or reversed thenComparing thenComparingDouble thenComparingInt "
      "thenComparingLong");
  Words members;
  for (const Node member : type.body.children()) {
    members.insert(member.child("name"_f).text());
    for (const Node part : member.children("declarator"_f)) members.insert(part.child("name"_f).text());
  }
  return std::ranges::any_of(body.descendants(), [&](Node node) {
    if (node.is("this"_k, "super"_k)) return true;
    if (!node.is("identifier"_k, "type_identifier"_k)) return false;
    const std::string_view name = node.text();
    if (node.field() != "name"_f || !node.parent().is("method_invocation"_k)) return members.contains(name);
    return !node.parent().child("object"_f) && (name == type.method || members.contains(name) ||
                                                defaults.contains(name) || is_special_method(name));
  });
}

/// A lambda may not declare the name of a local around it, nor read a field before that has its value.
bool breaks_rules_of_lambdas(const Unit& unit, Node creation) {
  const ScopeId own = unit.class_scopes.at(creation.child_of_kind("class_body"_k).index());
  const ScopeId outer = unit.names.scope(own).parent;
  const Offset begin = creation.span().begin;
  const bool is_in_method = member_around(creation).is("method_declaration"_k);
  return std::ranges::any_of(unit.names.uses_in(creation.span()), [&](const Use& use) {
    const Binding& binding = unit.names.binding(use.binding);
    const Node declarator = unit.first_declaration(use.binding).parent();
    if (!creation.span().contains(declarator.span()) || !declarator) {
      return binding.kind == BindingKind::member && !is_in_method &&
             (declarator.span().end > begin || !declarator.child("value"_f));
    }
    const auto hidden = unit.names.visible_at(outer, begin, binding.name, binding.space);
    return hidden && binding.kind != BindingKind::function &&
           unit.names.binding(*hidden).kind != BindingKind::member &&
           unit.names.binding(*hidden).kind != BindingKind::external;
  });
}

/// Whether the method is declared with exactly the types that a lambda would have, and with nothing else.
bool has_signature(Node method, const FunctionType& type) {
  const auto is_plain = [](Node modifier) {
    return modifier.text() == "public" || modifier.text() == "@Override";
  };
  const auto has_type = [](Node parameter, const std::string& wanted) {
    return !parameter.child("dimensions"_f) && is_same_type(parameter.child("type"_f).text(), wanted);
  };
  return method.child("name"_f).text() == type.method &&
         is_same_type(method.child("type"_f).text(), type.result) && !method.child("type_parameters"_f) &&
         std::ranges::all_of(method.child_of_kind("modifiers"_k).all_children(), is_plain) &&
         std::ranges::equal(method.child("parameters"_f).children(), type.parameters, has_type);
}

class AnonymousClasses {
 public:
  explicit AnonymousClasses(Voucher& voucher) : voucher_(voucher), unit_(voucher.unit) {
    sees_classes_ = unit_.reflects_on_members || unit_.watches_collector || unit_.reads_messages;
    for (const Node node : unit_.tree.root().descendants()) note(node);
  }

  void write_as_lambda(Node creation) {
    const Node method = creation.child_of_kind("class_body"_k).first_child();
    if (!method.is("method_declaration"_k) || method.next_sibling() || has_child(creation, "."_k)) return;
    const std::string_view made = creation.child("type"_f).text();
    if (!function_type_named(voucher_, made)) return;
    const FunctionTarget target = target_of_function(voucher_, creation);
    const FunctionType type = target.type.value_or(FunctionType{});
    const std::string_view name = last_name_in(without_arguments(made));
    const bool fits = name == last_name_in(without_arguments(type.name)) && has_signature(method, type);
    const Guard* objection =
        first_objection({{!fits, guards::unknown_type},
                         {differs(creation, target, type, method.child("body"_f)), guards::function_kind},
                         {breaks_rules_of_lambdas(unit_, creation), guards::other_meaning}});
    offer_lambda(creation, method, method.child("body"_f), objection);
    if (const Node value = sole_expression_of(method.child("body"_f)))
      offer_lambda(creation, method, value, objection);
  }

  void write_as_class(Node lambda) {
    const FunctionTarget target = target_of_function(voucher_, lambda);
    const FunctionType type = target.type.value_or(FunctionType{});
    const Node body = lambda.child("body"_f);
    const std::vector<Node> names = parameter_names_of(lambda);
    const Node list = lambda.child("parameters"_f);
    // Under a wildcard of the library's parameter, a lambda may declare other types.
    const bool is_typed = has_child(list, "formal_parameter"_k, "spread_parameter"_k);
    const bool is_known =
        !type.name.empty() && names.size() == type.parameters.size() && !has_word(list.text(), "_") &&
        (!is_typed ||
         std::ranges::equal(list.children(), type.parameters, [](Node given, const std::string& wanted) {
           return is_same_type(given.child("type"_f).text(), wanted);
         }));
    Synonym synonym{SynonymKind::function_form, "class", "write $1 as an anonymous class",
                    &guards::unknown_type};
    if (!is_known) return voucher_.vouch(lambda, std::move(synonym));
    // The compiler names anonymous classes by their rank, and `toString` shows that name.
    synonym.objection = first_objection({{differs(lambda, target, type, body), guards::function_kind},
                                         {has_anonymous_class_, guards::fixed_position}});
    const bool has_override = voucher_.catalogue.library_name_of("Override") == "java.lang.Override";
    synonym.write = [=](Pen& pen) {
      Text head = "new " + type.name + "() {" + Text::phrase(has_override ? "\n\t@Override\n\t" : "\n\t") +
                  ("public " + type.result + " " + type.method + "(");
      for (std::size_t at = 0; at < names.size(); ++at) {
        head += at == 0 ? "" : ", ";
        head += is_typed ? pen.copy(names[at].parent().span())
                         : type.parameters[at] + " " + pen.copy(names[at].span());
      }
      head += type.throws.empty() ? ") " : ") " + type.throws + " ";
      const bool is_block = body.is("block"_k);
      if (!is_block) head += Text::phrase(type.result == "void" ? "{\n\t\t" : "{\n\t\treturn ");
      const Span kept = body.code_span();
      pen.replace({lambda.span().begin, kept.begin}, head.own());
      pen.indent(kept);
      pen.replace({kept.end, kept.end}, Text::phrase(is_block ? "\n}" : ";\n\t}\n}").own());
    };
    voucher_.vouch(lambda, std::move(synonym));
  }

 private:
  void note(Node node) {
    const auto note_type = [&](Node value) {
      compared_.emplace(last_name_in(without_arguments(voucher_.typing.type_of(value))));
    };
    const std::string_view name = node.is("identifier"_k) ? node.text() : "";
    has_anonymous_class_ |= is_class_body(node) && !declares_type(node.parent());
    sees_classes_ |= name == "getClass" || name == "forName" || name == "identityHashCode";
    if (name == "equals" || name == "hashCode") note_type(node.parent().child("object"_f));
    if (node.is("synchronized_statement"_k)) note_type(node.first_child());
    if (node.child("operator"_f).is("=="_k, "!="_k) && !has_child(node, "null_literal"_k)) {
      for (const Node operand : node.children()) note_type(operand);
    }
    // A collection compares what it holds.
    if (node.is("type_arguments"_k)) {
      for (const Node argument : node.children())
        compared_.emplace(last_name_in(without_arguments(argument.text())));
    }
  }

  /// The arguments of an enum's constants and of another constructor have rules of their own.
  [[nodiscard]] bool differs(Node function, const FunctionTarget& target, const FunctionType& type,
                             Node body) const {
    // The virtual machine makes one object of a lambda that captures nothing.
    const bool may_be_compared =
        !target.is_library &&
        (compared_.contains(last_name_in(without_arguments(type.name))) || compared_.contains("Object"));
    const Node member = member_around(function);
    const bool is_in_enum =
        !member.is("method_declaration"_k) && enclosing_if(member, is_class_body).is("enum_body"_k);
    return sees_classes_ || is_in_enum || enclosing(function, "explicit_constructor_invocation"_k) ||
           may_be_compared || may_wait_for_its_class(function, target) || uses_own_object(type, body);
  }

  void offer_lambda(Node creation, Node method, Node body, const Guard* objection) {
    const Span whole = creation.span();
    const Span parameters = method.child("parameters"_f).span();
    const Span kept = body.code_span();
    voucher_.vouch(creation, {SynonymKind::function_form, body.is("block"_k) ? "lambda" : "short-lambda",
                              "write $1 as a lambda", objection, [=](Pen& pen) {
                                pen.replace({whole.begin, kept.begin}, pen.copy(parameters) + " -> ");
                                pen.dedent(kept);
                                pen.replace({kept.end, whole.end}, {});
                              }});
  }

  Voucher& voucher_;
  const Unit& unit_;
  /// Whether the seed may learn the class of an object, or what the object holds.
  bool sees_classes_ = false;
  bool has_anonymous_class_ = false;
  /// The simple names of the types whose objects the seed may tell apart.
  std::set<std::string, std::less<>> compared_;
};

}  // namespace

void add_anonymous_classes(Voucher& voucher) {
  AnonymousClasses classes(voucher);
  for (const Node node : voucher.unit.tree.root().descendants()) {
    if (node.is("object_creation_expression"_k)) classes.write_as_lambda(node);
    if (node.is("lambda_expression"_k)) classes.write_as_class(node);
  }
}

}  // namespace metamorphic::java
