#include "languages/c_family/preprocessor/macros.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/support/errors.hpp"
#include "languages/c_family/keywords.hpp"
#include "languages/common/grammar.hpp"

namespace metamorphic::c {
namespace {

void sort_unique(std::vector<std::string_view>& words) {
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
}

/// The library's `assert` evaluates its argument as an expression. What it prints does not count as
/// behaviour.
MacroTraits library_assert() {
  return {.takes_arguments = true, .computes = true, .exceeds_annotation = true};
}

bool is_library_assert(const Directive& definition) {
  return definition.tokens[1].text == "assert" &&
         std::ranges::any_of(definition.tokens, [](const Token& token) {
           return token.text.starts_with("__assert") || token.text.starts_with("__ASSERT");
         });
}

}  // namespace

void MacroDefinitions::add(const std::vector<Directive>& directives) {
  for (const Directive& directive : directives) {
    const std::string_view name = directive.name();
    if (name == "define" && directive.tokens.size() > 1) {
      by_name_.emplace(directive.tokens[1].text, &directive);
      possible_names_.insert(directive.tokens[1].text);
    }
    if (!name.starts_with("if") && !name.starts_with("elif")) continue;
    for (const Token& token : directive.tokens) possible_names_.insert(token.text);
  }
}

Macros::Macros(const MacroDefinitions& of_headers, const std::vector<Directive>& of_seed)
    : of_headers_(of_headers) {
  of_seed_.add(of_seed);
}

bool Macros::defines(std::string_view word) const {
  return of_seed_.all().contains(word) || of_headers_.all().contains(word);
}

bool Macros::changes(std::string_view word) const {
  return std::ranges::any_of(definitions(word), [&](const Directive* definition) {
    const std::string_view body = definition->tokens.size() == 3 ? definition->tokens[2].text : "";
    return body != word && (word != "bool" || body != "_Bool");
  });
}

std::vector<const Directive*> Macros::definitions(std::string_view word) const {
  std::vector<const Directive*> found;
  for (const MacroDefinitions* source : {&of_headers_, &of_seed_}) {
    for (auto [entry, end] = source->all().equal_range(word); entry != end; ++entry)
      found.push_back(entry->second);
  }
  return found;
}

std::vector<std::string_view> Macros::all_names() const {
  std::vector<std::string_view> names;
  for (const MacroDefinitions* source : {&of_headers_, &of_seed_}) {
    for (const auto& [name, definition] : source->all()) names.push_back(name);
  }
  return names;
}

const MacroTraits* Macros::traits(std::string_view word) const {
  if (!defines(word)) return nullptr;
  if (const auto known = known_traits_.find(word); known != known_traits_.end()) return &known->second;

  MacroTraits total;
  std::unordered_set<std::string_view> seen{word};
  std::vector<std::pair<std::string_view, std::size_t>> pending{{word, 1}};
  for (std::size_t next = 0; next < pending.size(); ++next) {
    const auto [name, depth] = pending[next];
    if (depth > max_tree_depth) {
      throw Unverifiable("too-deep", fmt::format("the macro {} is nested deeper than the limit of {} levels",
                                                 word, max_tree_depth));
    }
    for (const Directive* definition : definitions(name)) {
      const MacroTraits own = is_library_assert(*definition) ? library_assert() : traits_of(*definition);
      total.add(own);
      // In `s.NAME(m)` the inner macro may turn `m` into the member.
      for (const std::string_view member : own.members) total.hides_arguments |= defines(member);
      // A macro does not expand inside itself, so there its name is an ordinary one.
      if (std::ranges::find(own.operands, name) != own.operands.end())
        total.computes = total.exceeds_annotation = true;
      for (const std::string_view used : own.names) {
        if (defines(used) && seen.insert(used).second) pending.emplace_back(used, depth + 1);
      }
    }
  }
  if (!std::ranges::all_of(total.operands, [&](std::string_view operand) { return defines(operand); })) {
    total.computes = total.exceeds_annotation = true;
  }
  if (std::ranges::any_of(total.pieces,
                          [](std::string_view piece) { return argument_hiding_words().contains(piece); }))
    total.names.insert(total.names.end(), total.quoted.begin(), total.quoted.end());
  sort_unique(total.names);
  sort_unique(total.pieces);
  return &known_traits_.emplace(word, std::move(total)).first->second;
}

bool is_annotation(std::string_view word, const Macros& macros) {
  const MacroTraits* traits = macros.traits(word);
  if (traits == nullptr || traits->exceeds_annotation || keywords().contains(word)) return false;
  // A call of an empty macro is a statement that parses as it is.
  return !traits->takes_arguments || !traits->pieces.empty();
}

}  // namespace metamorphic::c
