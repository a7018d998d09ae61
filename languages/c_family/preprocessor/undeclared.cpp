#include "languages/c_family/preprocessor/undeclared.hpp"

#include <algorithm>
#include <unordered_map>

#include "languages/c_family/keywords.hpp"
#include "languages/c_family/preprocessor/library_names.hpp"
#include "languages/c_family/preprocessor/unseen_syntax.hpp"
#include "languages/common/descent.hpp"

namespace metamorphic::c {
namespace {

bool any_within(const std::vector<Offset>& places, Span span) {
  const auto first = std::ranges::lower_bound(places, span.begin);
  return first != places.end() && *first < span.end;
}

/// As in `new T`, `(T *)`, `vector<T *>` and `T *p = q`.
bool can_only_be_type(Tokens code, std::size_t index) {
  if (is_any_of(text_at(code, index - 1), {"new", "const", "volatile", "struct", "union", "enum", "class"}))
    return text_at(code, index + 1) != "(";
  std::size_t next = index + 1;
  while (is_any_of(text_at(code, next), {"*", "&", "const"})) ++next;
  if (next == index + 1 || next >= code.size()) return false;
  return is_any_of(code[next].text, {")", ">", ","}) ||
         (code[next].is_word() && text_at(code, next + 1) == "=");
}

/// The body and the initialisers of members, and what may be a macro among the parameters: `int UNUSED(x)`.
std::vector<Span> parts_with_code(Tokens code, Span function) {
  std::vector<Span> parts;
  const Tokens tokens = tokens_in(code, function);
  int depth = 0;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const std::string_view text = tokens[index].text;
    depth += static_cast<int>(text == "(") - static_cast<int>(text == ")");
    if (depth > 1 && text_at(tokens, index + 1) == ")" && text_at(tokens, index - 1) == "(" &&
        text_at(tokens, index - 2) != ")")
      parts.push_back(tokens[index].span());
    if (text == "{" || (text == ":" && is_any_of(text_at(tokens, index - 1), {")", "noexcept", "try"}))) {
      parts.push_back({tokens[index].begin, function.end});
      break;
    }
  }
  return parts;
}

class WordJudge {
 public:
  explicit WordJudge(const Undeclared::Sight& sight) : sight_(sight) {}

  [[nodiscard]] bool is_undeclared(std::string_view word) const {
    return !word.starts_with("__") && !keywords().contains(word) && !is_library_name(word) &&
           !sight_.macros.defines(word) && !sight_.declares(word);
  }

  /// Where a macro's argument hides a word, the macro may declare or paste it. It counts only if a header is
  /// missing.
  bool counts(const Use& use, std::size_t index) {
    const std::string_view word = sight_.code[index].text;
    if (sight_.macros.defines(word)) return expands_to_undeclared(word);
    return (use.spelled || sight_.lacks_header) && stands_undeclared(index) &&
           (use.spelled || !is_declared_anywhere(word));
  }

  bool counts_outside_bodies(std::size_t index) {
    const std::string_view word = sight_.code[index].text;
    return sight_.macros.defines(word) ? expands_to_undeclared(word)
                                       : stands_undeclared(index) && !is_declared_anywhere(word);
  }

  /// A name that is taken for no macro may still be a type.
  bool may_declare(const PossibleDeclarator& found) {
    const std::string_view word = sight_.code[found.type].text;
    if (found.is_initialised) return is_undeclared(word) && !sight_.names.declared_in(NameTable::file, word);
    if (is_member_or_qualified(sight_.code, found.type) && is_undeclared(word)) return true;
    return is_library_name(word) && (word.ends_with("_t") || is_any_of(word, {"FILE", "va_list"})) &&
           !sight_.macros.defines(word) && !sight_.declares(word) && !is_declared_anywhere(word);
  }

 private:
  [[nodiscard]] bool stands_undeclared(std::size_t index) const {
    const Tokens code = sight_.code;
    return is_undeclared(code[index].text) && !is_member_or_qualified(code, index) &&
           !can_only_be_type(code, index);
  }

