#include "cli/arguments.hpp"

#include <algorithm>
#include <functional>
#include <iostream>
#include <limits>
#include <map>

#include <CLI/CLI.hpp>
#include <sched.h>

#include "cli/corpus.hpp"
#include "cli/help.hpp"
#include "cli/values.hpp"
#include "core/support/errors.hpp"
#include "core/version.hpp"

namespace metamorphic {
namespace {

constexpr std::uint64_t large = 1'000'000;

std::size_t usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

/// Declares options on one command. Values stay text until our own readers, whose errors name the option,
/// take them.
class Options {
 public:
  Options(CLI::App& app, Arguments& arguments) : app_(app), to_(arguments) {}

  void value(const std::string& name, const char* shape, const char* help,
             const std::function<void(const std::string&)>& take) {
    app_.add_option_function<std::string>(name, take, help)->type_name(shape);
  }

  void text(const std::string& name, const char* shape, const char* help, auto& target) {
    value(name, shape, help, [&target](const std::string& given) { target = given; });
  }

  void count(const std::string& name, const char* help, auto& target, std::uint64_t least,
             std::uint64_t most = large) {
    value(name, "N", help,
          [=, &target](const std::string& given) { target = parse_count(name, given, least, most); });
  }

  void duration(const std::string& name, const char* help, auto& target) {
    value(name, "TIME", help,
          [=, &target](const std::string& given) { target = parse_seconds(name, given); });
  }

  void repeated(const std::string& name, const char* shape, const char* help,
                std::vector<std::string>& target) {
    app_.add_option(name, target, help)->type_name(shape)->allow_extra_args(false);
  }

  void flag(const std::string& name, const char* help, bool& target) { app_.add_flag(name, target, help); }

  void paths(const char* name, const char* help) { app_.add_option(name, to_.paths, help)->type_name(""); }

  void config() {
    text("--config", "FILE", "The configuration (default: ./metamorphic.toml, if it exists)", to_.config);
  }

  void analyzer_path() {
    text("--analyzer-path", "FILE", "Run this build of the analyzer, and not the one on PATH",
         to_.analyzer_path);
    text("--plugin", "DIR", "Load the plug-in in this checkout, and turn on its rules alone", to_.plugin);
  }

  void analyzers() {
    repeated("--analyzer", "NAME", "An analyzer to test; 'list analyzers' shows them", to_.analyzers);
    analyzer_path();
  }

  void jobs() { count("--jobs", "Processes to run at once (default: one for each core)", to_.jobs, 1, 1024); }

  void seeds() {
    paths("PATH", "Source files, or folders of them");
    repeated("--transform", "NAME", "A transform to use, or its .toml file (default: all)", to_.transforms);
    count("--depth", "Chain up to N transforms, each on the result of the one before (default: 1)", to_.depth,
          1, 32);
    flag("--closed-world", "Each seed is a whole program, so its outward names may change", to_.closed_world);
    count("--random-seed", "Chooses among the names to try (default: 0)", to_.proposal.random_seed, 0,
          std::numeric_limits<std::uint64_t>::max());
    count("--names", "The most names to try for a binding (default: 8 to 80, more in small seeds)",
          to_.proposal.names_per_binding, 1, 1000);
    jobs();
    config();
  }

  void tolerance() {
    count("--allow-unverifiable", "Pass even if up to N seeds could not be checked", to_.allow_unverifiable,
          0);
  }

  void formats() { repeated("--format", "sarif|junit|github|html", "Also write this report", to_.formats); }

  void verbose() {
    flag("--verbose", "Print every group of findings, and not one screen of causes", to_.verbose);
  }

  void acceptance() {
    text("--accepted", "FILE", "The findings that are accepted, and so do not fail", to_.accepted);
    flag("--report-only", "Never fail on findings or floors, but still when nothing could be checked",
         to_.report_only);
  }

  void gate() {
    paths("REPORT", "A sweep's output folder, or its report (default: metamorphic.out)");
    text("--floors", "FILE", "The floors and ceilings (default: metamorphic.floors.toml)", to_.floors);
    flag("--update", "Write today's values as the floors, but loosen none", to_.update);
    flag("--loosen", "Let --update lower a floor or raise a ceiling", to_.loosen);
    text("--accept", "REASON", "Add the new findings to the accepted ones, with this reason", to_.accept);
    repeated("--cause", "N", "With --accept: accept this cause as a whole, by its number, or 'all'",
             to_.causes);
    flag("--all-gaps", "Print every gap, and not only the first of each kind", to_.all_gaps);
    acceptance();
    tolerance();
    config();
  }

