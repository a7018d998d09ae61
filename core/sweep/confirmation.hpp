#pragma once

#include "core/sweep/subject.hpp"

namespace metamorphic {

/// Turns a subject's leads into findings, one for each transform, code and kind. With `confirm`, one site of
/// each must compile as its seed does, and show the difference when the pair is run alone, and again. If two
/// such runs disagree, the subject becomes unverifiable.
void settle_leads(Subject& subject, const Bench& bench, bool confirm);

}  // namespace metamorphic
