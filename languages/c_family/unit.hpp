#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "languages/c_family/preprocessor/includes.hpp"
#include "languages/c_family/preprocessor/pasting.hpp"
#include "languages/c_family/preprocessor/undeclared.hpp"
#include "languages/common/unit_base.hpp"

namespace metamorphic::c {

/// A file as the preprocessor sees it, and as the grammar does.
struct ParsedFile {
  /// The text that the tokens point into.
  std::shared_ptr<const std::string> source;
  Lexed lexed;
  Macros macros;
  /// The text that the grammar was given.
  std::string disguise;
  std::shared_ptr<const Tree> tree;
};

/// A binding that only one branch of an `#if` declares.
struct ConditionalBinding {
  BindingId binding = 0;
  Span branch;
};

/// What the passes over a file of C or of C++ know of it.
struct FamilyUnit : UnitBase {
  FamilyUnit(ParsedFile file, std::shared_ptr<const Includes> included, bool is_closed_world);

  [[nodiscard]] Tokens tokens(Span span) const { return tokens_in(code, span); }
  /// The index of the first token at or after an offset.
  [[nodiscard]] std::size_t index_at(Offset offset) const {
    return tokens({offset, offset}).data() - code.data();
  }
  [[nodiscard]] std::size_t index_of(Node node) const { return index_at(node.span().begin); }
  [[nodiscard]] std::size_t index_of(const Token& token) const { return &token - code.data(); }
  [[nodiscard]] std::string_view before(Span span) const { return text_at(code, index_at(span.begin) - 1); }
  [[nodiscard]] std::string_view after(Span span) const { return text_at(code, index_at(span.end)); }
  [[nodiscard]] bool is_blanked(std::size_t index) const {
    return index < code.size() && disguise[code[index].begin] == ' ';
  }
  [[nodiscard]] bool says(Span span, std::string_view word) const;
  /// The same, but also through macros, and through the annotations before the span, which the tree lacks.
  [[nodiscard]] bool may_say(Span span, std::string_view word) const;
  [[nodiscard]] bool may_say_any(Span span, std::initializer_list<std::string_view> words) const;
  /// Where a span begins with the annotations before it.
  [[nodiscard]] Offset annotated_begin(Span span) const;
  [[nodiscard]] bool has_macro(Span span) const;
  /// The directives that start in a span.
  [[nodiscard]] std::span<const Directive> directives_in(Span span) const;
  /// Whether any call may change how arithmetic rounds, or see the flags that it raised.
  [[nodiscard]] bool observes_floats() const;

  std::shared_ptr<const std::string> source;
  std::shared_ptr<const Includes> includes;
  /// The tokens outside directives.
  std::vector<Token> code;
  std::vector<Directive> directives;
  Macros macros;
  std::string disguise;
  PastedNames pasted;
  Undeclared undeclared;
  std::vector<ConditionalBinding> conditionals;
  /// Where a variable is read that surely has a value.
  std::unordered_set<Offset> assigned_reads;
};

}  // namespace metamorphic::c
