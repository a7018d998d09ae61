#pragma once

#include "core/evidence/record.hpp"

namespace metamorphic {

/// Gives every object a status for each analyzer and transform, from its counts and its file's check.
void settle_objects(SweepRecord& record);

/// Adds what another shard showed of the same object.
void add_object(CodeObject& into, const CodeObject& more);

}  // namespace metamorphic
