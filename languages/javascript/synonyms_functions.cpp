// The forms of a function. `=> e` is defined as `=> { return e; }`. An arrow differs from a function in what
// `this`, `arguments`, `super` and `new.target` mean in it, and a method in `super` alone. Only a function
// can be constructed and has a `prototype`. All three take their `name` from their place.

#include "languages/javascript/synonyms.hpp"
#include "languages/javascript/words.hpp"

namespace metamorphic::javascript {
namespace {

/// From the type parameters to the type of the result.
Span signature_of(Node function) {
  const Node parameters = function.child(function.child("parameter"_f) ? "parameter"_f : "parameters"_f);
  const Node first = function.child("type_parameters"_f);
  const Node last = function.child("return_type"_f);
  return {(first ? first : parameters).span().begin, (last ? last : parameters).code_span().end};
}

std::string async_of(Node function) {
  return function.child_of_kind("async"_k) ? "async " : "";
}

/// The body of an arrow, without parentheses that only keep an object from being a block.
Span result_of_arrow(Node body) {
  const bool is_object =
      body.text().starts_with("({") && body.text().ends_with("})") && body.first_child().is("object"_k);
  return (is_object ? body.first_child() : body).code_span();
}

Text block_for(Node body, const Pen& pen) {
  if (body.is("statement_block"_k)) return pen.copy(body.code_span());
  return "{ return " + pen.copy(result_of_arrow(body)) + "; }";
}

bool has_typed_parameters(Node function) {
  return !function.child("parameter"_f) &&
         std::ranges::all_of(function.child("parameters"_f).children(),
                             [](Node parameter) { return static_cast<bool>(parameter.child("type"_f)); });
}

/// The checker infers from such an arrow before the other arguments, and from a function in its turn.
bool may_infer_for_others(Node function) {
  const Node list = outermost(function, "pair"_k, "object"_k, "array"_k, "parenthesized_expression"_k);
  return list.parent().is("arguments"_k) && has_typed_parameters(function) &&
         (list != function || std::ranges::count_if(list.parent().children(), is_function) > 1);
}

class FunctionForms {
 public:
  explicit FunctionForms(const Voucher& file)
      : file_(file),
        unit_(file.unit),
        tells_constructors_(unit_.lists_hidden_properties || unit_.strings.contains("prototype") ||
                            unit_.may_get_any("construct caller arguments")) {
    for (const Node node : unit_.tree.root().descendants()) {
      // In a tag, the grammar takes `this` for a name.
      static const WordSet special("arguments eval this await yield");
      const bool is_special =
          (node.is("identifier"_k) || is_shorthand(node)) && special.contains(node.text());
      if (is_special || node.is("this"_k, "this_type"_k, "super"_k) || node.text() == "new.target")
        own_words_.add(node);
      if (node.is("super"_k) || node.text() == "eval") supers_.add(node);
      tells_constructors_ |= is_taken_for_constructor(node) && !is_known_constructor(node);
    }
  }

  void visit(const Construct& site) const {
    const Node node = site.node;
    if (node.is("method_definition"_k) && node.parent().is("object"_k)) write_as_property(site);
    if (!site.is_expression()) return;
    if (node.is("arrow_function"_k)) {
      node.child("body"_f).is("statement_block"_k) ? drop_block(site) : add_block(site);
      write_as_function(site);
    } else if (node.is("function_expression"_k, "generator_function"_k) && !node.child("name"_f)) {
      if (node.is("function_expression"_k)) write_as_arrow(site);
      if (node.parent().is("pair"_k)) write_as_method(site);
    }
  }

 private:
  static bool is_taken_for_constructor(Node node) {
    const Node owner = node.parent();
    return node.field() == "constructor"_f ||
           (owner.is("arguments"_k) &&
            last_name_of(owner.parent().child("function"_f)).text() == "inherits") ||
           (owner.is("object_pattern"_k, "pair_pattern"_k) && node.text() == "prototype") ||
           (node.field() == "right"_f && operator_of(owner) == "instanceof"_k) ||
           (node.field() == "object"_f && last_name_of(owner).text() == "prototype") ||
           (owner.is("class_heritage"_k, "extends_clause"_k) &&
            !node.is("extends_clause"_k, "implements_clause"_k, "type_arguments"_k));
  }

  /// Whether it is surely no function that the file writes as an expression.
  [[nodiscard]] bool is_known_constructor(Node node) const {
    const Node root = root_of(node);
    const auto id = unit_.binding_of(root);
    if (!id) return false;
    const BindingKind kind = unit_.names.binding(*id).kind;
    if (kind == BindingKind::external)
      return !file_.declared.contains(root.text()) && (root == node || file_.references.is_standard(node));
    return kind == BindingKind::import ||
           (root == node &&
            (kind == BindingKind::type || (kind == BindingKind::function && unit_.bindings[*id].settled)));
  }

  /// Only a function outside strict mode may.
  [[nodiscard]] bool repeats_parameter(Node function) const {
    return std::ranges::any_of(function.child("parameters"_f).children(), [&](Node parameter) {
      const auto id = unit_.binding_of(parameter);
      return id && !unit_.only_declaration(*id);
    });
  }

  [[nodiscard]] bool differs_as_arrow(Node function) const {
    return own_words_.any_in(function.span()) || tells_constructors_;
  }

