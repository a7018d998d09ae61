#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cli/reports/overview.hpp"
#include "core/evidence/record.hpp"
#include "core/transform.hpp"

namespace metamorphic {

/// What a sweep prints beside its record.
struct ScreenSetting {
  /// The output folder.
  std::string out;
  /// They say why a step is sound.
  std::vector<const Transform*> transforms;
  /// Those with which a finding's folder is replayed.
  std::vector<std::string> replay_options;
  /// Whether to show every group, however long that gets.
  bool is_verbose = false;
  /// Those that the caller prints on the same screen.
  std::size_t other_rows = 0;
};

struct Screen {
  std::string causes;
  /// What was checked and what was not, up to the last line.
  std::string summary;
};

/// As much as fits on one screen. A small sweep is shown whole.
Screen screen_of(const Overview& overview, const ScreenSetting& setting);

}  // namespace metamorphic
