#pragma once

// What the parts of the front end for `.own` share. docs/notes/own.md gives the argument.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/model/model.hpp"
#include "core/model/outline.hpp"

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
struct Unit {
  const Tree& tree;
  NameTable names;
  std::vector<Function> functions;
  /// By binding.
  std::vector<Holding> holdings;
  /// By the name of a function, what its parameters take. Nothing, if it is declared more than once.
  std::map<std::string_view, std::optional<std::vector<Holding>>> signatures;

  /// `word` must be a variable, or a name that declares one.
  [[nodiscard]] BindingId binding_of(Node word) const { return *names.spelled_at(word.span().begin); }
  [[nodiscard]] Holding holding_of(Node word) const { return holdings[binding_of(word)]; }
  /// What the parameter for an argument of a call takes.
  [[nodiscard]] Holding taken_as(Node argument) const;
  /// Whether the code around a variable may release its resource, or hand it on.
  [[nodiscard]] bool gives_up(Node variable) const;
};

/// Fills all that a unit holds but its tree.
void find_names(Unit& unit, bool closed_world);
/// Also marks the bindings that are shared.
std::vector<Block> find_blocks(Unit& unit);
/// By the node of a statement: the resources and views that it, or the statement before it, mentions.
std::multimap<std::uint32_t, Permit> find_permits(const Unit& unit);
std::shared_ptr<const Outline> make_outline(const Unit& unit, const std::vector<Block>& blocks);
std::shared_ptr<const Speller> make_speller(std::shared_ptr<const Tree> tree);

}  // namespace metamorphic::own
