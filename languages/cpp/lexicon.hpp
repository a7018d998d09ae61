#pragma once

#include <span>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "languages/c_family/preprocessor/includes.hpp"
#include "languages/common/unit_base.hpp"

namespace metamorphic::cpp {

using c::is_scope_operator;
using c::text_at;
using c::Token;
using c::Tokens;

/// What can be told of some code without parsing it.
struct Lexicon {
  Words words;
  /// Words that something declares as a type, in whichever scope.
  Words types;
  /// Those of them that may stand for the type of a function, so that `T f;` declares one.
  Words function_types;
  Words never_returning;
  /// The `f` of each `using ::f`.
  Words from_global;
  /// Those that are not inline.
  Words namespaces;

  void add(Tokens code);
};

/// The files that a seed includes. They can be megabytes long, so they are not parsed.
class Headers final : public c::Includes {
 public:
  explicit Headers(Prelude included);

  [[nodiscard]] bool mentions(std::string_view word) const override { return lexicon_.words.contains(word); }
  [[nodiscard]] const Lexicon& lexicon() const { return lexicon_; }
  /// Those that are no system headers.
  [[nodiscard]] bool own_ones_mention(std::string_view word) const { return own_words_.contains(word); }
  /// Whether one opens a namespace that is not the standard library's.
  [[nodiscard]] bool has_other_namespaces() const { return has_other_namespaces_; }

 private:
  void add_text(std::string_view text);

  Lexicon lexicon_;
  Words own_words_;
  bool has_other_namespaces_ = false;
};

/// Where the last part of a name such as `::a::b` stands.
std::size_t skip_qualifiers(Tokens code, std::size_t index);

}  // namespace metamorphic::cpp
