#include <optional>
#include <stdexcept>

#include "cli/catalog.hpp"
#include "cli/gate_files.hpp"
#include "cli/recipe_file.hpp"
#include "cli/render/gate.hpp"
#include "cli/render/screen.hpp"
#include "cli/render/summary.hpp"
#include "cli/reports/formats.hpp"
#include "cli/reports/to_do.hpp"
#include "core/evidence/merge.hpp"
#include "core/evidence/verifier.hpp"
#include "core/support/errors.hpp"
#include "core/teeth/score.hpp"
#include "core/teeth/teeth_json.hpp"
#include "drivers/files.hpp"
#include "tests/fuzz/targets.hpp"

namespace metamorphic::testing {
namespace {

/// The path of a file that holds the text until the next call.
std::string as_file(std::string_view text) {
  static const ScratchFolder folder;
  std::string path = folder.path() + "/input.toml";
  write_file(path, text);
  return path;
}

bool is_no_usage_error(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const UsageError&) {
    return false;
  }
}

bool accepts_configuration(std::string_view text) {
  return is_no_usage_error([&] { const Catalog catalog({.config = as_file(text)}); });
}

bool accepts_recipe(std::string_view text) {
  return is_no_usage_error([&] { load_recipe(as_file(text)); });
}

/// What was read and written back must read again, or `gate --update` would break the user's files.
bool accepts_gate_file(std::string_view text) {
  const std::string path = as_file(text);
  if (Floors floors; is_no_usage_error([&] { floors = read_floors(path); })) {
    write_floors(path, floors);
    // Floors that limit nothing are a breach even against themselves.
    if (breaches_of(floors, read_floors(path)).size() != breaches_of(floors, floors).size())
      throw std::logic_error("the floors changed");
    return true;
  }
  std::vector<AcceptedFinding> entries;
  if (!is_no_usage_error([&] { entries = read_accepted(path); })) return false;
  append_accepted(as_file("schema = 1\n"), entries);
  if (read_accepted(path).size() != entries.size()) throw std::logic_error("the accepted findings changed");
  return true;
}

/// Every file is there, and has one function.
class AnyInputs final : public Inputs {
 public:
  [[nodiscard]] std::optional<std::string> read(const std::string& /*path*/) const override { return ""; }
  [[nodiscard]] std::vector<std::string> source_files(
      const std::string& root, const std::vector<Exclusion>& /*excluded*/) const override {
    return {root};
  }
  [[nodiscard]] ListedFunctions functions(const std::string& /*path*/,
                                          const std::string& /*text*/) const override {
    return {{{1, 1}}, true};
  }
};

void verify_and_gate(StoredRecord stored) {
  SweepRecord& record = stored.record;
  const AnyInputs inputs;
  verify_intact(stored);
  verify_bound(record, &inputs);
  verify_complete(record, &inputs);
  const Floors today = measure(record);
  print_gaps(gaps_of(record), true);
  print_measures(today, today);
  print_breaches(breaches_of(tightened({}, today), today));
  print_new_findings(record, causes_of(record));
  const std::vector<AcceptedFinding> entries = entries_for_new_findings(record, "known");
  apply_acceptance(record, entries);
  print_stale_entries(no_longer_found(record, entries), "accepted.toml");
}

void merge_with_itself(SweepRecord record) {
  std::vector<ShardRecord> shards;
  for (const std::size_t index : {1, 2}) {
    record.shard = {index, 2};
    shards.push_back({"shard", record});
  }
  SweepRecord merged;
  if (!is_no_usage_error([&] { merged = merge_shards(shards); })) return;
  for (const bool is_verbose : {false, true})
    screen_of(Overview(merged, 0), {.out = "out", .is_verbose = is_verbose});
  for (const ListedCause& cause : list_causes(merged)) cause_issue(cause, "");
  print_conclusion(Overview(merged, 0), false);
  to_report_json(merged);
}

bool accepts_record(std::string_view text) {
  StoredRecord stored;
  if (!is_no_usage_error([&] { stored = stored_record_in(text); })) return false;
  verify_and_gate(stored);
  const Overview overview(stored.record, 0);
  for (const auto render : {sarif_report, junit_report, github_annotations, markdown_summary, html_page})
    render(overview);
  merge_with_itself(stored.record);
  return true;
}

bool accepts_teeth(std::string_view text) {
  TeethRecord teeth;
  if (!is_no_usage_error([&] { teeth = from_teeth_json(text); })) return false;
  conclusion_of(teeth, 0);
  const SweepRecord record;
  const Overview overview(record, 0, teeth);
  for (const auto render : {markdown_summary, html_page}) render(overview);
  return true;
}

}  // namespace

std::vector<FuzzTarget> stored_targets() {
  return {{"configuration", accepts_configuration},
          {"recipe", accepts_recipe},
          {"gate-files", accepts_gate_file},
          {"record", accepts_record},
          {"teeth", accepts_teeth}};
}

}  // namespace metamorphic::testing
