#include "core/fixes/shapes.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>

#include "core/fixes/words.hpp"
#include "core/support/digest.hpp"

namespace metamorphic {
namespace {

/// A longer text is a function or a block, most of which means nothing to the fix.
constexpr Offset most_bytes_diagnosed = 200;

/// With the token on each side, as far as that is a word or one sign.
Span with_neighbours(std::string_view text, Span span) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t left =
      span.begin > 0 ? text.find_last_not_of(blanks, span.begin - 1) : std::string_view::npos;
  const std::size_t right = text.find_first_not_of(blanks, span.end);
  span.begin = left == std::string_view::npos ? 0 : static_cast<Offset>(left);
  span.end = static_cast<Offset>(right == std::string_view::npos ? text.size() : right + 1);
  if (span.size() == 0) return span;
  const Span whole = with_whole_words(text, span);
  return {is_name_byte(text[span.begin]) ? whole.begin : span.begin,
          is_name_byte(text[span.end - 1]) ? whole.end : span.end};
}

/// Hashes texts with a number in the place of each name that the old ones have.
class ShapeHash {
 public:
  explicit ShapeHash(std::string_view code) : hash_(stable_hash(code)) {}

  void add(std::string_view text, bool is_old) {
    for (const std::string_view word : split_into_words(text)) {
      hash_ = stable_hash({text.begin(), word.begin()}, hash_);
      text = {word.end(), text.end()};
      if (is_old && (word[0] < '0' || word[0] > '9')) numbers_.try_emplace(word, numbers_.size());
      const auto number = numbers_.find(word);
      hash_ =
          number != numbers_.end() ? stable_hash("", hash_ + number->second + 1) : stable_hash(word, hash_);
    }
    hash_ = stable_hash(text, hash_);
  }

  [[nodiscard]] std::uint64_t value() const { return hash_; }

 private:
  std::uint64_t hash_;
  std::unordered_map<std::string_view, std::size_t> numbers_;
};

}  // namespace

std::uint64_t shape_of(const FixTarget& target, const Fix& fix) {
  const std::string_view text = target.file.text;
  ShapeHash hash(fix.diagnostic.code);
  // What stands between two edits may matter, as between the parentheses that a fix takes away.
  if (const Span span = target.span_of(fix.diagnostic);
      fix.edits.size() > 1 && span.size() <= most_bytes_diagnosed)
    hash.add(span.of(text), true);
  for (const Edit& edit : fix.edits) {
    const Span around = with_neighbours(text, edit.target);
    for (const Span part :
         {Span{around.begin, edit.target.begin}, edit.target, Span{edit.target.end, around.end}})
      hash.add(part.of(text), true);
  }
  for (const Edit& edit : fix.edits) hash.add(edit.text, false);
  return hash.value() + (fix.is_safe ? 1 : 0);
}

bool FixNovelty::holds(const Fix& fix) {
  const FixFocus& focus = target_.file.focus;
  if (focus.is_on_all()) target_.analysis.fix_results.shapes.push_back(shape_of(target_, fix));
  return focus.seed == nullptr || !std::ranges::binary_search(focus.seed->shapes, shape_of(target_, fix)) ||
         writes_disputed_name(fix, *focus.seed);
}

bool FixNovelty::writes_disputed_name(const Fix& fix, const FixResults& of_seed) {
  for (const auto& [name, count] : of_seed.names) {
    const auto writes_it = [&name = name](const Edit& edit) { return count_of_word(edit.text, name) > 0; };
    if (std::ranges::none_of(fix.edits, writes_it)) continue;
    const auto [entry, is_new] = is_disputed_.try_emplace(name);
    if (is_new) entry->second = count_of_word(target_.file.text, name) != count;
    if (entry->second) return true;
  }
  return false;
}

void complete_for_variants(FixResults& results, std::string_view text) {
  std::vector<std::uint64_t>& shapes = results.shapes;
  std::ranges::sort(shapes);
  shapes.erase(std::unique(shapes.begin(), shapes.end()), shapes.end());
  std::ranges::stable_sort(results.sites, {}, &FixSite::span);
  for (const FixSite& site : results.sites) {
    for (const std::string& name : site.names) {
      if (!results.names.contains(name)) results.names[name] = count_of_word(text, name);
    }
  }
}

}  // namespace metamorphic
