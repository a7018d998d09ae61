#include "core/fixes/fixed_names.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "core/fixes/words.hpp"

namespace metamorphic {
namespace {

std::vector<Span> spans_not_understood(const Model& model) {
  std::vector<Span> spans;
  for (const Function& function : model.functions) {
    if (!function.problem.empty()) spans.push_back(function.span);
  }
  return spans;
}

std::size_t undeclared_uses(const NameTable& names, const Binding& like) {
  const std::optional<BindingId> id = names.declared_in(NameTable::outside, like.name, like.space);
  return id ? names.binding(*id).uses.size() : 0;
}

/// Whether one edit takes away a block that declares it, and the statement around that block.
bool goes_with_a_branch(const Binding& binding, const Model& before, const std::vector<PlacedEdit>& edits) {
  const auto is_in_branch = [&](std::uint32_t index) {
    const Use& use = before.names.uses()[index];
    if (!use.declares) return true;
    const auto edit =
        std::ranges::find_if(edits, [&](const PlacedEdit& one) { return one.before.contains(use.span); });
    if (edit == edits.end()) return false;
    const auto is_taken = [&](const Statement& one) {
      return one.span.contains(use.span) && edit->before.contains(one.span.begin);
    };
    return std::ranges::count_if(before.blocks, [&](const Block& block) {
             return std::ranges::any_of(block.statements, is_taken);
           }) > 1;
  };
  return std::ranges::all_of(binding.uses, is_in_branch);
}

/// The end of the innermost statement that holds a place.
Offset end_of_statement_at(const Model& model, Offset at) {
  for (const Block& block : model.blocks) {
    const auto own =
        std::ranges::find_if(block.statements, [&](const Statement& one) { return one.span.contains(at); });
    if (own != block.statements.end()) return own->span.end;
  }
  return at;
}

/// Code outside functions runs from the top, and a Python module's name is the built-in until it is assigned.
bool runs_before_declaration(const Model& model, const Use& use, const Use& declaration) {
  const auto holds_use = [&](const Function& one) { return one.span.contains(use.span); };
  return model.names.binding(use.binding).scope == NameTable::file &&
         use.span.begin < end_of_statement_at(model, declaration.span.begin) &&
         std::ranges::none_of(model.functions, holds_use);
}

}  // namespace

FixedNames::FixedNames(const FixTrial& trial, const Model& after) : trial_(trial), after_(after) {
  const std::vector<Span> unclear = spans_not_understood(after);
  std::map<std::pair<std::size_t, std::string_view>, std::size_t> by_fix;
  std::map<std::string_view, std::size_t> in_all;
  for (const Use& use : after.names.uses()) {
    if (!use.spelled || use.span.size() == 0 || use.span.of(after.text()) != binding_of(use).name ||
        std::ranges::any_of(unclear, [&](Span span) { return span.contains(use.span); }))
      continue;
    if (!is_written(use)) {
      untouched_.push_back(&use);
      continue;
    }
    written_.push_back({&use, fix_at(use.span.begin, &PlacedEdit::after)});
    ++by_fix[{written_.back().fix, binding_of(use).name}];
    ++in_all[binding_of(use).name];
  }
  for (Written& one : written_) {
    const std::string& name = binding_of(*one.use).name;
    // To a diff, a line that a fix mode has moved is new.
    one.is_added = by_fix[{one.fix, name}] > replaced_words(one.fix, name) &&
                   (!trial.mode || in_all[name] > replaced_words(std::nullopt, name));
  }
}

/// So is a word that a fix has joined from two.
bool FixedNames::is_written(const Use& use) const {
  const PositionMap& map = trial_.fixed.map;
  const Offset last = use.span.end - 1;
  return !map.is_copied(use.span.begin) || !map.is_copied(last) ||
         map.to_seed(last) - map.to_seed(use.span.begin) != last - use.span.begin;
}

/// That of the first edit that does not end before the offset.
std::size_t FixedNames::fix_at(Offset offset, Span PlacedEdit::* side) const {
  const auto edit = std::ranges::lower_bound(trial_.edits, offset, {},
                                             [&](const PlacedEdit& one) { return (one.*side).end; });
  return edit != trial_.edits.end() ? edit->fix : trial_.edits.back().fix;
}

/// Words and not uses, since a fix may take a name out of a string or a comment.
std::size_t FixedNames::replaced_words(std::optional<std::size_t> fix, std::string_view name) const {
  const std::string_view text = trial_.target->file.text;
  std::size_t count = 0;
  for (const Fix& own : fix ? std::span(trial_.fixes).subspan(*fix, 1) : std::span(trial_.fixes)) {
    for (const Edit& edit : own.edits) count += count_of_word(edit.target.of(text), name);
  }
  return count;
}

const Use* FixedNames::declaration_of(const Binding& binding, bool written) const {
  for (const std::uint32_t index : binding.uses) {
    const Use& use = after_.names.uses()[index];
    if (use.declares && use.spelled && use.span.size() > 0 && is_written(use) == written) return &use;
  }
  return nullptr;
}

bool FixedNames::is_new(const Binding& binding) const {
  return declaration_of(binding, true) != nullptr && declaration_of(binding, false) == nullptr;
}

Undeclared FixedNames::meaning_of(const std::string& name) const {
  return after_.speller ? after_.speller->meaning_if_undeclared(name) : Undeclared::unknown;
}

std::optional<BindingId> FixedNames::earlier_binding(const Use& use, const Model& before) const {
  const std::optional<BindingId> id = before.names.spelled_at(trial_.fixed.map.to_seed(use.span.begin));
  return id && before.names.binding(*id).name == binding_of(use).name ? id : std::nullopt;
}

std::optional<Flaw> FixedNames::flaw_of_written(const Written& written, const Model& before) const {
  const Binding& binding = binding_of(*written.use);
  if (binding.kind != BindingKind::external || binding.space != NameSpace::ordinary ||
      meaning_of(binding.name) != Undeclared::nothing || undeclared_uses(before.names, binding) > 0)
    return std::nullopt;
  // A string or a comment may have named it, and then it was no less unbound before.
  std::size_t uses = 0;
  for (const Binding& other : before.names.bindings())
    uses += other.name == binding.name ? other.uses.size() : 0;
  if (count_of_word(before.text(), binding.name) > uses) return std::nullopt;
  return Flaw{Kind::fix_captures, written.fix,
              fmt::format("the fix writes `{}`, which is bound nowhere", binding.name)};
}

std::optional<Flaw> FixedNames::flaw_of_untouched(const Use& use, const Model& before) const {
  const Binding& now = binding_of(use);
  if (use.declares || now.kind == BindingKind::member) return std::nullopt;
  const std::optional<BindingId> id = earlier_binding(use, before);
  if (!id) return std::nullopt;
  const Binding& earlier = before.names.binding(*id);
  const bool was_declared = earlier.kind != BindingKind::external;
  if (now.kind == BindingKind::external) {
    if (!was_declared || meaning_of(now.name) != Undeclared::nothing ||
        before.speller->meaning_if_undeclared(now.name) != Undeclared::nothing ||
        undeclared_uses(after_.names, now) <= undeclared_uses(before.names, now))
      return std::nullopt;
    // A branch that a fix removes never ran, so the name had no value before either.
    if (goes_with_a_branch(earlier, before, trial_.edits)) return std::nullopt;
    return Flaw{Kind::fix_captures,
                fix_at(before.names.uses()[earlier.uses.front()].span.begin, &PlacedEdit::before),
                fmt::format("`{}` is still used, and after the fix nothing declares it there", now.name)};
  }
  // A fix may mean to declare what was missing, or to import a name once more.
  const bool may_be_meant =
      was_declared ? now.kind == BindingKind::import && earlier.kind == BindingKind::import
                   : now.scope == NameTable::file || meaning_of(now.name) != Undeclared::built_in;
  if (may_be_meant || !is_new(now)) return std::nullopt;
  // If it has replaced a declaration of that name, the new one may be the same.
  const bool has_replaced_one = std::ranges::any_of(trial_.edits, [&](const PlacedEdit& edit) {
    return std::ranges::any_of(before.names.uses_in(edit.before), [&](const Use& old) {
      return old.declares && before.names.binding(old.binding).name == now.name;
    });
  });
  if (has_replaced_one) return std::nullopt;
  return Flaw{Kind::fix_captures, fix_at(declaration_of(now, true)->span.begin, &PlacedEdit::after),
              fmt::format("the fix declares `{0}`, and so hides another `{0}` where that is used", now.name)};
}

std::vector<Flaw> FixedNames::flaws(const Model& before) const {
  std::vector<Flaw> found;
  std::set<BindingId> blamed;
  const auto add = [&](const Use& use, std::optional<Flaw> flaw) {
    if (flaw && blamed.insert(use.binding).second) found.push_back(std::move(*flaw));
  };
  for (const Written& written : written_) add(*written.use, flaw_of_written(written, before));
  const std::vector<Span> unclear = spans_not_understood(before);
  for (const Use* use : untouched_) {
    const Offset at = trial_.fixed.map.to_seed(use->span.begin);
    if (!blamed.contains(use->binding) &&
        std::ranges::none_of(unclear, [&](Span span) { return span.contains(at); }))
      add(*use, flaw_of_untouched(*use, before));
  }
  return found;
}

/// Whether the next of the old uses reads it, in a later statement of the same block.
bool FixedNames::is_read_next(const Written& assignment) const {
  const Offset at = assignment.use->span.begin;
  const std::vector<std::uint32_t>& uses = binding_of(*assignment.use).uses;
  const auto next = std::ranges::find_if(uses, [&](std::uint32_t index) {
    const Use& use = after_.names.uses()[index];
    return use.span.begin > at && use.span.size() > 0 && !is_written(use);
  });
  if (next == uses.end() || after_.names.uses()[*next].declares) return false;
  for (const Block& block : after_.blocks) {
    const auto own =
        std::ranges::find_if(block.statements, [&](const Statement& one) { return one.span.contains(at); });
    if (own == block.statements.end()) continue;
    return Span{own->span.end, block.statements.back().span.end}.contains(
        after_.names.uses()[*next].span.begin);
  }
  return false;
}

std::vector<Namesake> FixedNames::namesakes(const Model& before) const {
  std::vector<Namesake> found;
  std::set<std::pair<std::size_t, BindingId>> seen;
  for (const Written& written : written_) {
    const Use& use = *written.use;
    const Binding& binding = binding_of(use);
    if (!written.is_added || binding.kind == BindingKind::import || binding.kind == BindingKind::member)
      continue;
    const Use* declaration = declaration_of(binding, false);
    if (declaration == nullptr || (!use.declares && runs_before_declaration(after_, use, *declaration)))
      continue;
    const std::optional<BindingId> id = earlier_binding(*declaration, before);
    if (!id || !seen.emplace(written.fix, use.binding).second) continue;
    const bool is_declared_too = std::ranges::any_of(written_, [&](const Written& other) {
      return other.use->declares && binding_of(*other.use).name == binding.name &&
             is_new(binding_of(*other.use));
    });
    const Undeclared meaning = meaning_of(binding.name);
    const bool hides_something = meaning == Undeclared::built_in ||
                                 (binding.scope != NameTable::file &&
                                  (meaning == Undeclared::unknown ||
                                   after_.names.visible_at(after_.names.scope(binding.scope).parent,
                                                           use.span.begin, binding.name, binding.space)));
    if (use.declares ? is_read_next(written) : hides_something)
      found.push_back({written.fix, binding.name, *id, use.declares, is_declared_too});
  }
  return found;
}

std::vector<std::vector<std::string>> FixedNames::brought_in() const {
  std::vector<std::vector<std::string>> names(trial_.fixes.size());
  for (const auto& [use, fix, is_added] : written_) {
    const Binding& binding = binding_of(*use);
    const bool is_users = binding.kind != BindingKind::external && !is_new(binding) &&
                          (binding.holds_value() || binding.scope != NameTable::file);
    if (is_added && !is_users && binding.space == NameSpace::ordinary &&
        std::ranges::count(names[fix], binding.name) == 0)
      names[fix].push_back(binding.name);
  }
  return names;
}

bool FixedNames::ignores(const Namesake& namesake, std::size_t fix) const {
  return std::ranges::any_of(written_, [&](const Written& written) {
    const Binding& binding = binding_of(*written.use);
    if (written.fix != fix || !written.is_added || binding.name != namesake.name ||
        written.use->declares != namesake.is_overwritten)
      return false;
    // A fix that brings a declaration along only where there is none does mean the one that is there.
    if (is_new(binding)) return namesake.is_overwritten || namesake.is_declared_too;
    const Undeclared meaning = meaning_of(binding.name);
    return binding.kind != BindingKind::external || meaning == Undeclared::built_in ||
           meaning == Undeclared::unknown;
  });
}

}  // namespace metamorphic
