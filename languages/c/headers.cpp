#include "languages/c/headers.hpp"

#include <algorithm>
#include <utility>

#include "languages/c/language.hpp"
#include "languages/c/unit.hpp"
#include "languages/common/words.hpp"

namespace metamorphic::c {

Headers::Headers(Prelude included) : Includes(std::move(included)) {
  Lexed expanded = lex(prelude().preprocessed);
  add_words(expanded.code);
  add_macros(expanded.directives);
  for (const std::string& header : prelude().own_headers) {
    Lexed lexed = lex(header);
    add_words(lexed.code);
    add_macros(std::move(lexed.directives));
  }
  if (!expanded.code.empty()) add_declarations(std::move(expanded));
}

Headers::Declared Headers::declared(std::string_view name) const {
  const auto found = declared_.find(name);
  return found != declared_.end() ? found->second : Declared{};
}

void Headers::add_words(Tokens code) {
  for (const Token& token : code) {
    if (token.is_word()) words_.insert(token.text);
    if (token.kind != Token::Kind::string) continue;
    for (const std::string_view word : words_in(token.text)) words_.insert(word);
  }
}

void Headers::add_declarations(Lexed expanded) {
  std::string code = prelude().preprocessed;
  for (const Directive& directive : std::exchange(expanded.directives, {})) {
    std::fill_n(code.begin() + directive.span.begin, directive.span.size(), ' ');
  }

  const auto none = std::make_shared<const Headers>(Prelude());
  tree_ = grammar().parse(code);
  index_ = DeclarationIndex(*tree_, DeclarationIndex::Depth::file_scope);
  Unit unit({nullptr, std::move(expanded), Macros(none->macros(), {}), std::move(code), tree_}, none, false);
  declare_outside_bodies(unit);
  for (const BindingId id : unit.names.scope(NameTable::file).bindings) {
    const Binding& binding = unit.names.binding(id);
    const auto word = words_.find(binding.name);
    if (word != words_.end()) declared_.emplace(*word, Declared{binding.kind, binding.type});
  }
  members_ = std::move(unit.members);
  never_returning_ = std::move(unit.never_returning);
}

}  // namespace metamorphic::c
