#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/model.hpp"
#include "core/syntax/edit.hpp"

namespace metamorphic {

/// A change that is meant to alter what a program does. It is no Step and converts to none, so a sweep cannot
/// take it for a variant.
struct Mutant {
  std::string_view mutation;
  std::string description;
  std::vector<Edit> edits;

  /// The least text of the seed that holds all its edits.
  [[nodiscard]] Span site() const;
  /// What stands there instead.
  [[nodiscard]] std::string replacement(std::string_view seed) const;
};

/// A kind of mutant. It reads the model, and never asks for the language.
struct Mutation {
  std::string_view name;
  std::function<std::vector<Mutant>(const Model&)> mutate;
};

/// In the order of the text. Where two mutations make the same change, the first has it.
std::vector<Mutant> mutants_of(const Model& model, std::span<const Mutation> mutations);

}  // namespace metamorphic
