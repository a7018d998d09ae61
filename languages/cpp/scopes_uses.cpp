#include <algorithm>

#include "languages/c_family/keywords.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/macros.hpp"
#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {
namespace {

class UseResolver {
 public:
  explicit UseResolver(Unit& unit) : unit_(unit), names_(unit.names), code_(unit.code) {}

  void run() {
    for (std::size_t index = 0; index < code_.size(); ++index) {
      const Token& token = code_[index];
      scope_ = unit_.roles[index].scope;
      if (token.is_word()) add_word(index);
      if (token.kind == Token::Kind::string && index < quoting_until_)
        add_hidden(token.span(), words_in(token.text));
    }
    for (const c::Directive& directive : unit_.directives) {
      if (directive.name() == "pragma") add_pragma(directive);
    }
  }

 private:
  void add_pragma(const c::Directive& pragma) {
    const std::size_t next = unit_.index_at(pragma.span.begin);
    scope_ = next < code_.size() ? unit_.roles[next].scope : NameTable::file;
    for (const Token& token : pragma.tokens) {
      add_hidden(token.span(), words_in(token.text));
      if (const c::MacroTraits* macro = unit_.macros.traits(token.text))
        add_hidden(token.span(), macro->names);
    }
  }

  void add_word(std::size_t index) {
    const Token& token = code_[index];
    const Role role = unit_.roles[index];
    if (c::argument_hiding_words().contains(token.text)) hide_arguments_after(index);
    if (const c::MacroTraits* macro = unit_.macros.traits(token.text)) return add_macro(index, *macro);
    if (keywords().contains(token.text)) return;

    const bool is_declared = role.kind == Role::Kind::declaration;
    if (index < hidden_until_ || role.kind == Role::Kind::unparsed || unit_.is_blanked(index) ||
        (!is_declared && may_be_label_address(index)))
      return add_hidden(token.span(), {token.text});
    if (is_declared || role.kind == Role::Kind::label)
      return names_.add_use({token.span(), role.binding, scope_, true, is_declared});
    if (role.kind == Role::Kind::member || is_qualified(index)) {
      unit_.qualified.insert(token.text);
      if (text_at(code_, index - 1) != ":") unit_.members.push_back(token.text);
      // The `T` of `p->T::f()` and of `p->T<int>::f()` is also looked up around the expression.
      if (is_scope_operator(code_, index - 2) || !is_any_of(text_at(code_, index + 1), {":", "<"})) return;
      return names_.add_use({token.span(), names_.external(token.text), scope_, false});
    }
    const auto found =
        names_.visible_at(ignores_variables(index) ? NameTable::file : scope_, token.begin, token.text);
    names_.add_use({token.span(), found ? *found : names_.external(token.text), scope_});
    // A lambda reaches what it captures wherever the lambda stands.
    if (found) names_.binding(*found).shared |= unit_.crosses(ScopeKind::function, scope_, *found);
    if (found && ignores_variables(index)) names_.pin(*found, guards::ambiguous_binding);
  }

  [[nodiscard]] bool is_qualified(std::size_t index) const {
    if (unit_.roles[index].starts_type) return false;
    if (text_at(code_, index - 1) == "template") --index;
    return is_any_of(text_at(code_, index - 1), {".", "->"}) || is_scope_operator(code_, index - 2);
  }

  /// As in `a::b`, `struct a` and `p->~a()`.
  [[nodiscard]] bool ignores_variables(std::size_t index) const {
    const std::string_view before = text_at(code_, index - 1);
    return is_scope_operator(code_, index + 1) || is_class_key(before) ||
           (before == "~" && is_qualified(index - 1));
  }

  /// GNU's `&&label`.
  [[nodiscard]] bool may_be_label_address(std::size_t index) const {
    if (text_at(code_, index - 1) != "&&") return false;
    for (ScopeId scope = scope_; scope > NameTable::file; scope = names_.scope(scope).parent) {
      if (names_.declared_in(scope, code_[index].text, NameSpace::label)) return true;
    }
    return false;
  }

