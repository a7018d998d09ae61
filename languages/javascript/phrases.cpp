#include "languages/javascript/phrases.hpp"

#include "languages/common/brace_outliner.hpp"

namespace metamorphic::javascript {
namespace {

void add_script_operators(Phrasebook& phrases) {
  namespace scale = brace_precedence;
  constexpr Precedence shift = scale::relation + 1;
  constexpr Precedence product = scale::unary - 1;
  phrases.binary_operators.insert(phrases.binary_operators.end(),
                                  {{Operator::identical, "===", scale::equality, shift, shift},
                                   {Operator::not_identical, "!==", scale::equality, shift, shift},
                                   {Operator::other, "in", scale::relation, shift, shift},
                                   {Operator::other, "instanceof", scale::relation, shift, shift},
                                   {Operator::other, ">>>", shift, product, product},
                                   // It does not mix with `||` and `&&`.
                                   {Operator::other, "?\?", scale::conditional, scale::bit_or, scale::bit_or},
                                   // No unary operation may stand on its left.
                                   {Operator::other, "**", product, scale::unary + 1, scale::unary}});
  for (const std::string_view word : {"typeof ", "void ", "delete "})
    phrases.unary_operators.push_back({Operator::other, word, scale::unary, scale::unary, scale::unary});
}

}  // namespace

Phrasebook script_phrasebook(const Program& program) {
  Phrasebook phrases = brace_phrasebook();
  add_script_operators(phrases);
  phrases.logic_gives_truth = false;
  phrases.merges_arms = false;
  phrases.equals_zero = Operator::identical;
  phrases.differs_from_zero = Operator::not_identical;
  phrases.quotes = "\"'";
  phrases.has_octal_escapes = false;
  // Each type is spelled `const`.
  phrases.integer_type = "const";
  phrases.import_alias = "$1 as $2";
  phrases.fillers = {
      {"loop", "let $1 = 0;\nfor (let $2 = 0; $2 < 3; $2 += 1) {\n\t$1 += $2;\n}"},
      {"branch", "let $1 = 1;\nif ($1 > 0) {\n\t$1 = 2;\n} else {\n\t$1 = 3;\n}"},
      {"switch",
       "let $1 = 1;\nswitch ($1) {\n\tcase 1:\n\t\t$1 = 2;\n\t\tbreak;\n\tdefault:\n\t\tbreak;\n}"}};
  if (program.is_typescript) phrases.type_alias = "type $2 = $1;";
  if (program.is_type_checked) {
    // The checker narrows no type in code that it knows to be dead.
    phrases.false_ = program.is_typescript ? "false as boolean" : "!1";
  } else {
    // The checker rejects a comparison of literal types that cannot be equal.
    phrases.zeros = {{ValueType::integer, "0"}, {ValueType::text, "\"\""}};
  }
  return phrases;
}

}  // namespace metamorphic::javascript
