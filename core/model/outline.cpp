#include "core/model/outline.hpp"

#include <algorithm>

namespace metamorphic {

void Construct::set(Trait trait, bool holds) {
  const std::uint32_t bit = 1U << static_cast<unsigned>(trait);
  traits = holds ? traits | bit : traits & ~bit;
}

Construct* Construct::child(Part wanted) const {
  const auto found = std::ranges::find(children, wanted, &Construct::part);
  return found != children.end() ? *found : nullptr;
}

const Construct* Construct::previous() const {
  return rank > 0 ? parent->children[rank - 1] : nullptr;
}

const Construct* Construct::next() const {
  return parent != nullptr && rank + 1 < parent->children.size() ? parent->children[rank + 1] : nullptr;
}

const Construct& Construct::bare() const {
  return is(Form::parentheses) ? children.front()->bare() : *this;
}

const Construct* Construct::statement() const {
  if (is_statement()) return this;
  return is(Form::other) || parent == nullptr ? nullptr : parent->statement();
}

const OperatorSyntax* Phrasebook::syntax_of(Operator op) const {
  for (const auto* table : {&binary_operators, &unary_operators}) {
    const auto found = std::ranges::find(*table, op, &OperatorSyntax::op);
    if (found != table->end()) return &*found;
  }
  return nullptr;
}

}  // namespace metamorphic
