#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "core/sweep/options.hpp"
#include "core/sweep/plan.hpp"
#include "core/sweep/time_budget.hpp"
#include "core/sweep/unread.hpp"

namespace metamorphic {

/// What all the chunks of a sweep work with.
struct SweepContext {
  /// An entry is empty if that analyzer does not work.
  const std::vector<std::optional<StartedAnalyzer>>& analyzers;
  const Workspace& workspace;
  const SweepOptions& options;
  Workers& workers;
  TimeBudget& budget;
  EventSink sink;
};

/// Seeds that are in memory together, so that small ones can share runs of an analyzer. Each pass tries the
/// next packs of each of them, and confirms what those show.
class Chunk {
 public:
  explicit Chunk(const SweepContext& context) : context_(context) {}

  /// `index` is its place among the seeds of the sweep.
  void add(const SeedFile& file, std::size_t index);
  [[nodiscard]] std::size_t size() const { return members_.size(); }
  [[nodiscard]] std::size_t bytes() const;
  [[nodiscard]] bool is_done() const;

  void run_pass();
  /// Frees the models and steps. The next pass, if there is one, makes them again.
  void unload();
  /// Null, if the seed is not in memory.
  [[nodiscard]] const Seed* seed_at(std::size_t index) const;

 private:
  /// One analyzer's part in one seed.
  struct Progress {
    bool is_done = false;
    std::optional<Answer> baseline;
    std::optional<Unread> unread;
    Knowledge knowledge;
    std::size_t packs_tried = 0;
    std::size_t passes = 0;
    // Only while the seed is in memory.
    std::optional<Subject> subject;
    /// Of the transforms that aim at fixes, by their numbers.
    std::map<std::size_t, Proposal> aimed;
    std::vector<Pack> packs;
    std::vector<Steps> reserve;
  };

  struct Member {
    SeedFile file;
    std::size_t index = 0;
    std::string sha256;
    std::unique_ptr<PreparedSeed> prepared;
    std::vector<Progress> by_analyzer;

    [[nodiscard]] bool is_done() const;
  };

  class Pass;

  void load(Member& member) const;

  const SweepContext& context_;
  std::list<Member> members_;
};

}  // namespace metamorphic
