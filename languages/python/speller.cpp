// The words of Python, and which new names are not free.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "languages/common/speller_base.hpp"
#include "languages/python/unit.hpp"

namespace metamorphic::python {
namespace {

/// Hard and soft keywords, and the words that were keywords in Python 2.
const WordSet& keywords() {
  static const WordSet words(
      "False None True and as assert async await break class continue def del elif else except finally for "
      "from global if import in is lambda nonlocal not or pass raise return try while with yield match case "
      "type print exec");
  return words;
}

/// A binding of one of these names would count as reflection wherever it is used.
bool is_reflective(std::string_view name) {
  static const WordSet words("builtins locals vars dir eval globals breakpoint help");
  return words.contains(name);
}

/// Those that only handlers bind, and that are read outside them, where they are unbound.
std::unordered_set<std::string> names_read_after_handlers(const Unit& unit) {
  std::multimap<BindingId, Span> handlers;
  std::set<BindingId> assigned;
  for (const Mention& mention : unit.mentions) {
    if (const Node handler = mention.handler()) {
      handlers.emplace(mention.binding, handler.span());
    } else if (mention.role == Mention::Role::binds) {
      assigned.insert(mention.binding);
    }
  }
  std::unordered_set<std::string> names;
  for (const Mention& mention : unit.mentions) {
    const auto [first, end] = handlers.equal_range(mention.binding);
    if (first != end && !assigned.contains(mention.binding) &&
        std::none_of(first, end,
                     [&](const auto& entry) { return entry.second.contains(mention.node.span()); }))
      names.emplace(mention.name);
  }
  return names;
}

class PythonSpeller final : public SpellerBase {
 public:
  explicit PythonSpeller(Unit& unit)
      : SpellerBase(unit, keywords()),
        attributes_(std::move(unit.attributes)),
        keyword_arguments_(std::move(unit.keyword_arguments)),
        words_in_strings_(std::move(unit.words_in_strings)),
        spellings_(std::move(unit.spellings)),
        unbound_already_(names_read_after_handlers(unit)),
        takes_keyword_(unit.names.bindings().size()),
        sees_drops_(unit.sees_drops),
        has_unseen_globals_(unit.has_star_import || unit.rebinds_globals) {
    for (const Binding& binding : unit.names.bindings()) {
      const ScopeId host = host_of(unit.names, binding.scope);
      if (host != binding.scope) inlined_.emplace(host, binding.name);
    }
    for (const Mention& mention : unit.mentions) {
      has_mangled_names_ |= looks_mangled(mention.name);
      if (mention.kind == BindingKind::parameter)
        takes_keyword_[mention.binding] = takes_keyword(mention.node);
    }
    for (const Span comment : tree().comments()) {
      const std::vector<std::string_view> words = words_in(comment.of(tree().text()));
      if (!words.empty() && words[0] == "type") words_in_type_comments_.insert(words.begin(), words.end());
    }
  }

  [[nodiscard]] Undeclared meaning_if_undeclared(std::string_view name) const override {
    if (may_be_builtin(name)) return Undeclared::built_in;
    // To lose its declaration changes nothing for such a name.
    if (unbound_already_.contains(std::string(name))) return Undeclared::unknown;
    static const WordSet provided("_ True False None reveal_type display get_ipython");
    return has_unseen_globals_ || is_dunder(name) || provided.contains(name) ? Undeclared::perhaps_provided
                                                                             : Undeclared::nothing;
  }

  [[nodiscard]] std::vector<WordList> vocabulary() const override {
    static const WordSet library(
        "len open list dict str int range input set id isinstance sorted zip enumerate getattr object "
        "Exception os sys re json random pickle subprocess time");
    return {{"a builtin or a module of the library", library.list()},
            {"an attribute", attributes_},
            {"a soft keyword", {"match", "case"}, true}};
  }

 private:
  [[nodiscard]] const Guard* own_objection(const NameTable& names, BindingId id,
                                           std::string_view name) const override {
    const Binding& binding = names.binding(id);
    if (words_in_type_comments_.contains(name) || words_in_type_comments_.contains(binding.name))
      return &guards::hidden_use;
    if (takes_keyword_[id] &&
        (keyword_arguments_.contains(std::string(name)) || words_in_strings_.contains(name))) {
      return &guards::named_by_caller;
    }
    if (shares_a_slot(names, binding, name) || shares_a_slot(names, binding, binding.name))
      return &guards::ambiguous_binding;
    // A global that is read before it is assigned would find the builtin.
    const bool reserved_here =
        binding.scope == NameTable::file && (may_be_builtin(name) || words_in_strings_.contains(name));
    const bool reserved = is_conventional(name) || is_reflective(name) || looks_mangled(name) ||
                          normalized(name) != name || (is_private(name) && !mangles_alike(names, binding));
    return reserved || reserved_here ? &guards::reserved_name : nullptr;
  }

  /// CPython 3.14 confuses a comprehension's variable with a namesake that its function takes from a function
  /// around. One that the function owns shares its slot, which changes the order of finalizers.
  [[nodiscard]] bool shares_a_slot(const NameTable& names, const Binding& binding,
                                   std::string_view name) const {
    if (binding.scope == NameTable::file) return false;
    const ScopeId host = host_of(names, binding.scope);
    if (host != binding.scope) {
      const auto outer = names.visible_at(sees_drops_ ? host : names.scope(host).parent, 0, name);
      const auto is_in_host = [&](std::uint32_t use) {
        return names.encloses(host, names.uses()[use].scope);
      };
      if (outer && names.binding(*outer).scope != NameTable::file &&
          std::ranges::any_of(names.binding(*outer).uses, is_in_host))
        return true;
    } else if (sees_drops_ && inlined_.contains({host, std::string(name)})) {
      return true;
    }
    return std::ranges::any_of(binding.uses, [&](std::uint32_t use) {
      for (ScopeId scope = names.uses()[use].scope; scope > binding.scope;
           scope = names.scope(scope).parent) {
        if (inlined_.contains({scope, std::string(name)})) return true;
      }
      return false;
    });
  }

  /// Whether a private name would stand for one name at all uses of the binding, and for no other name of the
  /// file.
  [[nodiscard]] bool mangles_alike(const NameTable& names, const Binding& binding) const {
    return !has_mangled_names_ && std::ranges::none_of(binding.uses, [&](std::uint32_t use) {
      return crosses_a_class(names, binding.scope, names.uses()[use].scope);
    });
  }

  std::vector<std::string_view> attributes_;
  std::unordered_set<std::string> keyword_arguments_;
  Words words_in_strings_;
  /// Keeps some of those words alive.
  std::deque<std::string> spellings_;
  Words words_in_type_comments_;
  std::unordered_set<std::string> unbound_already_;
  std::vector<bool> takes_keyword_;
  /// The variables of comprehensions, by their hosts.
  std::set<std::pair<ScopeId, std::string>> inlined_;
  bool sees_drops_;
  bool has_unseen_globals_;
  bool has_mangled_names_ = false;
};

}  // namespace

std::shared_ptr<const Speller> make_speller(Unit& unit) {
  return std::make_shared<const PythonSpeller>(unit);
}

}  // namespace metamorphic::python
