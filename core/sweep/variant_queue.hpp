#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/support/deadline.hpp"
#include "core/sweep/options.hpp"
#include "core/sweep/subject.hpp"

namespace metamorphic {

/// What became of some steps of a pack that were tried together.
struct VariantResult {
  enum class Ending : std::uint8_t { analysed, failed_check, out_of_time };

  Ending ending = Ending::out_of_time;
  const Rewritten* variant = nullptr;
  const Analysis* analysis = nullptr;
};

/// Makes variants, checks them, and has them analysed in as few runs as the memory allows.
class VariantQueue {
 public:
  using Then = std::function<void(const VariantResult&)>;

  VariantQueue(const StartedAnalyzer& analyzer, const SweepOptions& options)
      : analyzer_(analyzer), options_(options) {}

  void add(Subject& subject, Steps steps, Then then);
  [[nodiscard]] bool empty() const { return waiting_.empty(); }
  /// Runs all that wait now, and calls their `then` in order. What those add waits for the next call.
  void run_round(Deadline deadline);

  [[nodiscard]] const Judge& judge() const { return analyzer_.judge; }
  [[nodiscard]] const Transform& transform_of(const Step& step) const {
    return options_.transform_named(step.transform);
  }
  /// The leads in a verdict on steps of one transform: one for each code and kind.
  [[nodiscard]] std::vector<Lead> leads_of(const Pack& whole, const Steps& steps, const Verdict& verdict,
                                           const Analysis& analysis) const;
  /// The lead for a difference that could not be traced.
  [[nodiscard]] Lead untraced_lead(const Pack& whole, const Step& likeliest, const Difference& difference,
                                   Confirmation obstacle) const;

 private:
  struct Entry {
    Subject* subject;
    Steps steps;
    Then then;
  };

  void run_slice(std::span<const Entry> slice, Deadline deadline) const;
  /// Has the probes run that the verdicts on a slice will need. False if the time ran out first.
  [[nodiscard]] bool prepare_verdicts(std::span<const Entry> slice,
                                      const std::vector<VariantResult>& results) const;

  const StartedAnalyzer& analyzer_;
  const SweepOptions& options_;
  std::vector<Entry> waiting_;
};

bool is_of_one_transform(const Steps& steps);

void tell_expected(const Subject& subject, const std::string& transform, const Difference& difference,
                   const Expectation& expectation);
void tell_learned(const Subject& subject, const std::vector<Learned>& learned);

}  // namespace metamorphic
