// A global that is bound once, above all the code that names it, has its value whenever that code runs. A new
// one starts with an underscore, so that `import *` does not pass it on.

#include "languages/common/synonyms_constants.hpp"

#include <algorithm>

#include "core/model/guard_switch.hpp"
#include "core/model/rewrite_guards.hpp"
#include "languages/common/constructs.hpp"
#include "languages/python/outline.hpp"

namespace metamorphic::python {
namespace {

bool is_number_or_string(Node node) {
  return node.is("integer"_k, "float"_k, "string"_k) && is_literal(node);
}

class PythonConstants final : public ConstantRules {
 public:
  PythonConstants(const Unit& unit, const Stores& stores, bool lists_members)
      : unit_(unit), stores_(stores), lists_members_(lists_members) {}

  /// Outside functions, tools read assignments such as `__all__` and `T = TypeVar("T")` by their form.
  [[nodiscard]] std::string type_of(const Construct& literal) const override {
    const bool declares = !function_around(literal.node) && enclosing(literal.node, "assignment"_k);
    return is_number_or_string(literal.node) && !declares ? "object" : "";
  }

  /// Whether two equal literals are one object is up to the compiler. It also builds a set of literals in
  /// another way, which may give another order.
  [[nodiscard]] bool takes_either(const Construct& place) const override {
    return place.has(Trait::replaceable) && !enclosing(place.node, "set"_k) &&
           !has_child(with_parentheses(place).parent->node, "is"_k, "is not"_k);
  }

  [[nodiscard]] std::optional<ConstantHome> home_for(const Construct& literal) const override {
    const Construct& top = top_construct_of(literal);
    const bool has_room = top.is_statement() ? top.has(Trait::open) : top.pin == nullptr;
    // A finalizer may run when the globals are gone.
    return ConstantHome{
        .neighbour = &top,
        .objection = first_objection({{sees_globals(), guards::reflection},
                                      {unit_.has_finalizers, guards::lifetime},
                                      {!has_room || stores_.is_overloaded(top.node), guards::no_room}})};
  }

  [[nodiscard]] std::optional<NamedLiteral> constant_in(const Construct& declaration) const override {
    const Node assignment = declaration.node.first_child();
    const Node name = assignment.child("left"_f);
    if (!declaration.node.parent().is("module"_k) || !assignment.is("assignment"_k) ||
        !name.is("identifier"_k) || assignment.child("type"_f) ||
        !is_number_or_string(assignment.child("right"_f)) ||
        std::ranges::any_of(name.text(), [](char byte) { return byte >= 'a' && byte <= 'z'; }))
      return std::nullopt;
    const bool is_documented = is_bare_string(declaration.node.next_sibling());
    return NamedLiteral{name, assignment.child("right"_f),
                        first_objection({{sees_globals(), guards::reflection},
                                         {!unit_.closed_world, guards::outward_name},
                                         {unit_.has_finalizers, guards::lifetime},
                                         {is_documented, guards::layout}})};
  }

  [[nodiscard]] bool gives(const Construct& use, Node /*value*/) const override {
    return use.binding && stores_.is_settled(*use.binding, use.span.begin);
  }

 private:
  [[nodiscard]] bool sees_globals() const {
    return lists_members_ || unit_.rebinds_globals || unit_.reflected[NameTable::file];
  }

  const Unit& unit_;
  const Stores& stores_;
  bool lists_members_;
};

}  // namespace

void PythonOutliner::add_constants(Outline& outline) const {
  if (unit_.is_stub_file) return;
  vouch_for_constants(outline, unit_, PythonConstants(unit_, stores_, lists_members_),
                      {.shared = "$2 = $3", .shared_stem = "_CONSTANT"});
}

}  // namespace metamorphic::python
