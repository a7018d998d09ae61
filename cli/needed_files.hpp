#pragma once

#include <optional>
#include <vector>

#include "core/evidence/record.hpp"
#include "core/reduce/example.hpp"
#include "drivers/files.hpp"

namespace metamorphic {

/// Users publish the folders of findings. This leaves to each example only as much of its project as the
/// analyzer needs to say the same of the pair. What it writes for them lasts as long as it does.
class NeededFiles {
 public:
  /// There is an example for each group of the record.
  NeededFiles(std::vector<std::optional<Example>>& examples, const SweepRecord& record,
              const std::vector<Analyzer*>& analyzers, const SweepOptions& options);

 private:
  ScratchFolder scratch_;
};

}  // namespace metamorphic
