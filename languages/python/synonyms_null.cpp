// `x is not None` and `not x is None`. No class can overload `is`, so each is the other by definition.

#include "languages/python/outline.hpp"
#include "languages/python/synonyms.hpp"

namespace metamorphic::python {
namespace {

/// The operator of a comparison of one value with `None`.
Node null_operator_in(Node test) {
  const bool is_test =
      test.is("comparison_operator"_k) && test.children().count() == 2 && test.last_child().is("none"_k);
  return is_test ? test.child("operators"_f) : Node();
}

}  // namespace

void find_null_tests(SynonymFinder& finder) {
  for (const Node node : finder.unit.tree.root().descendants()) {
    const bool is_negation = node.is("not_operator"_k);
    const Node test = is_negation ? node.first_child() : node;
    if (!null_operator_in(test).is(is_negation ? "is"_k : "is not"_k)) continue;
    const Construct& site = finder.site_of(node);
    if (!site.is_expression()) continue;
    const auto write = [&site, is_negation, value = test.first_child().span()](Pen& pen) {
      pen.rewrite(site, is_negation ? Written{pen.copy(value) + " is not None", scale::comparison}
                                    : Written{"not " + pen.copy(value) + " is None", scale::comparison - 1});
    };
    finder.vouch(
        node, {SynonymKind::null, is_negation ? "is-not" : "not-is", "move the `not` of $1", nullptr, write});
  }
}

}  // namespace metamorphic::python
