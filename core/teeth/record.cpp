#include "core/teeth/record.hpp"

#include <array>

namespace metamorphic {
namespace {

std::optional<double> percent_rounded_down(std::size_t part, std::size_t whole) {
  if (whole == 0) return std::nullopt;
  const std::size_t hundredths = part * 10'000 / whole;
  return static_cast<double>(hundredths) / 100;
}

}  // namespace

std::string_view name_of(MutantOutcome outcome) {
  constexpr std::array<std::string_view, 5> names{"caught", "missed", "unviable", "timeout", "unverifiable"};
  return names.at(static_cast<std::size_t>(outcome));
}

void TeethCounts::add(MutantOutcome outcome) {
  const std::array counters{&caught, &missed, &unviable, &timed_out, &unverifiable};
  ++*counters.at(static_cast<std::size_t>(outcome));
}

std::optional<double> TeethCounts::score() const {
  return percent_rounded_down(caught, caught + missed);
}

std::optional<double> TeethCounts::unviable_percent() const {
  return percent_rounded_down(unviable, mutants());
}

TeethCounts TeethRecord::counts() const {
  TeethCounts all;
  for (const MutantRecord& mutant : mutants) all.add(mutant.outcome);
  return all;
}

}  // namespace metamorphic