  /// The macros of headers are looked into only if a header is missing: otherwise they lack nothing.
  bool expands_to_undeclared(std::string_view macro) {
    if (!sight_.lacks_header && !sight_.macros.of_seed().all().contains(macro)) return false;
    const auto [entry, is_new] = of_macros_.try_emplace(macro, false);
    if (!is_new) return entry->second;
    const Descent descent;
    const bool found = !descent.may_go_on() || std::ranges::any_of(sight_.macros.definitions(macro),
                                                                   [&](const Directive* definition) {
                                                                     return has_undeclared(*definition);
                                                                   });
    return of_macros_[macro] = found;
  }

  bool has_undeclared(const Directive& directive) {
    const Tokens definition = directive.tokens;
    const std::size_t body = definition.size() - body_of(directive).size();
    // Its parameters, and the words that it may declare, paste or take for members and labels.
    std::unordered_set<std::string_view> own;
    bool in_enumeration = false;
    for (std::size_t index = 2; index < definition.size(); ++index) {
      const Token& before = definition[index - 1];
      in_enumeration = before.text == "enum" || (in_enumeration && !is_any_of(before.text, {"}", ";", ")"}));
      if (in_enumeration && is_any_of(before.text, {"{", ","})) own.insert(definition[index].text);
      const bool follows_type = index > body && before.is_word() && !precedes_operand(before.text);
      const std::string_view next = text_at(definition, index + 1);
      const bool is_label = next == ":" && (index == body || is_any_of(before.text, {";", "{", "}"}));
      if (index < body || follows_type || is_label || is_any_of(before.text, {"##", "goto"}) ||
          (before.text == "*" && next == "=") || next == "##" || is_member_or_qualified(definition, index))
        own.insert(definition[index].text);
    }
    for (std::size_t index = body; index < definition.size(); ++index) {
      const std::string_view word = definition[index].text;
      if (argument_hiding_words().contains(word)) {
        if (text_at(definition, index + 1) == "(") index = closing_parenthesis(definition, index + 1);
      } else if (sight_.macros.defines(word)) {
        if (expands_to_undeclared(word)) return true;
      } else if (definition[index].is_word() && !own.contains(word) && is_undeclared(word) &&
                 !is_declared_anywhere(word)) {
        return true;
      }
    }
    return false;
  }

  bool is_declared_anywhere(std::string_view word) {
    if (bound_.empty()) {
      for (const Binding& binding : sight_.names.bindings()) {
        if (binding.scope != NameTable::outside) bound_.insert(binding.name);
      }
    }
    return bound_.contains(word);
  }

  const Undeclared::Sight& sight_;
  std::unordered_map<std::string_view, bool> of_macros_;
  std::unordered_set<std::string_view> bound_;
};

}  // namespace

Undeclared::Undeclared(const Sight& sight) : lacks_header_(sight.lacks_header) {
  WordJudge judge(sight);
  for (const BindingId id : sight.names.scope(NameTable::outside).bindings) {
    const Binding& binding = sight.names.binding(id);
    if (binding.space == NameSpace::ordinary && judge.is_undeclared(binding.name))
      words_.insert(binding.name);
  }
  std::vector<Span> parts;
  for (const Function& function : sight.functions) {
    for (const Span part : parts_with_code(sight.code, function.span)) {
      parts.push_back(part);
      for (const PossibleDeclarator found : possible_declarators(sight.code, part)) {
        if (judge.may_declare(found)) note_declarator(sight, sight.code[found.type], sight.code[found.name]);
      }
      for (const Use& use : sight.names.uses_in(part)) {
        const Binding& binding = sight.names.binding(use.binding);
        if (binding.scope != NameTable::outside || binding.space != NameSpace::ordinary) continue;
        const Tokens tokens = tokens_in(sight.code, use.span);
        if (tokens.empty() || tokens[0].text != binding.name) continue;
        const std::size_t index = tokens.data() - sight.code.data();
        if (!judge.counts(use, index)) continue;
        places_.push_back(use.span.begin);
        for (const Offset end : ends_of_statements_in_arguments(sight.code, index)) places_.push_back(end);
        if (is_any_of(text_at(sight.code, index - 1), {";", "{", "}", ":"}) ||
            text_at(sight.code, index - 2) == "for")
          note_declarations(sight, use);
      }
    }
  }
  std::ranges::sort(places_);
  for (const std::size_t index : operands_outside(sight.code, std::move(parts), sight.macros)) {
    if (judge.counts_outside_bodies(index)) outer_places_.push_back(sight.code[index].begin);
  }
}

