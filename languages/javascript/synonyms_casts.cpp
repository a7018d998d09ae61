// `e as typeof e`, `e satisfies T` and `e!`. TypeScript emits `e` for each, so only its checker can tell.
// `typeof e` is the type that `e` has at that very place, and `!` stands only where a missing value would be
// an error, or where the type has none. The checker narrows nothing through `as` or `satisfies`, and forgets
// under `as` that a literal may be widened, so those places are refused.

#include "languages/javascript/synonyms.hpp"

namespace metamorphic::javascript {
namespace {

/// `a`, `a.b.c` or `this.a`, as `typeof` takes them.
bool is_dotted_name(Node node) {
  if (node.is("identifier"_k)) return node.text() != "arguments";
  const auto is_plain_byte = [](char byte) { return is_word_byte(byte) || byte == '$' || byte == '.'; };
  return node.is("member_expression"_k) && root_of(node).is("identifier"_k, "this"_k) &&
         std::ranges::all_of(node.text(), is_plain_byte);
}

/// An object, or what is called or constructed.
bool is_dereferenced(Node place) {
  return place.field() == "object"_f || place.field() == "function"_f || place.field() == "constructor"_f;
}

bool follows_operator(Node node) {
  while (node.parent() && node.parent().span().begin == node.span().begin) node = node.parent();
  return node.parent().is("binary_expression"_k, "unary_expression"_k, "update_expression"_k,
                          "await_expression"_k, "ternary_expression"_k);
}

/// No variable, element or type argument takes its type from a value here.
bool lends_no_type(Node place) {
  const Node owner = place.parent();
  return is_dereferenced(place) || owner.is("spread_element"_k, "throw_statement"_k, "for_in_statement"_k) ||
         (owner.is("binary_expression"_k) && !is_logic(owner));
}

/// A type of keywords alone, which has no `null` and which no assignment narrows.
bool is_solid_type(Node type) {
  return type.is("array_type"_k) ? type.first_child().is("predefined_type"_k)
                                 : type.text() == "number" || type.text() == "string";
}

std::string_view type_of_literal(Node node) {
  if (node.is("number"_k)) return node.text().ends_with('n') ? "bigint" : "number";
  if (node.is("regex"_k)) return "object";
  return node.is("string"_k) ? "string" : "";
}

/// It takes its type from what the constructor does to it.
bool is_bare_field(Node node) {
  return node.is("public_field_definition"_k) && !node.child("type"_f) && !node.child("value"_f);
}

class Casts {
 public:
  explicit Casts(const Voucher& file)
      : file_(file),
        references_(file.references),
        has_angles_(holds_kind(file.unit.tree.root(), "type_assertion"_k)),
        has_bare_field_(std::ranges::any_of(file.unit.tree.root().descendants(), is_bare_field)) {}

  void visit(const Construct& site) const {
    const Node node = site.node;
    if (operator_of(wrapped(node).parent()) == "delete"_k) return;
    if (node.is("as_expression"_k, "satisfies_expression"_k, "non_null_expression"_k, "type_assertion"_k))
      return unwrap(site);
    if (wrapped(node) != with_parentheses(node) || is_optional_chain(node)) return;
    const bool is_read = access_of(node) == Access::read;
    if (is_read && is_dotted_name(node)) assert_own_type(site);
    if (is_read && node.is("identifier"_k) && !is_dereferenced(node))
      wrap(site, "satisfies", " satisfies unknown", objection_to_hiding(site));
    if (const std::string_view type = type_of_literal(node); !type.empty())
      wrap(site, "satisfies", " satisfies " + std::string(type), objection_to_wrapper(site));
    if (is_dereferenced(node) && is_optional_chain(node.parent())) return;
    if (is_never_missing(node) || must_not_be_missing(node)) assert_presence(site);
  }

 private:
  /// The annotation of a variable that has a value from its start, if it is a solid one.
  [[nodiscard]] Node solid_type_of(Node name) const {
    const Node declaration = file_.types.declaration_of(name);
    const Node type = declaration.child("type"_f).first_child();
    const bool has_value = declaration.is("required_parameter"_k) || declaration.child("value"_f);
    return has_value && is_solid_type(type) ? type : Node();
  }

  [[nodiscard]] bool is_never_missing(Node node) const {
    if (node.is("new_expression"_k)) return static_cast<bool>(node.child("arguments"_f));
    return solid_type_of(node) || (node.is("identifier"_k) && references_.is_standard(node));
  }

  [[nodiscard]] bool must_not_be_missing(Node node) const {
    const Node declaration = file_.types.declaration_of(node);
    // `!` makes `{}` of `unknown`.
    const bool is_unknown =
        declaration.is("catch_clause"_k) || declaration.child("type"_f).text().ends_with("unknown");
    return is_dereferenced(node) && !is_unknown &&
           (node.is("identifier"_k, "call_expression"_k) || is_access(node));
  }

  /// Its type grows with what is put into it.
  [[nodiscard]] bool is_evolving(Node node) const {
    if (root_of(node).is("this"_k)) return has_bare_field_;
    const Node declaration = file_.types.declaration_of(root_of(node));
    const Node value = declaration.child("value"_f);
    return declaration.is("variable_declarator"_k) && !declaration.child("type"_f) &&
           (!value || value.is("null"_k, "undefined"_k) || value.text() == "[]");
  }