  void hide_arguments_after(std::size_t index) {
    while (index < code_.size() && code_[index].is_word()) ++index;
    if (text_at(code_, index) != "(") return;
    quoting_until_ = std::max(quoting_until_, c::closing_parenthesis(code_, index));
    hidden_until_ = std::max(hidden_until_, quoting_until_);
  }

  void add_macro(std::size_t index, const c::MacroTraits& macro) {
    const Token& token = code_[index];
    add_hidden(token.span(), {token.text});
    add_hidden(token.span(), macro.names);
    const std::size_t last = c::end_of_call(code_, index, macro);
    const Tokens tokens = code_.subspan(index, last + 1 - index);
    const c::MacroTraits call = c::traits_of_call(tokens, unit_.macros);
    if (index < quoting_until_) add_hidden(token.span(), macro.quoted);
    if (call.hides_arguments) unit_.quoting_calls.push_back({token.begin, tokens.back().span().end});
    if (scope_ == NameTable::file) {
      unit_.macro_words.insert(call.names.begin(), call.names.end());
      for (const Token& argument : tokens) unit_.macro_words.insert(argument.text);
    }
    if (!keeps_arguments_plain(call) || is_qualified(index) || index < hidden_until_)
      hidden_until_ = std::max(hidden_until_, last);
    // A macro may also end in `.` or `::`, and so make a member of the next word.
    if (last + 1 < code_.size() && code_[last + 1].is_word())
      hidden_until_ = std::max(hidden_until_, last + 2);
    if (call.pastes) add_hidden(token.span(), unit_.pasted.traits().names);
    if (std::ranges::count(call.pieces, "template") == 0) return;
    unit_.rules.template_parameters.insert(call.names.begin(), call.names.end());
    for (const Token& argument : tokens) unit_.rules.template_parameters.insert(argument.text);
  }

  /// A hidden word may use, or declare anew, any name of the scopes around it.
  void add_hidden(Span span, const std::vector<std::string_view>& words) {
    for (const std::string_view word : words) {
      names_.add_use({span, names_.external(word), scope_, false});
      if (scope_ != NameTable::file)
        names_.add_use({span, names_.external(word, NameSpace::label), scope_, false});
      for (ScopeId scope = scope_; scope != NameTable::outside; scope = names_.scope(scope).parent) {
        if (const auto label = names_.declared_in(scope, word, NameSpace::label))
          names_.pin(*label, guards::hidden_use);
        if (const auto id = names_.declared_in(scope, word)) {
          names_.add_use({span, *id, scope_, false});
          unit_.distrust(*id, guards::hidden_use);
        }
      }
    }
  }

  Unit& unit_;
  NameTable& names_;
  Tokens code_;
  ScopeId scope_ = NameTable::file;
  /// Words before this token are arguments that may be more than expressions.
  std::size_t hidden_until_ = 0;
  /// Strings before this token may hold names.
  std::size_t quoting_until_ = 0;
};

/// A declaration may be missing from a configuration, and then what seem its uses are not.
void doubt_conditionals(Unit& unit) {
  std::unordered_map<BindingId, Span> branches;
  for (const c::ConditionalBinding& conditional : unit.conditionals)
    branches.emplace(conditional.binding, conditional.branch);
  for (const Use& use : unit.names.uses()) {
    const auto branch = branches.find(use.binding);
    if (branch == branches.end() || branch->second.contains(use.span)) continue;
    unit.doubtful.push_back(use.binding);
    branches.erase(use.binding);
  }
}

/// No outer binding may take the name of a doubtful one, which may really be a use of that name.
void reserve_doubtful_names(Unit& unit) {
  NameTable& names = unit.names;
  const std::unordered_set<BindingId> doubtful(unit.doubtful.begin(), unit.doubtful.end());
  for (std::size_t index = 0, count = names.uses().size(); index < count; ++index) {
    const Use use = names.uses()[index];
    if (use.declares && doubtful.contains(use.binding))
      names.add_use(
          {use.span, names.external(std::string(names.binding(use.binding).name)), use.scope, false});
  }
}

}  // namespace

void resolve_uses(Unit& unit) {
  UseResolver(unit).run();
  doubt_conditionals(unit);
  reserve_doubtful_names(unit);
  unit.names.seal();
}

}  // namespace metamorphic::cpp
