#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/syntax/edit.hpp"
#include "core/syntax/lines.hpp"
#include "drivers/readers/report.hpp"

namespace metamorphic {

/// The edits of a fix in bytes of the submitted text. `lines` are those of the staged text, which has no
/// byte-order mark. Nothing, if an edit lies outside it.
std::optional<std::vector<Edit>> edits_of(const RecordedFix& fix, std::string_view submitted,
                                          const Lines& lines);

}  // namespace metamorphic
