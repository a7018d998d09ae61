#include "languages/c/headers.hpp"

#include <algorithm>
#include <utility>

#include "languages/c/declarations.hpp"
#include "languages/c/grammar.hpp"
#include "languages/c/unit.hpp"
#include "languages/common/words.hpp"

namespace metamorphic::c {

Headers::Headers(Prelude prelude) : prelude_(std::move(prelude)) {
  add_text(prelude_.preprocessed);
  for (const std::string& header : prelude_.own_headers) add_text(header);
  for (const Lexed& lexed : lexed_) macros_.add(lexed.directives);
  add_declarations();
}

Headers::Declared Headers::declared(std::string_view name) const {
  const auto found = declared_.find(name);
  return found != declared_.end() ? found->second : Declared{};
}

void Headers::add_text(std::string_view text) {
  for (const Token& token : lexed_.emplace_back(lex(text)).code) {
    if (token.is_word()) words_.insert(token.text);
    if (token.kind != Token::Kind::string) continue;
    for (const std::string_view word : words_in(token.text)) words_.insert(word);
  }
}

void Headers::add_declarations() {
  const Lexed expanded{.code = lexed_.front().code};
  if (expanded.code.empty()) return;
  std::string code = prelude_.preprocessed;
  for (const Directive& directive : lexed_.front().directives) {
    std::fill_n(code.begin() + directive.span.begin, directive.span.size(), ' ');
  }

  const Headers none;
  tree_ = grammar().parse(code);
  index_ = DeclarationIndex(*tree_, DeclarationIndex::Depth::file_scope);
  Unit unit(*tree_, code, expanded, Macros(none.macros(), expanded.directives), none);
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