  void teeth() {
    paths("PATH", "Source files, or folders of them");
    analyzers();
    repeated("--mutation", "NAME", "A kind of mutant to make (default: all)", to_.mutations);
    repeated("--rule", "CODE", "Compare only this code, in which * stands for any characters", to_.rules);
    key();
    text("--test-command", "COMMAND", "Judge by whether this fails, in a copy of the project",
         to_.test_command);
    text("--project", "DIR", "The folder to copy for --test-command (default: .)", to_.project);
    text("--min", "PERCENT", "Fail below this score (default: 'break' in the configuration)",
         to_.least_score);
    duration("--timeout", "The most time to judge one mutant (default: ten times that of its seed)",
             to_.mutant_limit_seconds);
    text("--out", "DIR", "Where the results go (default: metamorphic.out)", to_.out);
    flag("--no-cache", "Neither read nor write a cache", to_.no_cache);
    tolerance();
    jobs();
    config();
    app_.footer("Arguments after -- go to the analyzer.");
  }

  void init() {
    paths("PATH", "The project's source files, or folders of them (default: .)");
    repeated("--analyzer", "NAME", "An analyzer to set up (default: the installed ones that fit)",
             to_.analyzers);
    repeated("--language", "NAME", "A language that the command reads (default: the project's commonest)",
             to_.languages);
    flag("--print", "Print the configuration, and write nothing", to_.print);
    jobs();
    app_.footer("After -- comes the command of an analyzer that is not built in.");
  }

  void key() {
    value("--key", "codes|site", "Compare the codes alone (default), or each with its line",
          [&to = to_](const std::string& given) { to.key = parse_key(given); });
  }

  void sweep() {
    analyzers();
    seeds();
    flag("--corpus", "Sweep the seeds that come with the program, in the analyzers' languages", to_.corpus);
    repeated("--tests", "PATH", "Sweep the cases of the analyzer's own tests in this file or folder",
             to_.tests);
    flag("--fixes", "Test the analyzer's automatic fixes too, on seeds and on variants", to_.fixes);
    flag("--run", "With --fixes: RUN the programs that you give, before and after each safe fix", to_.run);
    text("--out", "DIR", "Where the report and the findings go (default: metamorphic.out)", to_.out);
    repeated("--rule", "CODE", "Compare only this code, in which * stands for any characters", to_.rules);
    key();
    tolerance();
    acceptance();
    formats();
    verbose();
    count("--repeat", "Analyse everything N times, and mark the functions whose results vary", to_.repeat, 1,
          100);
    duration("--time", "End after this long, such as 10m; the same command then goes on from there",
             to_.time_seconds);
    text("--against", "FILE", "The analyzer's previous build, or its folder: fail only on what is new",
         to_.against);
    text("--changed-since", "REV", "Only seeds that differ from this git revision", to_.changed_since);
    value("--shard", "K/N", "Do the Kth of N even parts; 'merge' joins them",
          [&to = to_](const std::string& given) { to.shard = parse_shard(given); });
    text("--cache", "FILE", "The cache of analyzer results (default: in the output folder)", to_.cache);
    flag("--no-cache", "Neither read nor write a cache", to_.no_cache);
    flag("--all-steps", "Try every step of a large seed too, instead of a sample", to_.all_steps);
    flag("--exhaustive", "Try every step, each in a variant of its own", to_.exhaustive);
    flag("--no-expected", "Ignore the lists of rules that are meant to react, yours too", to_.no_expected);
    flag("--no-learning", "Report a rule that is probably by design like any other", to_.no_learning);
    count("--batch", "The most files in one run of the analyzer", to_.batch, 1);
    flag("--no-confirm", "Report differences without compiling them and running them again", to_.no_confirm);
    flag("--no-reduce", "Leave findings as large as they were found", to_.no_reduce);
    duration("--reduce-time", "The most time to spend on reducing one finding (default: 30s)",
             to_.reduce_seconds);
    duration("--seed-timeout", "The most time for one run of the analyzer on seeds (default: 10m)",
             to_.seed_limit_seconds);
    app_.footer("Arguments after -- go to the analyzer.");
  }

