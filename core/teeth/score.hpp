#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/teeth/record.hpp"

namespace metamorphic {

/// A number from 0 to 100 with at most nine decimals, and perhaps a percent sign. Otherwise nothing.
std::optional<double> parse_percent(std::string_view text);

/// Compares the exact score, and not the rounded one. False with nothing to divide by.
bool reaches(const TeethCounts& counts, double percent);

/// Sets the status and its reason, from the mutants and the skipped seeds.
void settle_status(TeethRecord& record);

/// The seeds that could not be judged, or that have a mutant which could not.
std::size_t unverifiable_seeds(const TeethRecord& record);

enum class TeethConclusion : std::uint8_t { held, timed_out, too_low, no_score, too_many_unverifiable };

TeethConclusion conclusion_of(const TeethRecord& record, std::size_t unverifiable_allowed);

}  // namespace metamorphic
