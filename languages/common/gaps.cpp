#include "languages/common/gaps.hpp"

#include <algorithm>
#include <bit>
#include <string_view>

#include "languages/common/words.hpp"

namespace metamorphic {
namespace {

/// A grammar may split what a compiler does not, as in `>>` or `"a"_s`. But no token runs on over a bracket
/// or a separator, or from a word into an operator.
bool surely_ends_token(char last, char next) {
  const auto is_in = [](std::string_view bytes, char byte) { return bytes.find(byte) != std::string::npos; };
  constexpr std::string_view separators = "()[]{},;";
  constexpr std::string_view operators = "+-*/%&|^~!<>=:?.";
  if (is_in(separators, last) || is_in(separators, next)) return true;
  return is_word_byte(last) ? is_in(operators, next) : (is_in(operators, last) && is_word_byte(next));
}

std::uint64_t kind_of_gap(Node left, Node holder, Node right) {
  std::uint64_t kind = 0;
  for (const Node node : {left, holder, right})
    kind = std::rotl(kind, 16) ^ static_cast<std::uint64_t>(node.kind());
  return kind;
}

}  // namespace

std::vector<TokenGap> gaps_between_tokens(const Tree& tree, bool (*is_token)(Node)) {
  const std::string& text = tree.text();
  std::vector<TokenGap> gaps;
  Node left;
  // The innermost node that holds both tokens. An outer node has a smaller index.
  std::uint32_t holder = 0;
  for (std::uint32_t index = 1; index < tree.records().size();) {
    const Tree::Record& record = tree.records()[index];
    const Node right(&tree, index);
    holder = std::min(holder, record.parent);
    const bool is_leaf = right.subtree_size() == 1 || is_token(right);
    index = is_leaf ? record.subtree_end : index + 1;
    if (!is_leaf || record.extra || record.span.size() == 0) continue;

    TokenGap gap{left.span(), right.span(), kind_of_gap(left, Node(&tree, holder), right)};
    if (left && gap.span().of(text).find_first_not_of(" \t\r\n") == std::string::npos) {
      if (gap.span().size() == 0 && !surely_ends_token(left.text().back(), right.text().front()))
        gap.pin = &guards::one_token;
      gaps.push_back(gap);
    }
    left = right;
    holder = record.parent;
  }
  return gaps;
}

std::span<TokenGap> gaps_in(std::span<TokenGap> gaps, Span span) {
  const auto first =
      std::ranges::partition_point(gaps, [&](const TokenGap& gap) { return gap.left.begin < span.begin; });
  return {first, std::partition_point(first, gaps.end(),
                                      [&](const TokenGap& gap) { return gap.right.end <= span.end; })};
}

void pin_gaps(std::span<TokenGap> gaps, Span span, const Guard& reason) {
  for (TokenGap& gap : gaps_in(gaps, span)) {
    if (gap.pin == nullptr) gap.pin = &reason;
  }
}

}  // namespace metamorphic