 private:
  CLI::App& app_;
  Arguments& to_;
};

void declare_commands(CLI::App& app, Arguments& arguments) {
  const auto command = [&](const char* name, Command which, const char* help) {
    CLI::App& own = *app.add_subcommand(name, help)->allow_extras();
    own.preparse_callback([&arguments, which](std::size_t) { arguments.command = which; });
    return Options(own, arguments);
  };
  command("sweep", Command::sweep, "Test analyzers on seeds and their variants (the default command)")
      .sweep();

  command("init", Command::init, "Look at a project, and write a metamorphic.toml for it").init();

  Options harvest = command("harvest", Command::harvest, "Write each case of an analyzer's tests as a seed");
  harvest.paths("PATH", "Files of tests, or folders of them");
  harvest.text("--out", "DIR", "Where the seeds and harvest.json go", arguments.out);
  harvest.repeated("--analyzer", "NAME", "Whose tests they are, if the files do not tell",
                   arguments.analyzers);
  harvest.jobs();
  harvest.config();
  app.get_subcommand("harvest")->get_option("--out")->required();

  Options variants =
      command("variants", Command::variants, "Write variants to a folder, and run no analyzer");
  variants.seeds();
  variants.text("--out", "DIR", "Where the variants and manifest.json go", arguments.out);
  variants.flag("--packed", "As few variants as cover all steps, instead of one for each", arguments.packed);
  variants.tolerance();
  app.get_subcommand("variants")->get_option("--out")->required();

  Options list = command("list", Command::list, "List the transforms, analyzers or languages");
  list.text("TOPIC", "transforms|analyzers|languages", "What to list", arguments.topic);
  list.flag("--json", "Print an array of objects", arguments.json);
  list.config();

  Options replay = command("replay", Command::replay,
                           "Run a finding again: status 1 if it is still there, 0 if not, 125 if unknown");
  replay.paths("FOLDER", "The finding's folder");
  replay.flag("--run", "RUN the finding's program, to see whether a fix changes what it does", arguments.run);
  replay.analyzer_path();
  replay.config();

  Options merge = command("merge", Command::merge, "Join the shards of a sweep");
  merge.paths("SHARD", "The output folder, or the report, of each shard");
  merge.text("--out", "DIR", "Where the report and the findings go (default: metamorphic.out)",
             arguments.out);
  merge.tolerance();
  merge.acceptance();
  merge.formats();
  merge.verbose();
  merge.config();

  Options verify = command("verify", Command::verify, "Check that a record is intact, bound and complete");
  verify.paths("REPORT", "A sweep's output folder, or its report");
  verify.text("--inputs", "DIR", "The folder that the record's paths start from", arguments.inputs);
  verify.flag("--json", "Print the three levels as an object", arguments.json);
  verify.config();

  command("gate", Command::gate, "Fail if a sweep checked less than before, or has a new finding").gate();
  command("teeth", Command::teeth, "Measure whether changes of meaning are noticed").teeth();

  Options report = command("report", Command::report, "Write reports from a record");
  report.paths("REPORT", "A sweep's output folder, or its report (default: metamorphic.out)");
  report.formats();
  report.tolerance();
  report.text("--out", "DIR", "Where the reports go (default: beside the record)", arguments.report_out);
  report.text("--teeth", "FILE", "The results of 'teeth' (default: teeth.json beside the record)",
              arguments.teeth);

  Options create = command("new", Command::new_, "Write a transform that works, for you to change");
  create.text("WHAT", "transform", "What to write", arguments.topic);
  create.text("NAME", "", "Its name, such as my-rewrite", arguments.name);
  create.text("--language", "NAME", "The language that it is for (default: c)", arguments.language);
  create.flag("--cpp", "Write a CMake project in C++, and not a TOML file", arguments.in_cpp);

  Options check = command("check-transform", Command::check_transform,
                          "Run a transform's examples, then RUN programs and their variants, and compare");
  check.text("NAME", "", "A transform, or its .toml file", arguments.name);
  check.paths("PROGRAM", "Programs of your own to run, or folders of them (default: the built-in ones)");
  check.jobs();
  check.config();

  Options selftest = command("selftest", Command::selftest,
                             "Check the harness, or with --analyzer that analyzer (also: --selftest)");
  selftest.analyzers();
  selftest.config();

  command("generate", Command::generate, "Print the man page, or the completions for a shell")
      .text("FORMAT", "man|bash|zsh|fish", "What to print", arguments.topic);
}

void declare_program(CLI::App& app, Arguments& arguments) {
  app.name("metamorphic");
  app.description("Tests static analyzers with rewrites that cannot change what a program means.");
  app.set_version_flag("--version", "metamorphic " + std::string(version()));
  app.add_flag("--selftest")->description("The same as the command 'selftest'");
  app.require_subcommand(1);
  declare_commands(app, arguments);
  // Last, or the commands would inherit it.
  app.footer(
      std::string(corpus_hint) +
      "\nExit status: 0 it held, 1 a finding or a failed check, 2 wrong usage, 3 no finding but no pass.");
}

CommandHelp help_of(const CLI::App& app) {
  CommandHelp help{app.get_name(), app.get_description(), app.get_footer()};
  for (const CLI::Option* option : app.get_options()) {
    if (option == app.get_help_ptr()) continue;
    const bool takes_value = option->get_items_expected_max() > 0;
    (option->get_positional() ? help.operands : help.options)
        .push_back({.name = option->get_name(),
                    .shape = takes_value ? option->get_type_name() : "",
                    .summary = option->get_description(),
                    .is_repeated = option->get_items_expected_max() > 1,
                    .is_required = option->get_required()});
  }
  return help;
}

/// Makes the command explicit, and the first word.
void name_the_command(const CLI::App& app, std::vector<std::string>& words) {
  if (std::erase(words, "--selftest") > 0) words.insert(words.begin(), "selftest");
  if (words.empty()) words.emplace_back(default_command);
  const bool is_named =
      !app.get_subcommands([&](const CLI::App* command) { return command->get_name() == words[0]; }).empty();
  if (!is_named && words[0] != "--help" && words[0] != "-h" && words[0] != "--version")
    words.emplace(words.begin(), default_command);
}

void reject_extras(const CLI::App& command) {
  const std::vector<std::string> extras = command.remaining();
  if (extras.empty()) return;
  if (!extras[0].starts_with('-'))
    throw UsageError("'" + command.get_name() + "' takes no argument '" + extras[0] + "'");
  std::vector<std::string> valid;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) valid.push_back("--" + name);
  }
  if (command.get_name() == "sweep") valid.emplace_back("--selftest");
  throw UsageError(unknown_name("option", extras[0].substr(0, extras[0].find('=')), valid));
}

}  // namespace

