#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "core/harvested_case.hpp"
#include "core/language.hpp"
#include "core/toolchain.hpp"
#include "core/transform.hpp"
#include "core/workspace.hpp"

namespace metamorphic {

struct SeedFile {
  std::string path;
  const Language* language = nullptr;
  std::size_t bytes = 0;
  /// Null, unless it was a test case.
  std::shared_ptr<const HarvestedCase> harvested;
};

/// Where a seed's text belongs, and how to read it.
struct SeedOrigin {
  std::string path;
  const Language* language = nullptr;
  const Toolchain* toolchain = nullptr;
  bool closed_world = false;
  std::shared_ptr<const HarvestedCase> harvested;
};

/// A source file, understood in its surroundings.
struct Seed {
  SeedOrigin origin;
  Staging staging;
  std::shared_ptr<const Reader> reader;
  Model model;

  [[nodiscard]] const std::string& text() const { return model.text(); }
  [[nodiscard]] const Lines& lines() const { return model.tree->lines(); }
};

SeedOrigin origin_of(const Workspace& workspace, const SeedFile& file, bool closed_world);

/// Throws Unverifiable.
Seed load_seed(SeedOrigin origin, std::string text);
Seed read_seed(const Workspace& workspace, const SeedFile& file, bool closed_world);
/// A text that needs no other file, with no more of a seed's surroundings than what its test case gives the
/// analyzer. Throws Unverifiable.
Seed stand_alone_seed(SeedOrigin origin, std::string text);
/// Another text, in the surroundings of a seed. Throws Unverifiable.
Seed with_text(const Seed& seed, std::string text);

/// One for each transform, empty if that is for another language. Throws Unverifiable past the limit on
/// steps.
std::vector<Proposal> propose_all(const Seed& seed, const std::vector<const Transform*>& transforms,
                                  const ProposalOptions& options);
/// For texts made from a seed, which may have outgrown the limit. Such a text offers nothing.
Proposal propose(const Seed& seed, const Transform& transform, const ProposalOptions& options);

using Steps = std::vector<const Step*>;

Steps pointers_to(const std::vector<Step>& steps);

/// The text of a variant, without any check.
Rewritten apply_steps(std::string_view seed, const Steps& steps);

/// Applies steps of one transform and parses the result. Nothing, if it is not what the transform claims.
std::optional<Rewritten> make_variant(const Seed& seed, const Transform& transform, const Steps& steps);

}  // namespace metamorphic