/// A statement that starts with such a name may declare what it seems to use, as `T(x);` does, or use what it
/// seems to declare, as `a * b;` does.
void Undeclared::note_declarations(const Sight& sight, const Use& first) {
  const NameTable& names = sight.names;
  const Offset scope_end = names.scope(first.scope).span.end;
  const Tokens rest = tokens_in(sight.code, {first.span.end, scope_end});
  if (rest.empty() || is_any_of(rest[0].text, {"=", ".", "->"})) return;
  const auto last = std::ranges::find(rest, ";", &Token::text);
  const Offset end = last != rest.end() ? last->begin : scope_end;
  for (const Use& use : names.uses_in({first.span.end, end})) {
    const Binding& binding = names.binding(use.binding);
    const auto later = std::ranges::lower_bound(
        binding.uses, end, {}, [&](std::uint32_t index) { return names.uses()[index].span.begin; });
    const bool is_used_later = later != binding.uses.end() && names.uses()[*later].span.begin < scope_end;
    // No scope can declare a name twice.
    const bool is_outer =
        binding.scope <= NameTable::file || names.scope(binding.scope).span.end != scope_end;
    if (use.declares || (is_outer && is_used_later)) redeclared_.insert(use.binding);
  }
}

void Undeclared::note_declarator(const Sight& sight, const Token& type, const Token& name) {
  const auto uses = sight.names.uses_in(name.span());
  const ScopeId scope = uses.empty() ? NameTable::file : uses.front().scope;
  const auto outer = sight.names.visible_at(scope, type.begin, name.text);
  // No scope can declare a name twice.
  const ScopeId home = outer ? sight.names.binding(*outer).scope : NameTable::outside;
  if (home > NameTable::file && sight.names.scope(home).span.end == sight.names.scope(scope).span.end) return;
  places_.push_back(type.begin);
  if (outer) redeclared_.insert(*outer);
  for (const Use& use : uses) redeclared_.insert(use.binding);
}

bool Undeclared::any_in(Span span) const {
  return any_within(places_, span);
}

bool Undeclared::any_in_definition(Span span) const {
  return any_in(span) || any_within(outer_places_, span);
}

void Undeclared::share_variables(NameTable& names) const {
  for (BindingId id = 0; id < names.bindings().size() && !places_.empty(); ++id) {
    Binding& binding = names.binding(id);
    if (binding.scope <= NameTable::file || !binding.holds_value()) continue;
    const Span scope = names.scope(binding.scope).span;
    binding.shared |= may_redeclare(id) || any_in({std::max(scope.begin, binding.visible_from), scope.end});
    if (may_redeclare(id)) binding.type = ValueType::unknown;
  }
}

void Undeclared::add_jumps(std::vector<Block>& blocks) const {
  for (Block& block : blocks) {
    for (Statement& statement : block.statements) {
      if (any_in(statement.span)) statement.effects.leaves = statement.effects.opaque = true;
    }
  }
}

void Undeclared::pin_names(NameTable& names) const {
  for (BindingId id = 0; id < names.bindings().size(); ++id) {
    const ScopeId scope = names.binding(id).scope;
    if (scope == NameTable::outside) continue;
    const Span span = names.scope(scope).span;
    if (any_in_definition(span) || (lacks_header_ && scope == NameTable::file))
      names.pin(id, guards::hidden_use);
  }
}

}  // namespace metamorphic::c
