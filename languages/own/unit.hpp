#pragma once

// What the parts of the front end for `.own` share. docs/notes/own.md gives the argument.

#include <map>

#include "core/model/outline.hpp"
#include "kinds/own.hpp"
#include "languages/common/nodes.hpp"
#include "languages/common/unit_base.hpp"
#include "languages/common/words.hpp"

namespace metamorphic::own {

/// What a variable is, or what a parameter takes.
enum class Holding : std::uint8_t {
  /// It may be any of the others, or a second name for a resource.
  unknown,
  number,
  view,
  owner,
};

/// One file, while it is read.
struct Unit : UnitBase {
  Unit(std::shared_ptr<const Tree> syntax, bool is_closed_world)
      : UnitBase(std::move(syntax), is_closed_world, Hiding::not_where_visible) {}

  /// By binding.
  std::vector<Holding> holdings;
  /// By the name of a function, what its parameters take. Nothing, if it is declared more than once.
  std::map<std::string_view, std::optional<std::vector<Holding>>> signatures;
  /// Conditions and templates are code of another language, which may call a function by one of these words.
  Words foreign_words;

  /// `word` must be a variable, or a name that declares one.
  [[nodiscard]] BindingId binding_of(Node word) const { return *binding_at(word); }
  [[nodiscard]] Holding holding_of(Node word) const { return holdings[binding_of(word)]; }
  /// What the parameter for an argument of a call takes.
  [[nodiscard]] Holding taken_as(Node argument) const;
  /// Whether the code around a variable may release its resource, or hand it on.
  [[nodiscard]] bool gives_up(Node variable) const;
};

/// The passes, in their order.
void find_names(Unit& unit);
/// Also marks the bindings that are shared.
void find_blocks(Unit& unit);
/// By the node of a statement: the resources and views that it, or the statement before it, mentions.
std::multimap<std::uint32_t, Permit> find_permits(const Unit& unit);
std::shared_ptr<const Outline> make_outline(const Unit& unit);
std::shared_ptr<const Speller> make_speller(Unit& unit);

}  // namespace metamorphic::own
