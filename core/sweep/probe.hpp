#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/oracle/topics.hpp"
#include "core/sweep/runner.hpp"
#include "core/sweep/seed.hpp"

namespace metamorphic {

/// Why a rule seems meant to react to a transform.
struct Lesson {
  /// A sentence for the user.
  std::string evidence;
  Reach reach = Reach::line;
};

/// By code.
using Lessons = std::map<std::string, Lesson, std::less<>>;

/// Tries one transform all over a program, to see which rules that alone makes fire.
class Probe {
 public:
  /// A plain program has no defect that a step could bring to light, so fewer reactions are evidence there.
  enum class Ground : std::uint8_t { plain_program, users_seed };

  /// Without a transform it makes some lines very long, as any transform may. The arguments outlive it.
  Probe(const Seed& program, const Answer& baseline, Ground ground, const Transform* transform);

  /// Nothing, if the time ran out first.
  [[nodiscard]] const std::optional<Lessons>& lessons() const { return lessons_; }
  /// Calls `use` with the steps and the differences of each variant.
  void for_each_variant(const std::function<void(const Steps&, const std::vector<Difference>&)>& use) const;

  /// Analyses the variants of all in as few runs as may be.
  static void run(std::deque<Probe>& probes, Runner& runner, Deadline deadline);
  /// The widest reach that a lesson about a transform can have.
  static Reach reach_of(const Transform& transform);

  Probe(const Probe&) = delete;
  Probe& operator=(const Probe&) = delete;
  ~Probe() = default;

 private:
  struct Variant {
    Steps steps;
    Rewritten rewritten;
    std::vector<Difference> differences;
  };

  void make_variants_of(const Transform& transform);
  void make_wide_variant();
  [[nodiscard]] Lessons conclude() const;

  const Seed& program_;
  const Answer& baseline_;
  Ground ground_;
  const Transform* transform_;
  std::vector<Step> steps_;
  std::vector<Variant> variants_;
  std::optional<Lessons> lessons_;
};

}  // namespace metamorphic
