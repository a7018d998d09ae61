#include "cli/results.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cli/gate_files.hpp"
#include "cli/output_folder.hpp"
#include "cli/render/gate.hpp"
#include "cli/render/screen.hpp"
#include "cli/render/summary.hpp"
#include "cli/render/text.hpp"
#include "cli/reports/reports.hpp"
#include "cli/reports/to_do.hpp"
#include "core/evidence/report_json.hpp"
#include "core/evidence/totals.hpp"
#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "drivers/files.hpp"

namespace metamorphic {
namespace {

constexpr std::size_t max_stale_entries = 2;

}  // namespace

bool lies_among_findings(const std::string& path, const std::string& out) {
  return lies_in(path, out + "/findings") || lies_in(path, out + "/" + causes_folder);
}

Results::Results(std::string out, const Publishing& publishing, const AnalyzerSetup& given,
                 const Catalog& catalog)
    : out_(std::move(out)),
      publishing_(publishing),
      replay_options_(replay_options(given)),
      catalog_(catalog) {
  require_known_formats(publishing.formats);
  if (const auto path = accepted_path(publishing.acceptance, catalog.configuration())) {
    accepted_path_ = *path;
    accepted_ = read_accepted(*path);
  }
  if (const std::string& path = catalog.configuration().path; lies_in(path, out_ + "/" + by_design_file)) {
    throw UsageError(fmt::format("this would replace {}; copy its entries into your configuration", path));
  }
  std::vector<std::string> entries = report_file_names();
  entries.insert(entries.end(), {"report.json", "findings", causes_folder, by_design_file});
  lock_.emplace(prepare_output_folder(out_, entries));
}

void Results::write_record(const SweepRecord& record) const {
  write_file(out_ + "/report.json", to_report_json(record));
}

void Results::print_screen(const Overview& overview) const {
  std::vector<AcceptedFinding> stale;
  if (accepted_) stale = no_longer_found(overview.record, *accepted_);
  const std::size_t all_stale = stale.size();
  if (!publishing_.verbose) stale.resize(std::min(all_stale, max_stale_entries));
  const Screen screen =
      screen_of(overview, {.out = out_,
                           .transforms = catalog_.transforms(),
                           .replay_options = replay_options_,
                           .is_verbose = publishing_.verbose,
                           // An entry names a file and a function, and seldom fits in one row.
                           .other_rows = (2 * stale.size()) + (all_stale > stale.size() ? 1 : 0)});
  fmt::print("{}", screen.causes);
  print_stale_entries(stale, accepted_path_);
  if (all_stale > stale.size())
    fmt::print("stale: {} more, which 'gate' lists\n", figure(all_stale - stale.size()));
  fmt::print("{}", screen.summary);
}

int Results::publish(const SweepRecord& record) const {
  write_record(record);
  Overview overview(record, publishing_.allow_unverifiable);
  write_to_do(overview, out_);
  write_reports(overview, publishing_.formats, out_);
  if (nothing_changed(record) && checked_enough(record, publishing_.allow_unverifiable))
    return print_nothing_changed(record);
  // GitHub would obey a command in a line of a diff. No seed can hold a hash that covers it.
  const bool is_github = std::ranges::count(publishing_.formats, "github") > 0;
  const std::string token = is_github ? sha256(to_report_json(record)) : "";
  if (is_github) fmt::print("::stop-commands::{}\n", token);
  print_screen(overview);
  if (is_github) fmt::print("::{}::\n", token);
  return print_conclusion(overview, publishing_.acceptance.report_only);
}

}  // namespace metamorphic
