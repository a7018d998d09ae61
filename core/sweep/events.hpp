#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/evidence/record.hpp"

namespace metamorphic {

// What the engine tells of its work. It keeps no record itself. An object is named by its number in the seed.

struct TextRead {
  std::string sha256;
};

/// All of a seed's record that no analyzer decides.
struct SeedDescribed {
  FileRecord description;
};

/// From here on, the analyzer's results on the seed are no pass.
struct CheckFailed {
  std::string reason;
  std::string detail;
};

struct DiagnosticSeen {
  std::string code;
  bool is_compared = true;
  std::optional<std::size_t> object;
};

/// What is to become of the steps of one transform.
struct StepsPlanned {
  std::string transform;
  std::size_t to_try = 0;
  std::size_t passed_over = 0;
  std::size_t in_other_shards = 0;
  std::size_t unread = 0;
  /// Those in which all of them lie where the analyzer does not read.
  std::vector<std::size_t> unread_objects;
};

/// A step that was to be tried is done with.
struct StepSettled {
  enum class Fate : std::uint8_t { compared, failed_check, passed_over };

  std::string transform;
  std::size_t object = 0;
  Fate fate = Fate::compared;
};

/// One of several transforms stands for a variant that mixes them.
struct VariantAnalysed {
  std::string transform;
};

struct FixesTested {
  FixCounts counts;
  bool is_of_seed = false;
};

/// Two runs on one text disagreed.
struct UnsteadySeen {
  std::string code;
  /// Nothing, if it may be about any.
  std::optional<std::size_t> object;
};

/// What a compiler made of the pair of a finding that has been told. So no finding waits for its proof.
struct ProofTried {
  std::string transform;
  /// Of the site that was confirmed.
  std::uint64_t rank = 0;
  std::string diff;
  Proof proof;
};

struct Event {
  using News =
      std::variant<TextRead, SeedDescribed, CheckFailed, DiagnosticSeen, StepsPlanned, StepSettled,
                   VariantAnalysed, FixesTested, UnsteadySeen, ExpectedDifference, Finding, ProofTried>;

  std::size_t seed = 0;
  /// Means nothing for the first two kinds of news.
  std::size_t analyzer = 0;
  News news;
};

/// Several threads may call it at once, but for one seed and analyzer only one does at a time.
using EventSink = std::function<void(Event)>;

}  // namespace metamorphic
