#include "cli/option_groups.hpp"

#include <cstdint>
#include <limits>

#include <sched.h>

#include "cli/options.hpp"

namespace metamorphic {

void AnalyzerLaunch::declare(Options& options) {
  options.text("--analyzer-path", "FILE", "Run this build of the analyzer, and not the one on PATH", program);
  options.text("--plugin", "DIR", "Load the plug-in in this checkout, and turn on its rules alone", plugin);
  options.after_dashes = &arguments;
}

void AnalyzerChoice::declare(Options& options) {
  options.repeated("--analyzer", "NAME", "An analyzer to test; 'list analyzers' shows them", names);
  launch.declare(options);
}

void TransformChoice::declare(Options& options) {
  options.repeated("--transform", "NAME", "A transform to use, or its .toml file (default: all)", names);
  options.count("--depth", "Chain up to N transforms, each on the result of the one before (default: 1)",
                depth, 1, 32);
  options.flag("--closed-world", "Each seed is a whole program, so its outward names may change",
               closed_world);
  options.count("--random-seed", "Chooses among the names to try (default: 0)", proposal.random_seed, 0,
                std::numeric_limits<std::uint64_t>::max());
  options.count("--names", "The most names to try for a binding (default: 8 to 80, more in small seeds)",
                proposal.names_per_binding, 1, 1000);
}

void RuleChoice::declare(Options& options) {
  options.repeated("--rule", "CODE", "Compare only this code, in which * stands for any characters", codes);
  options.value("--key", "codes|site", "Compare the codes alone (default), or each with its line",
                [this](const std::string& given) { key = parse_key(given); });
}

void Acceptance::declare(Options& options) {
  options.text("--accepted", "FILE", "The findings that are accepted, and so do not fail", file);
  options.flag("--report-only", "Never fail on findings or floors, but still when nothing could be checked",
               report_only);
}

void Publishing::declare(Options& options) {
  declare_allow_unverifiable(options, allow_unverifiable);
  acceptance.declare(options);
  declare_formats(options, formats);
  options.flag("--verbose", "Print every group of findings, and not one screen of causes", verbose);
}

void declare_sources(Options& options, std::vector<std::string>& paths) {
  options.operands("PATH", "Source files, or folders of them", paths);
}

void declare_record(Options& options, std::vector<std::string>& paths) {
  options.operands("REPORT", "A sweep's output folder, or its report (default: metamorphic.out)", paths);
}

void declare_config(Options& options, std::optional<std::string>& path) {
  options.text("--config", "FILE", "The configuration (default: ./metamorphic.toml, if it exists)", path);
}

void declare_jobs(Options& options, std::size_t& jobs) {
  cpu_set_t cores;
  jobs = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
  options.count("--jobs", "Processes to run at once (default: one for each core)", jobs, 1, 1024);
}

void declare_findings_folder(Options& options, std::string& out) {
  options.text("--out", "DIR", "Where the report and the findings go (default: metamorphic.out)", out);
}

void declare_allow_unverifiable(Options& options, std::size_t& count) {
  options.count("--allow-unverifiable", "Pass even if up to N seeds could not be checked", count, 0);
}

void declare_formats(Options& options, std::vector<std::string>& formats) {
  options.repeated("--format", "sarif|junit|github|html", "Also write this report", formats);
}

void declare_no_cache(Options& options, bool& no_cache) {
  options.flag("--no-cache", "Neither read nor write a cache", no_cache);
}

}  // namespace metamorphic
