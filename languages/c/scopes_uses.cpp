#include <algorithm>
#include <numeric>

#include "languages/c/unit.hpp"
#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

/// Tells the innermost scope for offsets that never decrease.
class ScopeCursor {
 public:
  explicit ScopeCursor(const Unit& unit)
      : names_(unit.names), waiting_(names_.scopes().size() - NameTable::file - 1) {
    std::iota(waiting_.begin(), waiting_.end(), NameTable::file + 1);
    std::ranges::sort(waiting_, std::greater(),
                      [&](ScopeId id) { return std::pair(names_.scope(id).span.begin, id); });
    for (const Function& function : unit.functions) {
      if (!function.problem.empty()) distrusted_.push_back(function.span);
    }
    std::ranges::reverse(distrusted_);
  }

  void move_to(Offset offset) {
    for (; !waiting_.empty() && names_.scope(waiting_.back()).span.begin <= offset; waiting_.pop_back()) {
      scope_ = waiting_.back();
    }
    while (scope_ != NameTable::file && !names_.scope(scope_).span.contains(offset))
      scope_ = names_.scope(scope_).parent;
    while (!distrusted_.empty() && distrusted_.back().end <= offset) distrusted_.pop_back();
    trusted_ = distrusted_.empty() || !distrusted_.back().contains(offset);
  }

  /// In a function that is not understood, any word may mean a name of the file.
  [[nodiscard]] ScopeId scope() const { return trusted_ ? scope_ : NameTable::file; }
  [[nodiscard]] bool trusted() const { return trusted_; }

 private:
  const NameTable& names_;
  std::vector<ScopeId> waiting_;
  std::vector<Span> distrusted_;
  ScopeId scope_ = NameTable::file;
  bool trusted_ = true;
};

class UseResolver {
 public:
  explicit UseResolver(Unit& unit) : unit_(unit), names_(unit.names), code_(unit.code), cursor_(unit) {}

  void run() {
    auto directive = unit_.directives.begin();
    const auto add_directives_before = [&](Offset offset) {
      for (; directive != unit_.directives.end() && directive->span.begin < offset; ++directive)
        add_directive(*directive);
    };
    for (std::size_t index = 0; index < code_.size(); ++index) {
      add_directives_before(code_[index].begin);
      cursor_.move_to(code_[index].begin);
      if (code_[index].is_word()) add_word(index);
      if (code_[index].kind == Token::Kind::string && index < hidden_until_) add_words_of(code_[index]);
    }
    add_directives_before(static_cast<Offset>(unit_.disguise.size()));
    // A label may be used before it is declared, so these wait until all are known.
    for (const auto& [use, name] : possible_labels_) {
      const auto known = names_.declared_in(use.scope, name, NameSpace::label);
      names_.add_use({use.span, known ? *known : names_.external(name, NameSpace::label), use.scope, false});
    }
  }

 private:
  /// Pragmas name variables and functions. Definitions count where they are used.
  void add_directive(const Directive& directive) {
    if (directive.name() == "define" && directive.tokens.size() > 1) {
      const Token& name = directive.tokens[1];
      names_.add_use({name.span(), names_.external(name.text), NameTable::file, false, true});
    }
    if (directive.name() != "pragma") return;
    cursor_.move_to(directive.span.begin);
    const bool makes_alias =
        text_at(directive.tokens, 1) == "weak" || text_at(directive.tokens, 1) == "redefine_extname";
    for (const Token& token : directive.tokens) {
      if (const auto id = makes_alias ? names_.declared_in(NameTable::file, token.text) : std::nullopt)
        names_.binding(*id).type = ValueType::unknown;
      add_words_of(token);
      if (const MacroTraits* macro = unit_.macros.traits(token.text)) add_hidden(token.span(), macro->names);
    }
  }

  void add_words_of(const Token& token) { add_hidden(token.span(), words_in(token.text)); }

