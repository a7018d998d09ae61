#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/model/equivalence.hpp"
#include "core/model/model.hpp"
#include "core/step.hpp"
#include "core/trigger.hpp"

namespace metamorphic {

struct FixResults;

/// A program, and one of its variants.
struct TransformExample {
  /// Its ending tells the language.
  std::string file_name;
  std::string before;
  /// Empty if the guards must refuse every step.
  std::string after;
};

using TriggerOf = std::function<Trigger(const Model& seed, const Step& step)>;

struct TransformInfo {
  std::string name;
  std::string summary;
  /// Why a step keeps the meaning, in a sentence for the reader of a finding.
  std::string soundness;
  /// What it changes that some rules are meant to react to: see known_aspects().
  std::vector<std::string> aspects;
  std::vector<const Guard*> guards;
  std::vector<TransformExample> examples;
  /// Empty for a built-in transform. Otherwise where it comes from, since its soundness is its author's
  /// claim.
  std::string origin;
  /// If not empty, the one language that it is for.
  std::string language;
  /// Without it, all the transform's findings count as one cause.
  TriggerOf trigger;
  /// Its steps aim at the fixes of a seed, and only broken fixes count in its variants. Those are judged on
  /// their own, so a step need only leave a valid program.
  bool aims_at_fixes = false;

  [[nodiscard]] Trigger trigger_of(const Model& seed, const Step& step) const {
    return trigger ? trigger(seed, step) : Trigger();
  }
};

struct ProposalOptions {
  std::uint64_t random_seed = 0;
  /// The most names to try for one binding. If not set, small seeds get more than large ones.
  std::optional<std::size_t> names_per_binding;
  /// If set, a transform may leave out the steps at other sites.
  std::optional<Span> site;
  /// For a transform that aims at them. Null until the seed has been analysed, and in `retake`.
  const FixResults* fixes = nullptr;
};

/// The steps that a transform offers for a seed, and a count of those that it refused.
struct Proposal {
  std::vector<Step> steps;
  std::map<std::string_view, std::size_t> refusals;
  /// The guard and the site of each refusal that has one.
  std::vector<std::pair<std::string_view, Span>> refused_sites;

  /// Counts for the file, and for none of its functions.
  void refuse(const Guard& guard) { ++refusals[guard.name]; }
  void refuse(const Guard& guard, Span site) {
    refuse(guard);
    refused_sites.emplace_back(guard.name, site);
  }
};

/// A kind of rewrite that keeps the meaning of a program. It reads the model, and never asks for the
/// language.
class Transform {
 public:
  virtual ~Transform() = default;

  [[nodiscard]] virtual const TransformInfo& info() const = 0;
  /// The same model and options give the same steps, in the same order.
  [[nodiscard]] virtual Proposal propose(const Model& model, const ProposalOptions& options) const = 0;
  /// Whether a variant, parsed again, is what the transform claims that it is.
  [[nodiscard]] virtual bool holds(const ModelPair& pair) const = 0;
  /// Whether its steps may share a variant with those of other transforms, on other lines. They must pass
  /// `keeps_structure` then.
  [[nodiscard]] virtual bool mixes() const { return false; }
  /// The step with this site and argument, if the guards allow it. It serves to find a step again in a
  /// smaller seed.
  [[nodiscard]] virtual std::optional<Step> retake(const Model& model, Span site,
                                                   std::string_view argument) const;
};

}  // namespace metamorphic