ProgramHelp program_help() {
  Arguments unused;
  CLI::App app;
  declare_program(app, unused);
  ProgramHelp help{help_of(app)};
  for (const CLI::App* command : app.get_subcommands({})) help.commands.push_back(help_of(*command));
  return help;
}

Arguments parse_arguments(std::vector<std::string> words) {
  Arguments arguments{.jobs = usable_cores()};
  if (const auto dashes = std::ranges::find(words, "--"); dashes != words.end()) {
    arguments.analyzer_arguments.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }
  CLI::App app;
  declare_program(app, arguments);
  name_the_command(app, words);

  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return {};
  } catch (const CLI::ParseError& error) {
    for (const CLI::App* command : app.get_subcommands()) reject_extras(*command);
    throw UsageError(error.what());
  }
  reject_extras(*app.get_subcommands().at(0));
  const bool runs_analyzer = arguments.command == Command::sweep || arguments.command == Command::selftest ||
                             arguments.command == Command::replay || arguments.command == Command::teeth ||
                             arguments.command == Command::init;
  if (!runs_analyzer && !arguments.analyzer_arguments.empty())
    throw UsageError("this command runs no analyzer, so nothing may follow --");
  if (arguments.command == Command::sweep && arguments.run && !arguments.fixes)
    throw UsageError("--run runs programs before and after their fixes, so it needs --fixes");
  return arguments;
}

}  // namespace metamorphic
