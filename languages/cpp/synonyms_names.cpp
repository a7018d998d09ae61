// `m()` and `this->m()`, `f` and `::f`.
//
// A call of a non-static member function by its bare name is defined as the call through `this`, virtual or
// not, and a member that is found turns off the lookup by arguments. A name that only the global namespace
// declares means the same with `::`, except that a template's arguments may find an overload further down.

#include <algorithm>

#include "kinds/cpp.hpp"
#include "languages/cpp/synonyms.hpp"

namespace metamorphic::cpp {
namespace {

class Qualifier {
 public:
  explicit Qualifier(CppSites& sites) : sites_(sites) {}

  void add(const Construct& site) {
    const Tokens tokens = sites_.unit.tokens(site.span);
    if (site.is(Form::name) && site.binding && !sites_.cpp.is_local(*site.binding)) {
      const std::string word(site.node.text());
      if (is_own_method(site, word)) {
        offer(site, {SynonymKind::qualification, "this", "call $1 through `this`"}, "this->" + word,
              objection_to_method(site, word));
      } else if (sites_.cpp.names.binding(*site.binding).scope == NameTable::file) {
        offer(site, {SynonymKind::qualification, "global", "write $1 with `::`"}, "::" + word,
              objection_to_global(site, site.node.text()));
      }
    } else if (site.is(Form::member) && site.children.front()->is(Form::self)) {
      const std::string_view word = site.node.child("field"_f).text();
      if (is_own_method(site, word))
        offer(site, {SynonymKind::qualification, "bare", "call $1 without `this`"}, word,
              objection_to_method(site, word));
    } else if (site.is(Form::other_expression) && tokens.size() == 3 && is_scope_operator(tokens, 0) &&
               sites_.cpp.values.contains(tokens[2].text)) {
      offer(site, {SynonymKind::qualification, "bare", "write $1 without `::`"}, tokens[2].text,
            objection_to_global(site, tokens[2].text));
    }
  }

 private:
  /// Where the seed declares a name, if it does so in the global namespace alone.
  struct Global {
    bool is_only_global = true;
    Offset first = ~Offset{0};
    Offset last = 0;
  };

  void offer(const Construct& site, const c::Direction& direction, const Text& text, const Guard* objection) {
    sites_.respell(site, direction, {site.span, text}, objection);
  }

  bool is_own_method(const Construct& callee, std::string_view word) {
    if (callee.part != Part::callee) return false;
    const Node function = enclosing(callee.node, "function_definition"_k, "lambda_expression"_k);
    const Node members = sites_.name_types.class_of(function).members;
    const auto [entry, is_new] = methods_.try_emplace({members.index(), std::string(word)});
    if (!is_new) return entry->second;
    const std::vector<Node> found = NameTypes::declarators_in(members, word);
    // A static namesake may be called where there is no `this`.
    const auto is_method = [&](Node declarator) {
      const Node member = declarator.parent();
      return c::core_of(declarator).parent().is("function_declarator"_k) && member.child("type"_f) &&
             !member.is("type_definition"_k) &&
             !sites_.unit.may_say({member.span().begin, declarator.span().begin}, "static");
    };
    return entry->second = !found.empty() && std::ranges::all_of(found, is_method) &&
                           !members.child_of_kind("using_declaration"_k);
  }

  /// In a template, `this->` makes the call depend on its arguments.
  [[nodiscard]] const Guard* objection_to_method(const Construct& callee, std::string_view word) const {
    const bool may_differ = sites_.may_be_local(word) || c::may_be_generic(sites_.unit, callee.node);
    return may_differ ? &guards::other_meaning : nullptr;
  }

  const Global& global_named(std::string_view word) {
    const auto [known, is_new] = globals_.try_emplace(word);
    Global& global = known->second;
    if (!is_new) return global;
    const c::DeclarationIndex& index = sites_.types.index();
    global.is_only_global = !sites_.lacks_scope && !sites_.may_be_local(word) &&
                            !sites_.cpp.headers.mentions(word) && !sites_.cpp.may_be_type(word) &&
                            !index.other_names.contains(word);
    for (auto [entry, end] = index.declarators.equal_range(word); entry != end; ++entry) {
      const Node declaration = outermost(entry->second.parent(), "template_declaration"_k);
      global.is_only_global &= declaration.parent().is("translation_unit"_k);
      global.first = std::min(global.first, declaration.span().begin);
      global.last = std::max(global.last, declaration.span().begin);
    }
    return global;
  }

  const Guard* objection_to_global(const Construct& site, std::string_view word) {
    // The grammar would read `a < b && c > ::d` as the member of a template.
    if (sites_.unit.before(site.span) == ">") return &guards::fixed_form;
    const Global& global = global_named(word);
    const Offset needed = c::may_be_generic(sites_.unit, site.node) ? global.last : global.first;
    return global.is_only_global && global.first <= needed && needed < site.span.begin
               ? nullptr
               : &guards::other_meaning;
  }

  CppSites& sites_;
  std::map<std::pair<std::uint32_t, std::string>, bool> methods_;
  std::unordered_map<std::string_view, Global> globals_;
};

}  // namespace

void add_qualifications(CppSites& sites) {
  Qualifier qualifier(sites);
  for (const Construct& construct : sites.outline.constructs) qualifier.add(construct);
}

}  // namespace metamorphic::cpp