  void add_word(std::size_t index) {
    const Token& token = code_[index];
    if (argument_hiding_words().contains(token.text)) hide_arguments_after(index);
    if (const MacroTraits* macro = unit_.macros.traits(token.text)) return add_macro(index, *macro);

    const Role role = unit_.roles[index];
    if (keywords().contains(token.text) && !names_.visible_at(cursor_.scope(), token.begin, token.text)) {
      if (role.kind != Role::Kind::declaration) return;
    }
    const bool is_hidden = index < hidden_until_ || !cursor_.trusted() || is_label_address(index);
    if (role.kind == Role::Kind::declaration && is_hidden) names_.pin(role.binding, guards::hidden_use);
    if (is_hidden || role.kind == Role::Kind::unparsed) return add_hidden(token.span(), {token.text});

    if (role.kind == Role::Kind::member) return;
    const bool declares = role.kind == Role::Kind::declaration ||
                          (role.kind == Role::Kind::tag && text_at(code_, index + 1) == "{");
    names_.add_use({token.span(), resolve(token, role), cursor_.scope(), true, declares});
    if (role.kind == Role::Kind::declaration) link_to_file_scope(token, role.binding);
  }

  BindingId resolve(const Token& token, Role role) {
    switch (role.kind) {
      case Role::Kind::declaration:
        return role.binding;
      case Role::Kind::label:
        return label(unit_.scope_around(ScopeKind::function, cursor_.scope()), token.text);
      case Role::Kind::tag:
        return names_.external(token.text, NameSpace::tag);
      default:
        return unit_.look_up(token.text, token.begin, cursor_.scope());
    }
  }

  BindingId label(ScopeId function, std::string_view name) {
    return names_.declare({.name = std::string(name),
                           .kind = BindingKind::label,
                           .space = NameSpace::label,
                           .scope = function});
  }

  /// `extern int x;` in a block also uses the `x` of the file.
  void link_to_file_scope(const Token& token, BindingId id) {
    const Binding& binding = names_.binding(id);
    if (binding.scope == NameTable::file || binding.pin != &guards::outward_name) return;
    names_.add_use(
        {token.span(), unit_.look_up(token.text, token.begin, NameTable::file), NameTable::file, false});
  }

  /// GNU's `&&label`.
  [[nodiscard]] bool is_label_address(std::size_t index) const {
    if (index < 2 || code_[index - 1].text != "&&") return false;
    const Token& before = code_[index - 2];
    if (before.text == ")") {
      return ends_in_cast(code_.first(index - 1)) ||
             unit_.meaning(cursor_.scope(), before.begin, text_at(code_, index - 3)).kind ==
                 BindingKind::type;
    }
    return before.kind == Token::Kind::punctuation
               ? before.text != "]" && before.text != "++" && before.text != "--"
               : before.text == "return";
  }

  void hide_arguments_after(std::size_t index) {
    while (index < code_.size() && code_[index].is_word()) ++index;
    if (text_at(code_, index) == "(")
      hidden_until_ = std::max(hidden_until_, closing_parenthesis(code_, index));
  }

  void add_macro(std::size_t index, const MacroTraits& macro) {
    const Token& token = code_[index];
    add_hidden(token.span(), {token.text});
    add_hidden(token.span(), macro.names);
    const std::size_t last = end_of_call(code_, index, macro);
    const MacroTraits call = traits_of_call(code_.subspan(index, last + 1 - index), unit_.macros);
    if (index < hidden_until_) add_hidden(token.span(), macro.quoted);
    const bool is_member = text_at(code_, index - 1) == "." || text_at(code_, index - 1) == "->";
    if (call.hides_arguments || is_member) hidden_until_ = std::max(hidden_until_, last);
    if (call.pastes) add_hidden(token.span(), unit_.pasted.traits().names);
  }

  void add_hidden(Span span, const std::vector<std::string_view>& words) {
    const ScopeId function = unit_.scope_around(ScopeKind::function, cursor_.scope());
    for (const std::string_view word : words) {
      const BindingId id = unit_.look_up(word, span.begin, cursor_.scope());
      names_.add_use({span, id, cursor_.scope(), false});
      // A macro in a declarator stands before the name's scope begins, and may still be what declares it.
      if (const auto later = names_.declared_in(cursor_.scope(), word))
        names_.pin(*later, guards::hidden_use);
      if (function != NameTable::file) possible_labels_.emplace_back(Use{span, 0, function}, word);
    }
  }

  Unit& unit_;
  NameTable& names_;
  Tokens code_;
  ScopeCursor cursor_;
  /// Words before this token are arguments that may be more than expressions.
  std::size_t hidden_until_ = 0;
  std::vector<std::pair<Use, std::string_view>> possible_labels_;
};

}  // namespace

void resolve_uses(Unit& unit) {
  UseResolver(unit).run();
  unit.names.seal();
}

}  // namespace metamorphic::c
