#include "languages/c_family/types.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

Type number_of_rank(Rank rank, bool is_unsigned) {
  Type type{rank >= Rank::float_ ? ValueType::floating : ValueType::integer, rank, "", is_unsigned};
  const std::string sign = is_unsigned ? "unsigned " : "";
  if (rank == Rank::int_) type.spelling = sign + "int";
  if (rank == Rank::long_) type.spelling = sign + "long";
  if (rank == Rank::long_long) type.spelling = sign + "long long";
  if (rank == Rank::float_) type.spelling = "float";
  if (rank == Rank::double_) type.spelling = "double";
  if (rank == Rank::long_double) type.spelling = "long double";
  return type;
}

Type promoted(const Type& number) {
  if (number.rank == Rank::small) return int_type();
  if (number.rank == Rank::unknown) return {number.is_whole() ? ValueType::integer : number.kind};
  return {number.kind == ValueType::boolean ? ValueType::integer : number.kind, number.rank, number.spelling,
          number.is_unsigned};
}

/// The value of the digits that a literal starts with, and the rest of it.
std::pair<unsigned long long, std::string_view> split_integer(std::string_view literal) {
  const bool is_hex = literal.starts_with("0x") || literal.starts_with("0X");
  const int base = is_hex ? 16 : (literal.starts_with('0') ? 8 : 10);
  literal.remove_prefix(is_hex ? 2 : 0);
  unsigned long long value = std::numeric_limits<unsigned long long>::max();
  const char* end = std::from_chars(literal.data(), literal.data() + literal.size(), value, base).ptr;
  return {value, literal.substr(end - literal.data())};
}

Type type_of_fraction(std::string_view literal) {
  const std::string_view digits = literal.substr(0, literal.find_last_not_of("fFlL") + 1);
  const std::string_view suffix = literal.substr(digits.size());
  const std::size_t exponent = digits.find_first_of("pP");
  const std::string_view rest = exponent == std::string_view::npos ? digits : digits.substr(exponent + 1);
  if (suffix.size() > 1 || rest.find_first_not_of("0123456789.eE+-") != std::string_view::npos) return {};
  if (suffix.empty()) return number_of_rank(Rank::double_, false);
  return number_of_rank(suffix == "f" || suffix == "F" ? Rank::float_ : Rank::long_double, false);
}

}  // namespace

bool agree(const Type& first, const Type& second) {
  const auto parts = [](const Type& type) {
    return std::tie(type.kind, type.rank, type.spelling, type.is_unsigned, type.is_const, type.is_reference,
                    type.takes_values, type.needs_path, type.members);
  };
  if (first.target == nullptr || second.target == nullptr)
    return parts(first) == parts(second) && first.target == second.target;
  return parts(first) == parts(second) && agree(*first.target, *second.target);
}

bool are_same(const Type& first, const Type& second) {
  if (first.rank > Rank::small) return first.rank == second.rank && first.is_unsigned == second.is_unsigned;
  return !first.spelling.empty() && first.spelling == second.spelling;
}

Type int_type() {
  return number_of_rank(Rank::int_, false);
}

Type derived_from(Type target, ValueType kind) {
  // Types are compared and freed by recursion, and typedefs can derive them without end.
  constexpr int max_derivations = 64;
  int derivations = 0;
  for (const Type* inner = target.target.get(); inner != nullptr; inner = inner->target.get()) ++derivations;
  if (derivations >= max_derivations) return {};
  Type type{kind};
  if (kind == ValueType::pointer && !target.spelling.empty()) {
    if (target.spelling.ends_with('*')) {
      type.spelling = target.spelling + (target.is_const ? "const *" : "*");
    } else {
      type.spelling = (target.is_const ? "const " : "") + target.spelling + " *";
    }
  }
  type.target = std::make_shared<const Type>(std::move(target));
  return type;
}

