#include "core/evidence/fix_totals.hpp"

#include <fmt/core.h>

#include "core/evidence/totals.hpp"

namespace metamorphic {

FixTotals fix_totals_of(const SweepRecord& record, const AnalyzerRecord& analyzer) {
  FixTotals totals;
  for (const FileRecord& file : record.files) {
    for (const Check& check : file.checks) {
      if (check.analyzer != analyzer.name) continue;
      totals.in_seeds += check.seed_fixes;
      totals.in_variants += check.variant_fixes;
    }
  }
  return totals;
}

std::string untested_fixes(const SweepRecord& record) {
  for (const AnalyzerRecord& analyzer : record.analyzers) {
    if (analyzer.fixes.empty() || is_spared(record, analyzer)) continue;
    const FixCounts counts = fix_totals_of(record, analyzer).all();
    if (counts.tested == 0)
      return fmt::format("no fix of {} was tested; add a seed in which a rule with a fix fires",
                         analyzer.name);
    if (analyzer.fixes == fixes_run && counts.run == 0) {
      return fmt::format("no fix of {} was run; --run needs a safe fix in a program that ends with status 0",
                         analyzer.name);
    }
  }
  return "";
}

}  // namespace metamorphic
