#include "transforms/recipes/conditions.hpp"

#include <vector>

namespace metamorphic {
namespace {

template <Trait Wanted>
bool has_trait(const Construct& construct) {
  return construct.has(Wanted);
}

template <ValueType... Wanted>
bool has_type(const Construct& construct) {
  return ((construct.type == Wanted) || ...);
}

template <Effect Most>
bool does_at_most(const Construct& construct) {
  return construct.effect <= Most;
}

template <Usage... Wanted>
bool is_used_as(const Construct& construct) {
  return ((construct.usage == Wanted) || ...);
}

}  // namespace

std::span<const Condition> known_conditions() {
  static const std::vector<Condition> conditions{
      {{"constant", "it reads a variable, or does more"}, does_at_most<Effect::none>},
      {{"pure", "it may fault, call or assign"}, does_at_most<Effect::reads_shared>},
      {{"changes-nothing", "it may call or assign"}, does_at_most<Effect::faults>},
      {{"arithmetic", "it is not known to have a built-in arithmetic type"},
       has_type<ValueType::integer, ValueType::floating>},
      {{"integer", "it is not known to be an integer"}, has_type<ValueType::integer>},
      {{"floating", "it is not known to be a floating-point number"}, has_type<ValueType::floating>},
      {{"boolean", "it is not known to be a truth value"}, has_type<ValueType::boolean>},
      {{"pointer", "it is not known to be a pointer"}, has_type<ValueType::pointer>},
      {{"text", "it is not known to be a string"}, has_type<ValueType::text>},
      {{"builtin", "its operator may be overloaded"}, has_trait<Trait::builtin>},
      {{"commutes", "its operands' values may not change sides"}, has_trait<Trait::commutes>},
      {{"totally-ordered", "the opposite comparison may not give the opposite, as with NaN"},
       has_trait<Trait::negatable>},
      {{"testable", "negating or testing it may do something else"}, has_trait<Trait::testable>},
      {{"replaceable", "the code around it depends on its form"}, has_trait<Trait::replaceable>},
      {{"read-only", "it is assigned, called, or has its address taken"},
       is_used_as<Usage::value, Usage::truth, Usage::discarded>},
      {{"condition", "more than its truth is used"}, is_used_as<Usage::truth>},
      {{"discarded", "its value is used"}, is_used_as<Usage::discarded>},
      {{"completes", "control may not reach the statement's end"}, has_trait<Trait::completes>},
      {{"declares-nothing", "the statement declares a name for those after it"},
       [](const Construct& construct) { return !construct.has(Trait::declares); }},
      {{"not-in-macro", "a macro may read it, or the language fixes its form"},
       [](const Construct& construct) { return construct.pin == nullptr; }},
  };
  return conditions;
}

}  // namespace metamorphic