Type made_const(Type type) {
  if (type.kind == ValueType::array) {
    Type array = derived_from(made_const(type.pointee()), ValueType::array);
    array.needs_path = type.needs_path;
    return array;
  }
  type.is_const = true;
  return type;
}

Type decayed(Type type) {
  if (type.kind == ValueType::function) return derived_from(std::move(type), ValueType::pointer);
  if (type.points() && type.kind != ValueType::pointer)
    return derived_from(type.pointee(), ValueType::pointer);
  type.is_const = type.is_reference = false;
  return type;
}

Type common_type(const Type& first, const Type& second) {
  if (!first.is_number() || !second.is_number()) return {};
  Type high = promoted(first);
  Type low = promoted(second);
  if (std::tie(high.rank, high.is_unsigned) < std::tie(low.rank, low.is_unsigned)) std::swap(high, low);
  if (low.kind == ValueType::floating && low.rank == Rank::unknown) return low;
  if (high.kind == ValueType::floating) return high;
  // Whether a `long` holds every `unsigned` depends on the target.
  const bool may_turn_unsigned =
      low.is_unsigned && !high.is_unsigned && (low.rank != Rank::int_ || high.rank != Rank::long_long);
  return low.rank == Rank::unknown || may_turn_unsigned ? Type{ValueType::integer} : high;
}

Type type_of_keywords(std::span<const std::string_view> words) {
  const auto count = [&](std::string_view word) { return std::ranges::count(words, word); };
  if (words.size() == 1 && words[0] == "void") return {.spelling = "void"};
  if (words.empty() ||
      !std::ranges::all_of(words, [](auto word) { return arithmetic_keywords().contains(word); }))
    return {};
  if (count("bool") + count("_Bool") > 0) return {ValueType::boolean, Rank::small, std::string(words[0])};
  if (count("float") > 0) return number_of_rank(Rank::float_, false);
  if (count("double") > 0)
    return number_of_rank(count("long") > 0 ? Rank::long_double : Rank::double_, false);
  const bool is_unsigned = count("unsigned") > 0;
  if (count("long") > 0)
    return number_of_rank(count("long") > 1 ? Rank::long_long : Rank::long_, is_unsigned);
  if (count("char") + count("short") == 0) return number_of_rank(Rank::int_, is_unsigned);
  std::string spelling = count("char") > 0 ? "char" : "short";
  if (is_unsigned || (spelling == "char" && count("signed") > 0))
    spelling.insert(0, is_unsigned ? "unsigned " : "signed ");
  return {ValueType::integer, Rank::small, spelling, is_unsigned};
}

Type type_of_number(std::string_view literal) {
  const auto [value, suffix] = split_integer(literal);
  if (suffix.find_first_of(".eEpP") != std::string_view::npos) return type_of_fraction(literal);
  if (suffix.find_first_not_of("uUlL") != std::string_view::npos) return {};
  const bool says_unsigned = suffix.find_first_of("uU") != std::string_view::npos;
  const std::size_t longs = suffix.size() - (says_unsigned ? 1 : 0);
  const unsigned bits = longs > 1 ? 64 : 32;
  const bool needs_sign_bit = value >> (bits - 1) != 0;
  // Then its type depends on the width of `long`.
  if (value >> (bits - 1) > 1 || (needs_sign_bit && !says_unsigned && (longs == 1 || literal[0] != '0')))
    return {ValueType::integer};
  const Rank rank = longs == 0 ? Rank::int_ : (longs == 1 ? Rank::long_ : Rank::long_long);
  return number_of_rank(rank, says_unsigned || needs_sign_bit);
}

long value_of_number(std::string_view literal) {
  const auto [value, suffix] = split_integer(literal);
  const bool is_plain = suffix.find_first_not_of("uUlL") == std::string_view::npos;
  return is_plain && value <= std::numeric_limits<int>::max() ? static_cast<long>(value) : -1;
}

}  // namespace metamorphic::c