  [[nodiscard]] const Guard* objection_to_wrapper(const Construct& site) const {
    // The checker picks the member of a union by the form of a property's value.
    const bool may_discriminate = with_parentheses(site.node).parent().is("pair"_k, "jsx_expression"_k);
    return first_objection(
        {{!site.has(Trait::groupable) || file_.may_be_folded(site.node), guards::fixed_form},
         {may_discriminate || references_.may_assert(site.node), guards::context},
         {is_evolving(site.node), guards::unknown_type}});
  }

  [[nodiscard]] const Guard* objection_to_hiding(const Construct& site) const {
    const Guard* objection = objection_to_wrapper(site);
    return objection != nullptr ? objection
                                : first_objection({{references_.is_followed(site.node), guards::context}});
  }

  [[nodiscard]] const Guard* objection_to_own_type(const Construct& site) const {
    if (const Guard* objection = objection_to_hiding(site)) return objection;
    const Node node = unwrapped(site.node);
    if (references_.is_standard(node)) return nullptr;
    // The member of a `const` enum has no `typeof`.
    const Node root = root_of(node);
    if (root != node && root.is("identifier"_k) && !file_.types.declaration_of(root))
      return in_force(&guards::unknown_type);
    const auto id = file_.unit.binding_of(node);
    const Node declaration = file_.types.declaration_of(node);
    const bool is_settled = id && file_.unit.bindings[*id].settled;
    const bool is_wide = solid_type_of(node) || (is_settled && !declaration.is("variable_declarator"_k));
    // The checker may ask for the type before it has been round a loop, and keep that answer.
    const bool may_be_unfinished =
        !is_settled && enclosing_if(node, is_loop) && references_.may_be_narrowed(node);
    return first_objection(
        {{(!is_wide && !lends_no_type(wrapped(node))) || may_be_unfinished, guards::unknown_type}});
  }

  void vouch(const Construct& site, std::string argument, const Guard* objection,
             std::function<void(Pen&)> write) const {
    const bool unwraps = argument == "unwrap";
    file_.outline.vouch(site, {SynonymKind::inert_cast, std::move(argument),
                               unwraps ? "drop the assertion from $1" : "assert of $1 what its type says",
                               objection, std::move(write)});
  }

  void wrap(const Construct& site, std::string argument, std::string tail, const Guard* objection,
            Precedence precedence = brace_precedence::conditional) const {
    vouch(site, std::move(argument), objection, [&site, tail = std::move(tail), precedence](Pen& pen) {
      pen.rewrite(site, {pen.copy(site.span) + Text(tail).own(), precedence});
    });
  }

  void assert_own_type(const Construct& site) const {
    const std::string type = "typeof " + std::string(site.node.text());
    wrap(site, "as", " as " + type, objection_to_own_type(site));
    // Many settings forbid this form, so the seed must show that its own do not.
    if (!has_angles_) return;
    vouch(site, "angles", objection_to_own_type(site), [&site, type](Pen& pen) {
      pen.rewrite(site, {"(<" + Text(type).own() + ">" + pen.copy(site.span) + ")"});
    });
  }

  void assert_presence(const Construct& site) const {
    const bool is_target = access_of(site.node) != Access::read;
    if (is_target && site.part != Part::left) return;
    // In an operand it gets parentheses, since the grammar would give it the whole operation.
    const bool binds = is_target || (is_dereferenced(site.node) && !follows_operator(site.node));
    wrap(site, "non-null", file_.unit.tree.text()[site.span.end] == '=' ? "! " : "!",
         objection_to_wrapper(site), binds ? brace_precedence::postfix : brace_precedence::conditional);
  }

  [[nodiscard]] const Guard* objection_to_unwrapping(const Construct& site, Node inner) const {
    const Node node = site.node;
    if (node.is("non_null_expression"_k))
      return is_never_missing(inner) ? objection_to_wrapper(site) : in_force(&guards::unknown_type);
    const Node type = node.is("type_assertion"_k) ? node.first_child().first_child() : node.last_child();
    if (type.is("type_query"_k) && type.first_child().text() == inner.text())
      return objection_to_own_type(site);
    // A named type could be left without a use.
    const bool is_idle =
        node.is("satisfies_expression"_k)
            ? type.is("predefined_type"_k) || is_solid_type(type)
            : type.text() == solid_type_of(inner).text() && !references_.may_be_narrowed(inner);
    return is_idle ? objection_to_hiding(site) : in_force(&guards::unknown_type);
  }

  void unwrap(const Construct& site) const {
    const Construct& inner = *site.children.front();
    if (!is_dotted_name(inner.node) && !inner.node.is("string"_k, "new_expression"_k)) return;
    // A string could become a directive, and `new` could take other arguments.
    const bool is_name = is_dotted_name(inner.node);
    if (!is_name && with_parentheses(site.node).parent().is("expression_statement"_k)) return;
    const Construct& whole = is_name && site.parent->is(Form::parentheses) ? *site.parent : site;
    vouch(whole, "unwrap", objection_to_unwrapping(site, inner.node),
          [&whole, &inner](Pen& pen) { pen.rewrite(whole, {pen.copy(inner.span), inner.precedence}); });
  }

  const Voucher& file_;
  const References& references_;
  bool has_angles_;
  bool has_bare_field_;
};

}  // namespace

void add_casts(const Voucher& file) {
  const Casts casts(file);
  for (const Construct& site : file.outline.constructs) {
    if (site.is_expression()) casts.visit(site);
  }
}

}  // namespace metamorphic::javascript
