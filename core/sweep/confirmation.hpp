#pragma once

#include "core/sweep/options.hpp"
#include "core/sweep/subject.hpp"

namespace metamorphic {

/// Reports a subject's leads as findings, one for each transform, code and kind, and takes them from it.
/// Unless the options say otherwise, one site of each must compile as its seed does, and show the difference
/// when the pair is run alone, and again. If two such runs disagree, the subject becomes unverifiable.
/// For an old finding, the run of the previous build is the second.
void settle_leads(Subject& subject, const StartedAnalyzer& analyzer, const SweepOptions& options);

}  // namespace metamorphic
