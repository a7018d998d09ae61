// A `const` variable is no constant expression in C, and no null pointer constant in C++. So it stands for a
// number only where any value of that type would do. Strings stay: a pointer to `const` is not an array.

#include "languages/common/synonyms_constants.hpp"

#include <algorithm>
#include <functional>

#include "core/model/guard_switch.hpp"
#include "core/model/rewrite_guards.hpp"
#include "languages/c_family/outline.hpp"
#include "languages/c_family/syntax.hpp"
#include "languages/common/constructs.hpp"

namespace metamorphic::c {
namespace {

class FamilyConstants final : public ConstantRules {
 public:
  using TypeOf = std::function<Type(const Construct&)>;
  using Test = std::function<bool(const Construct&)>;

  FamilyConstants(const FamilyUnit& unit, TypeOf type_of, Test may_be_constant, Test may_run_in_compiler)
      : unit_(unit),
        type_of_(std::move(type_of)),
        may_be_constant_(std::move(may_be_constant)),
        may_run_in_compiler_(std::move(may_run_in_compiler)) {}

  [[nodiscard]] std::string type_of(const Construct& literal) const override {
    return literal.node.is("number_literal"_k, "char_literal"_k) ? literal.type_name : "";
  }

  /// An operand that the compiler must know is not eager, and nor is one that may be skipped.
  [[nodiscard]] bool takes_either(const Construct& place) const override {
    for (const Construct* part = &place; !part->is_statement(); part = part->parent) {
      const Construct& user = *part->parent;
      const bool may_skip = user.is(Form::while_, Form::for_) || is_junction(user.op) ||
                            (user.is(Form::conditional) && type_of_(user).is_number());
      // What a constant test skips need not be defined anywhere.
      const bool is_test = part->part == Part::condition || (is_junction(user.op) && part->rank == 0);
      if ((!part->is_eager && !may_skip) || (is_test && may_be_constant_(*part))) return false;
    }
    return place.has(Trait::replaceable);
  }

  [[nodiscard]] std::optional<ConstantHome> home_for(const Construct& literal) const override {
    const Construct& top = top_construct_of(literal);
    if (top.node.text().starts_with('#')) return std::nullopt;
    const std::size_t first = unit_.index_at(top.span.begin);
    const Span above{first > 0 ? unit_.code[first - 1].begin : 0, top.span.begin};
    const Span head{top.span.begin, std::max(top.span.begin, top.node.child("body"_f).span().begin)};
    const auto is_pragma = [](const Directive& directive) { return directive.name() == "pragma"; };
    // An inline function of C may name nothing that is static.
    const bool is_barred = !is_any_of(unit_.before(top.span), {"", ";", "}"}) ||
                           std::ranges::any_of(unit_.directives_in(above), is_pragma) ||
                           unit_.may_say(head, "inline") || unit_.macros.changes("static") ||
                           !unit_.directives_in({top.span.begin, literal.span.begin}).empty();
    // The compiler reads a `const` from outside the function only if it is an integer.
    const bool is_unreadable = literal.type == ValueType::floating && may_run_in_compiler_(literal);
    return ConstantHome{
        .neighbour = &top,
        .objection = first_objection({{is_barred, guards::no_room}, {is_unreadable, guards::context}})};
  }

  [[nodiscard]] std::optional<NamedLiteral> constant_in(const Construct& declaration) const override {
    const Node node = declaration.node;
    const bool stands_alone = declaration.part == Part::statement || node.parent().is("translation_unit"_k);
    if (!node.is("declaration"_k) || !stands_alone) return std::nullopt;
    const Node declarator = node.child("declarator"_f);
    const Node name = declarator.child("declarator"_f);
    const Node value = declarator.child("value"_f);
    const Span head{unit_.annotated_begin(node.span()), declarator.span().begin};
    if (declarator.next_sibling() || !name.is("identifier"_k) || !value.is("number_literal"_k) ||
        value.text().find_first_of("+-") == 0 || !unit_.may_say_any(head, {"const", "constexpr"}))
      return std::nullopt;
    const bool says_more = head.begin != node.span().begin || unit_.has_macro(node.span()) ||
                           unit_.may_say_any(head, {"(", "[", "{"}) || unit_.after(name.span()) != "=";
    return NamedLiteral{name, value, first_objection({{says_more, guards::fixed_form}})};
  }

  [[nodiscard]] bool gives(const Construct& use, Node value) const override {
    // An overload may take a literal zero for a null pointer.
    if (literal_value_of(value) == 0 && with_parentheses(use).part == Part::argument) return false;
    return use.effect <= Effect::reads_shared && are_same(type_of_(use), type_of_number(value.text()));
  }

 private:
  const FamilyUnit& unit_;
  TypeOf type_of_;
  Test may_be_constant_;
  Test may_run_in_compiler_;
};

}  // namespace

void FamilyOutliner::add_constants(Outline& outline) {
  const FamilyConstants rules(
      unit_, [this](const Construct& part) { return type_of(part); },
      [this](const Construct& test) { return may_be_constant(test); },
      [this](const Construct& part) { return may_run_in_compiler(function_around(part)); });
  vouch_for_constants(outline, unit_, rules, {"const $1 $2 = $3;", "static const $1 $2 = $3;", "constant"});
}

}  // namespace metamorphic::c
