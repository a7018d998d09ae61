// Spells a number or a string in another way.

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

constexpr Guard typed_by_spelling{"typed-by-spelling",
                                  "another spelling of the number might have another type"};

constexpr const char* respelled_literal = "the spelling of a literal";

/// The largest number that is an `int` in every spelling, wherever an `int` has at least 16 bits.
constexpr unsigned max_respelled = 0x7FFF;

std::string digits_of(unsigned value, int base) {
  std::array<char, 16> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), value, base).ptr};
}

void offer_spelling(const Construct& site, std::string_view kind, const std::string& spelling,
                    Rewriter& rewriter) {
  rewriter.replace(site.span, spelling);
  rewriter.offer(kind, "write " + rewriter.shown(site) + " as `" + spelling + "`");
}

void respell_integer(const Construct& site, Rewriter& rewriter) {
  std::string_view text = rewriter.text_of(site);
  const int base = text.starts_with("0x") ? 16 : (text.starts_with("0o") ? 8 : 10);
  if (base != 10) text.remove_prefix(2);
  unsigned value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value, base);
  if (end != text.end() || (base == 10 && text.size() > 1 && text[0] == '0')) return;
  if (rewriter.refuses(error != std::errc() || value > max_respelled, typed_by_spelling)) return;
  // What follows may read as more digits, a fraction or the sign of an exponent.
  if (rewriter.refuses(
          std::string_view(" ,;)]}:\r\n").find(rewriter.model.text()[site.span.end]) == std::string::npos &&
              site.span.end < rewriter.model.text().size(),
          guards::layout))
    return;
  offer_spelling(site, "base", base == 10 ? "0x" + digits_of(value, 16) : digits_of(value, 10), rewriter);
}

void respell_fraction(const Construct& site, Rewriter& rewriter) {
  const std::string text(rewriter.text_of(site));
  if (text.find_first_not_of("0123456789.") == std::string::npos && text.find('.') != std::string::npos)
    offer_spelling(site, "zero", text + "0", rewriter);
}

void respell_string(const Construct& site, Rewriter& rewriter) {
  const std::string_view quotes = rewriter.phrases.quotes;
  const std::string_view text = rewriter.text_of(site);
  if (text.size() < 3 || quotes.find(text.front()) == std::string::npos || text.back() != text.front())
    return;
  const std::string inside(text.substr(1, text.size() - 2));
  if (inside.find_first_of("\\\"'\n") != std::string::npos) return;
  for (const char quote : quotes) offer_spelling(site, "quotes", quote + inside + quote, rewriter);

  const auto first = static_cast<unsigned char>(inside.front());
  if (std::isalpha(first) == 0) return;
  const std::string escape =
      rewriter.phrases.has_octal_escapes ? "\\" + digits_of(first, 8) : "\\x" + digits_of(first, 16);
  offer_spelling(site, "escape", text.front() + escape + inside.substr(1) + text.front(), rewriter);
}

void respell_literal(const Construct& site, Rewriter& rewriter) {
  if (!site.is(Form::literal)) return;
  if (site.type == ValueType::integer) return respell_integer(site, rewriter);
  site.type == ValueType::floating ? respell_fraction(site, rewriter) : respell_string(site, rewriter);
}

}  // namespace

std::unique_ptr<Transform> make_respell_literal() {
  return make_rewrite(
      {.name = "respell-literal",
       .summary =
           "Writes a number in another base or with another zero, or a string with other quotes or an escape",
       .soundness = "the literal has the same type and value",
       .aspects = {"spelling"},
       .guards = {&typed_by_spelling},
       .examples = {{"seed.c", "int f(int n) {\n  return n % 16;\n}\n",
                     "int f(int n) {\n  return n % 0x10;\n}\n"}},
       .trigger = triggers::by_argument({{"escape", {respelled_literal, 0, true}}}, {respelled_literal})},
      respell_literal);
}

}  // namespace metamorphic
