#include "core/evidence/gate.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>

#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/gate_files.hpp"
#include "cli/record_file.hpp"
#include "cli/render/gate.hpp"
#include "cli/render/summary.hpp"
#include "cli/render/text.hpp"
#include "core/evidence/totals.hpp"
#include "core/evidence/verifier.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {
namespace {

struct GateArguments {
  std::vector<std::string> paths;
  std::optional<std::string> floors;
  bool update = false;
  bool loosen = false;
  /// The reason under which to accept the new findings.
  std::optional<std::string> accept;
  /// The numbers of the causes to accept instead, or `all`.
  std::vector<std::string> causes;
  bool all_gaps = false;
  Acceptance acceptance;
  std::size_t allow_unverifiable = 0;
  std::optional<std::string> config;

  void declare(Options& options) {
    declare_record(options, paths);
    options.text("--floors", "FILE", "The floors and ceilings (default: metamorphic.floors.toml)", floors);
    options.flag("--update", "Write today's values as the floors, but loosen none", update);
    options.flag("--loosen", "Let --update lower a floor or raise a ceiling", loosen);
    options.text("--accept", "REASON", "Add the new findings to the accepted ones, with this reason", accept);
    options.repeated("--cause", "N", "With --accept: accept this cause as a whole, by its number, or 'all'",
                     causes);
    options.flag("--all-gaps", "Print every gap, and not only the first of each kind", all_gaps);
    acceptance.declare(options);
    declare_allow_unverifiable(options, allow_unverifiable);
    declare_config(options, config);
  }
};

void require_sensible_gate_options(const GateArguments& arguments) {
  if (arguments.loosen && !arguments.update) throw UsageError("--loosen needs --update");
  if (arguments.accept && arguments.accept->find_first_not_of(" \t\r\n") == std::string::npos)
    throw UsageError("--accept needs a reason");
  if (!arguments.causes.empty() && !arguments.accept) throw UsageError("--cause needs --accept REASON");
}

/// Whether no one has changed the record, nor dropped an object that would count against a ceiling.
bool can_be_trusted(const StoredRecord& stored) {
  bool is_trusted = true;
  for (const Level& level : {verify_intact(stored), verify_complete(stored.record, nullptr)}) {
    for (const auto& [result, code, text] : level.remarks) {
      if (result != Level::Result::failed || code == "stopped") continue;
      fmt::print("record: {} [{}]\n", printable(text), code);
      is_trusted = false;
    }
  }
  return is_trusted;
}

Floors settle_floors(const Floors& today, const GateArguments& arguments, const GateSettings& settings) {
  const std::string path =
      arguments.floors.value_or(settings.floors.empty() ? "metamorphic.floors.toml" : settings.floors);
  const bool exists = std::filesystem::exists(path);
  if (!exists && !arguments.update)
    throw UsageError(fmt::format("{} does not exist; --update writes today's values there", path));
  Floors floors = exists ? read_floors(path) : Floors();
  if (!arguments.update) return floors;
  floors = arguments.loosen ? today : tightened(std::move(floors), today);
  write_floors(path, floors);
  fmt::print("wrote {}\n", printable(path));
  return floors;
}

/// By their numbers in the sweep's own output, which do not change as causes are accepted.
std::vector<Cause> chosen_causes(const std::vector<Cause>& causes, const std::vector<std::string>& words) {
  if (std::ranges::count(words, "all") > 0) return causes;
  std::vector<Cause> chosen;
  for (const std::string& word : words) {
    std::size_t number = 0;
    const char* end = word.data() + word.size();
    if (std::from_chars(word.data(), end, number).ptr != end || number == 0 || number > causes.size())
      throw UsageError(fmt::format("--cause {}: this sweep has {}", word, counted(causes.size(), "cause")));
    chosen.push_back(causes[number - 1]);
  }
  return chosen;
}

void accept(SweepRecord& record, const std::vector<Cause>& causes, const GateArguments& arguments,
            const std::string& path) {
  std::vector<AcceptedFinding> accepted =
      std::filesystem::exists(path) ? read_accepted(path) : std::vector<AcceptedFinding>();
  const std::string reason = arguments.accept.value_or("");
  apply_acceptance(record, accepted);
  std::vector<AcceptedFinding> entries;
  if (arguments.causes.empty()) entries = entries_for_new_findings(record, reason);
  std::size_t added_causes = 0;
  for (const Cause& cause : causes) {
    const std::vector<AcceptedFinding> own = entries_for_cause(cause, accepted, reason);
    added_causes += own.empty() ? 0 : 1;
    accepted.insert(accepted.end(), own.begin(), own.end());
    entries.insert(entries.end(), own.begin(), own.end());
  }
  append_accepted(path, entries);
  fmt::print("added {} to {}\n",
             arguments.causes.empty() ? counted(entries.size(), "finding") : counted(added_causes, "cause"),
             printable(path));
}

/// Without a file, the findings stay as the sweep marked them.
void settle_acceptance(SweepRecord& record, const std::vector<Cause>& chosen, const GateArguments& arguments,
                       const Configuration& configuration) {
  const std::optional<std::string> path = accepted_path(arguments.acceptance, configuration);
  if (!path && arguments.accept) throw UsageError("--accept needs a file to write: give --accepted FILE");
  if (!path) return;
  if (arguments.accept) accept(record, chosen, arguments, *path);
  const std::vector<AcceptedFinding> accepted = read_accepted(*path);
  apply_acceptance(record, accepted);
  print_stale_entries(no_longer_found(record, accepted), *path);
  if (record.scope.changed_since.empty()) print_stale_entries(causes_not_found(record, accepted), *path);
}

/// The floors count what all seeds give, and so say nothing about those that changed.
int gate_findings_alone(SweepRecord& record, const std::vector<Cause>& causes, const GateArguments& arguments,
                        const Configuration& configuration) {
  settle_acceptance(record, chosen_causes(causes, arguments.causes), arguments, configuration);
  fmt::print("the limits are for all seeds, and this sweep took those that changed since {}\n",
             printable(record.scope.changed_since));
  print_new_findings(record, causes);
  return print_conclusion(Overview(record, arguments.allow_unverifiable), arguments.acceptance.report_only);
}

int run_gate(const GateArguments& arguments, const Extensions& /*extensions*/) {
  require_sensible_gate_options(arguments);
  const Configuration configuration = load_configuration(arguments.config);
  StoredRecord stored = read_stored_record(record_path_among(arguments.paths));
  SweepRecord& record = stored.record;
  if (record.shard.count > 1)
    throw UsageError("this is one shard of a sweep; gate what 'merge' makes of them all");
  if (!can_be_trusted(stored)) {
    fmt::print("FAILED: the record is not intact\n");
    return exit_status::finding;
  }
  if (!checked_enough(record, arguments.allow_unverifiable)) {
    print_gaps(gaps_of(record), arguments.all_gaps);
    return print_no_pass(record, arguments.allow_unverifiable);
  }
  const std::string& revision = record.scope.changed_since;
  if (!revision.empty() && arguments.update)
    throw UsageError("--update needs a sweep of all seeds, and this one had --changed-since");
  if (nothing_changed(record)) return print_nothing_changed(record);
  const std::vector<Cause> causes = causes_of(record);
  if (!revision.empty()) return gate_findings_alone(record, causes, arguments, configuration);
  const std::vector<Cause> chosen = chosen_causes(causes, arguments.causes);
  const Floors today = measure(record);
  const Floors floors = settle_floors(today, arguments, configuration.gate);
  settle_acceptance(record, chosen, arguments, configuration);
  const std::vector<Breach> breaches = breaches_of(floors, today);

  print_gaps(gaps_of(record), arguments.all_gaps);
  print_measures(floors, today);
  print_breaches(breaches);
  print_new_findings(record, causes);
  const Totals totals = totals_of(record);
  const std::size_t new_findings = totals.new_findings();
  if (breaches.empty() && new_findings == 0) {
    fmt::print("HELD: every limit is kept, and there is no new finding ({} accepted{})\n", totals.accepted,
               totals.old > 0 ? fmt::format(", {} old", totals.old) : "");
    return exit_status::held;
  }
  fmt::print("{}: {} broken, {}{}\n", arguments.acceptance.report_only ? "REPORTED ONLY" : "FAILED",
             counted(breaches.size(), "limit"), counted(new_findings, "new finding"),
             arguments.update && !breaches.empty() ? "; --update loosens a limit only with --loosen" : "");
  return arguments.acceptance.report_only ? exit_status::held : exit_status::finding;
}

}  // namespace

Command gate_command() {
  return make_command("gate", "Fail if a sweep checked less than before, or has a new finding", run_gate);
}

}  // namespace metamorphic