  /// The checker compares the parameters of a method in both directions.
  [[nodiscard]] bool differs_as_method(Node function, Node key) const {
    return supers_.any_in(function.span()) || tells_constructors_ || has_part(key.text(), "__proto__") ||
           has_part(key.text(), "\\") ||
           (unit_.is_type_checked && function.child("parameters"_f).first_child());
  }

  void vouch(const Construct& site, std::string argument, std::string_view description, const Guard* own,
             std::function<void(Pen&)> write) const {
    const Node node = site.node;
    // An arrow with a block ends at a line break, where any other form would take in the next line.
    const bool ends_by_form = node.is("arrow_function"_k) &&
                              text_after(unit_.tree, site.span).substr(0, 1).find_first_of("([`+-*/<") == 0;
    const Guard* common =
        first_objection({{unit_.facts_around(node.child("body"_f)).printed, guards::reflection},
                         {file_.may_be_shown(node), guards::spelling_observed},
                         {ends_by_form, guards::fixed_form},
                         {file_.is_es5(), guards::language_version}});
    file_.outline.vouch(site, {SynonymKind::function_form, std::move(argument), description,
                               common != nullptr ? common : own, std::move(write)});
  }

  void add_block(const Construct& site) const {
    vouch(site, "block", "give $1 a block", nullptr, [body = site.node.child("body"_f)](Pen& pen) {
      pen.replace(body.code_span(), block_for(body, pen));
    });
  }

  void drop_block(const Construct& site) const {
    const Node body = site.node.child("body"_f);
    const Node value = body.first_child().first_child();
    if (body.children().count() != 1 || !body.first_child().is("return_statement"_k) || !value) return;
    // An `in` would end the start of a `for`.
    const bool needs_parentheses =
        value.text().starts_with('{') || value.is("sequence_expression"_k) ||
        enclosing_if(site.node, [](Node node) { return node.field() == "initializer"_f; });
    vouch(site, "expression", "give $1 an expression for its body", nullptr, [=](Pen& pen) {
      const Text text = pen.copy(value.code_span());
      pen.replace(body.code_span(), needs_parentheses ? "(" + text + ")" : text);
    });
  }

  [[nodiscard]] const Guard* objection_to_other_kind(Node function, bool is_fixed) const {
    return first_objection({{differs_as_arrow(function), guards::function_kind},
                            {is_fixed, guards::fixed_form},
                            {unit_.is_type_checked && may_infer_for_others(function), guards::unknown_type}});
  }

  void write_as_function(const Construct& site) const {
    const Node node = site.node;
    const bool would_declare = starts_statement(node) || node.parent().is("export_statement"_k);
    vouch(site, "function", "write $1 as a function", objection_to_other_kind(node, would_declare),
          [&site, node](Pen& pen) {
            const Text signature = pen.copy(signature_of(node));
            pen.rewrite(site, {async_of(node) + "function " +
                               (node.child("parameter"_f) ? "(" + signature + ")" : signature) + " " +
                               block_for(node.child("body"_f), pen)});
          });
  }

  void write_as_arrow(const Construct& site) const {
    const Node node = site.node;
    // `<T>` could start a tag, and `export default` makes a declaration of a function.
    const bool is_fixed =
        node.child("type_parameters"_f) || repeats_parameter(node) || node.parent().is("export_statement"_k);
    vouch(site, "arrow", "write $1 as an arrow", objection_to_other_kind(node, is_fixed),
          [&site, node](Pen& pen) {
            pen.rewrite(site, {async_of(node) + pen.copy(signature_of(node)) + " => " +
                                   block_for(node.child("body"_f), pen),
                               brace_precedence::conditional});
          });
  }

  void write_as_property(const Construct& site) const {
    const Node node = site.node;
    const Node key = node.child("name"_f);
    if (has_child(node, "get"_k, "set"_k) || key.is("computed_property_name"_k)) return;
    vouch(site, "property", "write $1 as a property with a function",
          first_objection({{differs_as_method(node, key), guards::function_kind}}), [=](Pen& pen) {
            pen.replace({node.span().begin, signature_of(node).begin},
                        pen.copy(key.span()) + ": " + async_of(node) +
                            (node.child_of_kind("*"_k) ? "function* " : "function "));
          });
  }

  void write_as_method(const Construct& site) const {
    const Node node = site.node;
    const Node key = node.parent().child("key"_f);
    if (key.is("computed_property_name"_k)) return;
    vouch(site, "method", "write $1 as a method",
          first_objection({{differs_as_method(node, key), guards::function_kind},
                           {repeats_parameter(node), guards::fixed_form}}),
          [=](Pen& pen) {
            pen.replace({key.span().begin, signature_of(node).begin},
                        async_of(node) + (node.is("generator_function"_k) ? "*" : "") + pen.copy(key.span()));
          });
  }

  const Voucher& file_;
  const Unit& unit_;
  /// Where a word stands that an arrow takes from the code around it.
  Marks own_words_;
  Marks supers_;
  /// The file may find out whether one of its function expressions can be constructed.
  bool tells_constructors_;
};

}  // namespace

void add_function_forms(const Voucher& file) {
  const FunctionForms forms(file);
  for (const Construct& site : file.outline.constructs) forms.visit(site);
}

}  // namespace metamorphic::javascript
