#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/output_folder.hpp"
#include "cli/record_file.hpp"
#include "cli/render/text.hpp"
#include "cli/reports/reports.hpp"

namespace metamorphic {

namespace {

struct ReportArguments {
  std::vector<std::string> paths;
  std::vector<std::string> formats;
  std::size_t allow_unverifiable = 0;
  std::optional<std::string> out;
  std::optional<std::string> teeth;

  void declare(Options& options) {
    declare_record(options, paths);
    declare_formats(options, formats);
    declare_allow_unverifiable(options, allow_unverifiable);
    options.text("--out", "DIR", "Where the reports go (default: beside the record)", out);
    options.text("--teeth", "FILE", "The mutation score from 'teeth' (default: teeth.json beside the record)",
                 teeth);
  }
};

int run_report(const ReportArguments& arguments, const Extensions& /*extensions*/) {
  const std::vector<std::string> formats =
      arguments.formats.empty() ? std::vector<std::string>{"html"} : arguments.formats;
  require_known_formats(formats);
  const std::string path = record_path_among(arguments.paths);
  const std::string beside = std::filesystem::path(path).parent_path();
  const std::filesystem::path folder = arguments.out.value_or(beside);
  const std::optional<Descriptor> lock = share_output_folder(folder.empty() ? "." : folder);
  const SweepRecord record = read_record(path);
  Overview overview(record, arguments.allow_unverifiable);
  write_reports(overview, formats, folder, arguments.teeth ? arguments.teeth : teeth_results_in(beside));
  for (const std::string& format : std::set(formats.begin(), formats.end()))
    say(fmt::format("wrote {}", (folder / report_file_of(format)).string()));
  return exit_status::held;
}

}  // namespace

Command report_command() {
  return make_command("report", "Write reports from a record", run_report);
}

}  // namespace metamorphic
