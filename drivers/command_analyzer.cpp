#include "drivers/command_analyzer.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "drivers/process.hpp"
#include "drivers/run/analyzer_flags.hpp"
#include "drivers/run/by_hand.hpp"
#include "drivers/run/command_line.hpp"
#include "drivers/run/fix_mode.hpp"
#include "drivers/run/installation.hpp"
#include "drivers/run/outcomes.hpp"
#include "drivers/run/oversight.hpp"
#include "drivers/run/path_arguments.hpp"
#include "drivers/run/pipeline.hpp"
#include "drivers/run/portable.hpp"
#include "drivers/run/rule_list.hpp"
#include "drivers/run/stage.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/dotnet.hpp"
#include "drivers/worker/protocol.hpp"
#include "drivers/worker/worker.hpp"

namespace metamorphic {
namespace {

using Words = std::vector<std::string>;
using Watching = std::shared_ptr<Watch>;

constexpr double start_limit_seconds = 120;

std::optional<std::string> read_if_possible(const std::string& path) {
  try {
    return read_file(path, max_output_bytes);
  } catch (const std::system_error&) {
    return std::nullopt;
  }
}

/// A file in the working folder goes before a program of the same name on PATH.
std::string absolute_if_present(const std::string& program) {
  const std::filesystem::path path = std::filesystem::current_path() / program;
  std::error_code ignored;
  return is_regular_file(path, ignored) ? path.string() : program;
}

/// Gives a case's arguments the folder of its seed, which is staged below `root`.
Words in_folder(Words words, const std::string& root, const Staging& staging) {
  const std::string folder = (std::filesystem::path(root) / staging.staged_path).parent_path();
  for (std::string& word : words)
    word = replace_all(word, CaseArguments::folder, folder.empty() ? "." : folder);
  return words;
}

class CommandAnalyzer final : public Analyzer {
 public:
  CommandAnalyzer(Profile profile, AnalyzerOverrides overrides)
      : profile_(std::move(profile)),
        overrides_(std::move(overrides)),
        program_name_(overrides_.program ? absolute_if_present(*overrides_.program) : profile_.command.at(0)),
        user_arguments_(with_absolute_paths(overrides_.arguments, std::filesystem::current_path())) {
    if (overrides_.wants_fixes) profile_.options.push_back({profile_.fixes.arguments});
    note_placeholders();
  }

  [[nodiscard]] const AnalyzerInfo& info() const override { return profile_.info; }

  AnalyzerIdentity start(const std::vector<std::string>& languages, Cache* cache) override {
    program_ = locate_program();
    if (uses_placeholder(profile_, "{roslyn-host}") && std::ranges::count(languages, "csharp") > 0)
      roslyn_host(find_dotnet(program_), cache);
    const Words usual = arguments_for({});
    const std::string location = digest_of_location();
    oversight_.emplace(cache,
                       digest_of({profile_.definition, location, digest_of({usual.begin(), usual.end()})}));
    const std::string installation = digest_installation();
    const Words version_lines =
        oversight_->recall("version", [&](const Watching& watch) { return ask_version(watch); });
    const std::string version = version_lines.empty() ? "unknown" : version_lines.front();
    version_ = version_in(version);
    apply_revisions();
    if (overrides_.wants_fixes) profile_.report.fixes = profile_.fixes.formats;
    for (const std::string& language : languages) {
      if (std::ranges::count(info().languages, language) > 0) try_canaries(language);
    }
    if (cache != nullptr && !oversight_->is_on() && overrides_.warn)
      overrides_.warn(
          fmt::format("the answers of {} are not cached: {}", info().name, oversight_->obstacle()));
    Words arguments = overrides_.default_arguments;
    arguments.insert(arguments.end(), overrides_.arguments.begin(), overrides_.arguments.end());
    return {
        version,
        digest_of({profile_.definition, installation, digest_of({version_lines.begin(), version_lines.end()}),
                   digest_of({arguments.begin(), arguments.end()})}),
        digest_of_files(oversight_->files_in_use()), location};
  }

  [[nodiscard]] AnalyzerRun analyze(std::span<const Submission> files, double limit_seconds) const override {
    return files.empty() ? AnalyzerRun{} : run_safely(files, limit_seconds, &workers_);
  }

  [[nodiscard]] AnalyzerRun analyze_afresh(const Submission& file, double limit_seconds) const override {
    return run_safely({&file, 1}, limit_seconds, nullptr);
  }

  [[nodiscard]] std::vector<std::string> rules(const std::vector<std::string>& languages) const override {
    if (!can_list_rules(profile_.rules, arguments_for({}))) return {};
    std::vector<std::string> codes;
    for (const std::string& language : languages) {
      if (std::ranges::count(info().languages, language) == 0) continue;
      if (profile_.rules.pattern) {
        const Words listed = oversight_->recall(
            "rules of " + language, [&](const Watching& watch) { return ask_rules(language, watch); });
        if (listed.empty()) return {};
        codes.insert(codes.end(), listed.begin(), listed.end());
      }
      codes.insert(codes.end(), profile_.rules.codes.begin(), profile_.rules.codes.end());
    }
    return rules_in_force(profile_, std::move(codes), arguments_for({}));
  }

  [[nodiscard]] std::vector<std::string> command_for(const Staging& staging,
                                                     const std::string& file) const override {
    return command_by_hand(profile_, invocation_by_hand(staging, file));
  }

  [[nodiscard]] AnalyzerRun run_fix_mode(std::span<const Submission> files, const FixMode& mode,
                                         double limit_seconds) const override {
    return run_safely(files, limit_seconds, nullptr, &mode);
  }

  [[nodiscard]] std::vector<std::string> fix_command_for(const Staging& staging, const std::string& file,
                                                         const FixMode& mode) const override {
    const FixSettings& fixes = profile_.fixes;
    const Invocation invocation = invocation_by_hand(staging, file);
    if (!fixes.by_hand.empty())
      return fill_in(with_rule(fixes.by_hand, fixes, mode.rule), profile_, invocation);
    return fixes.formats.empty() ? fix_mode_command(profile_, invocation, mode, true)
                                 : command_for(staging, file);
  }

  [[nodiscard]] bool is_installed() const {
    const std::optional<std::string> program = find_tool(program_name_, std::filesystem::current_path());
    if (!program || profile_.installed_if.empty()) return program.has_value();
    const ScratchFolder scratch;
    const Invocation invocation{.program = *program, .scratch = scratch.path()};
    const std::vector<std::string> command = fill_in(profile_.installed_if, profile_, invocation);
    return run_process(request_in(invocation, command, start_limit_seconds)).succeeded();
  }

 private:
  [[nodiscard]] Words arguments_for(const Staging& staging) const {
    const CaseArguments& own = staging.case_arguments;
    Words words =
        own.analyzer == info().name && !own.words.empty() ? own.words : overrides_.default_arguments;
    words.insert(words.end(), user_arguments_.begin(), user_arguments_.end());
    if (const std::optional<Pattern>& dropped = profile_.fixes.dropped_arguments;
        dropped && overrides_.wants_fixes)
      std::erase_if(words, [&](const std::string& word) { return dropped->found_in(word); });
    return words;
  }

  [[nodiscard]] Invocation invocation_by_hand(const Staging& staging, const std::string& file) const {
    return {.program = program_name_,
            .version = version_,
            .language = staging.language,
            .user_arguments = in_folder(arguments_for(staging), "", staging),
            .flags = flags_of(profile_, staging),
            .files = {file.starts_with('-') ? "./" + file : file},
            .report = "/dev/stdout",
            .scratch = ".",
            .neighbours = "."};
  }

  void note_placeholders() {
    writes_report_ = uses_placeholder(profile_, "{report}");
    needs_neighbours_ = uses_placeholder(profile_, "{neighbours}");
  }

  void apply_revisions() {
    for (const Revision& revision : profile_.revisions) {
      if (!version_.empty() && version_ < revision.since) break;
      profile_.command = revision.command;
      profile_.report_on_stderr = revision.report_on_stderr;
      profile_.report = revision.report;
      profile_.rejections = revision.rejections;
    }
    note_placeholders();
  }

  [[nodiscard]] std::string locate_program() const {
    if (const auto found = find_tool(program_name_, std::filesystem::current_path())) return *found;
    const bool is_path = program_name_.find('/') != std::string::npos;
    throw AnalyzerBroken(
        fmt::format("cannot run {}: '{}' is {}", info().name, program_name_,
                    is_path ? "not an executable file" : "not on PATH; install it, or give --analyzer-path"));
  }

  [[nodiscard]] std::string digest_of_location() const {
    std::vector<std::string_view> parts{program_};
    parts.insert(parts.end(), profile_.command.begin() + 1, profile_.command.end());
    for (const PipelineStage& stage : profile_.stages)
      parts.insert(parts.end(), stage.command.begin(), stage.command.end());
    for (const auto& [name, value] : profile_.environment) parts.emplace_back(value);
    return digest_of(parts);
  }

  /// Puts the profile's files into the scratch folder, and returns the process to start there.
  [[nodiscard]] ProcessRequest request_in(const Invocation& invocation, std::vector<std::string> arguments,
                                          double limit_seconds, Watching watch = nullptr) const {
    for (const auto& [name, text] : profile_.files) create_file(invocation.scratch + "/" + name, text);
    // The temporary files of a killed analyzer go with the scratch root.
    ProcessRequest request{.arguments = std::move(arguments),
                           .folder = invocation.scratch,
                           .environment = {{"TMPDIR", invocation.scratch}, {"PWD", invocation.scratch}},
                           .limit_seconds = limit_seconds,
                           .watch = std::move(watch)};
    for (const auto& [name, value] : profile_.environment) {
      // The command that tells what is loaded runs without the variables that need its answer.
      if (value.find(loads_placeholder) == std::string::npos)
        request.environment[name] = expand(value, invocation);
    }
    return request;
  }

  /// The lines that hold a version number. Others describe the machine. It is for the canary to show
  /// whether the program works, so one that tells no version is let through.
  [[nodiscard]] std::vector<std::string> ask_version(const Watching& watch) const {
    if (profile_.version_arguments.empty()) return {};
    std::vector<std::string> arguments = profile_.version_arguments;
    arguments.insert(arguments.begin(), program_);
    const ScratchFolder scratch;
    const ProcessResult result =
        run_process(request_in({.scratch = scratch.path()}, arguments, start_limit_seconds, watch));
    const std::string printed = result.succeeded() ? result.out + "\n" + result.err : "";
    std::vector<std::string> lines;
    for (const std::string_view line : split(printed, '\n')) {
      if (!version_in(line).empty()) lines.emplace_back(line.substr(line.find_first_not_of(" \t")));
    }
    return lines;
  }

  void try_canaries(const std::string& language) const {
    const Canary& canary = profile_.canaries.at(language);
    const Staging staging{.language = language, .staged_path = canary.file};
    const Submission file{canary.text, &staging};
    const auto attempt = [&](const std::string& question, const Words& arguments, const auto& check) {
      oversight_->recall(question + language, [&](const Watching& watch) {
        check(run({&file, 1}, arguments, start_limit_seconds, watch).analyses.front());
        return Words();
      });
    };
    attempt("canary of ", {}, [&](const Analysis& own) { require_defect(canary, own); });
    const Words usual = arguments_for({});
    if (usual.empty()) return;
    // The user's rules need not find the defect. But a wrong argument should fail here, and not on each seed.
    attempt("arguments for ", usual, [&](const Analysis& theirs) {
      if (theirs.outcome != Outcome::crashed && theirs.outcome != Outcome::timed_out) return;
      throw AnalyzerBroken(fmt::format("{} does not work with the arguments '{}': {}", info().name,
                                       fmt::join(overrides_.arguments, " "), theirs.failure.message));
    });
  }

  void require_defect(const Canary& canary, const Analysis& own) const {
    if (own.outcome != Outcome::analysed) {
      throw AnalyzerBroken(fmt::format("{} failed its start-up check on {}: {}", info().name, canary.file,
                                       own.failure.message));
    }
    if (std::ranges::count(own.diagnostics, canary.code, &Diagnostic::code) == 0) {
      throw AnalyzerBroken(fmt::format(
          "{} failed its start-up check: it did not report {} in {}, so its silence means nothing",
          info().name, canary.code, canary.file));
    }
  }

  /// Runs the listing with the canary as its file. Empty, if the analyzer cannot tell.
  [[nodiscard]] Words ask_rules(const std::string& language, const Watching& watch) const {
    const Canary& canary = profile_.canaries.at(language);
    const Staging staging{.language = language, .staged_path = canary.file};
    const Submission file{canary.text, &staging};
    const Stage stage({&file, 1});
    const Invocation invocation = invocation_on(stage, staging, arguments_for({}));
    if (watch) watch->enclose(staging, user_arguments_);
    const ProcessResult result = run_process(
        request_in(invocation, listing_command(profile_, invocation), start_limit_seconds, watch));
    // With `arguments`, an analyzer may go on to report the canary's defect.
    const std::vector<int>& statuses = profile_.exit_statuses;
    const bool finished =
        result.succeeded() ||
        (!profile_.rules.arguments.empty() && result.ending == ProcessResult::Ending::exited &&
         (statuses.empty() || std::ranges::count(statuses, result.status) > 0));
    std::vector<std::string> codes = listed_codes(profile_, result.out + "\n" + result.err);
    if (finished && !codes.empty()) return codes;
    // Another version of a built-in analyzer may lack the option, and can still be swept.
    if (profile_.rules.is_built_in) return {};
    throw AnalyzerBroken(fmt::format("cannot list the rules of {}: the command {}: {}", info().name,
                                     finished ? "printed no code" : result.describe_ending(),
                                     excerpt(stage.scrub(result.err.empty() ? result.out : result.err))));
  }

  [[nodiscard]] Invocation invocation_on(const Stage& stage, const Staging& staging,
                                         const std::vector<std::string>& user_arguments) const {
    return {.program = program_,
            .version = version_,
            .language = staging.language,
            .user_arguments = in_folder(user_arguments, stage.root() + "/v000", staging),
            .flags = stage.to_first(flags_of(profile_, staging)),
            .files = stage.files(),
            .report = stage.root() + "/analyzer-report",
            .scratch = stage.root(),
            .neighbours = needs_neighbours_ ? stage.add_neighbours_alone(staging) : ""};
  }

  /// The digest of the program, the files that its arguments name, and all that it loads.
  [[nodiscard]] std::string digest_installation() {
    std::vector<std::string> words{program_};
    const auto add = [&](const std::vector<std::string>& more) {
      words.insert(words.end(), more.begin(), more.end());
    };
    add({profile_.command.begin() + 1, profile_.command.end()});
    for (const Revision& revision : profile_.revisions)
      add({revision.command.begin() + 1, revision.command.end()});
    for (const OptionGroup& group : profile_.options) add(group.arguments);
    for (const PipelineStage& stage : profile_.stages) {
      add(stage.command);
      add({find_program(stage.command.front()).value_or("")});
    }
    if (overrides_.wants_fixes) add(profile_.fixes.command);
    add(user_arguments_);
    const ScratchFolder scratch;
    const ProcessRequest setting = request_in({.scratch = scratch.path()}, {}, start_limit_seconds);
    words = files_named_by(words);
    try {
      add(matching_paths(profile_.loads, program_));
      const Words printed = oversight_->recall("loads", [&](const Watching& watch) {
        ProcessRequest watched = setting;
        watched.watch = watch;
        return printed_paths(profile_.loads, program_, std::move(watched));
      });
      add(printed);
      for (auto& [name, value] : profile_.environment)
        value = replace_all(value, loads_placeholder, fmt::format("{}", fmt::join(printed, ":")));
      return installation_digest(words, setting);
    } catch (const Interrupted&) {
      throw;
    } catch (const std::runtime_error& error) {
      throw AnalyzerBroken(fmt::format("cannot tell what {} loads: {}", info().name, error.what()));
    }
  }

  /// Without a watch, the analyzer gets nothing that leads into the user's tree.
  [[nodiscard]] AnalyzerRun run_safely(std::span<const Submission> files, double limit_seconds,
                                       WorkerPool* pool, const FixMode* mode = nullptr) const {
    const Words arguments = arguments_for(*files.front().staging);
    const auto run_part = [&](std::span<const Submission> part, const Watching& watch) {
      return mode != nullptr ? fix(part, arguments, *mode, limit_seconds, watch)
                             : marked(run(part, arguments, limit_seconds, watch, pool), arguments);
    };
    if (oversight_->is_on()) return run_part(files, oversight_->new_watch());
    std::vector<Staging> stagings;
    stagings.reserve(files.size());
    std::vector<Submission> copies;
    for (const Submission& file : files)
      copies.push_back({file.text, &stagings.emplace_back(portable(*file.staging))});
    // Each has its own copy of the include paths then, and a run has one set of flags.
    const std::size_t size = stagings.front().flags == files.front().staging->flags ? files.size() : 1;
    AnalyzerRun all;
    for (std::size_t first = 0; first < files.size(); first += size) {
      AnalyzerRun part = run_part(std::span(copies).subspan(first, size), nullptr);
      std::ranges::move(part.fixed_texts, std::back_inserter(all.fixed_texts));
      std::ranges::move(part.analyses, std::back_inserter(all.analyses));
      all.output += part.output;
      all.seconds += part.seconds;
    }
    return all;
  }

  /// Notes whether the arguments may ask for fixes in a later version of the language.
  [[nodiscard]] AnalyzerRun marked(AnalyzerRun result, const Words& arguments) const {
    const std::optional<Pattern>& pattern = profile_.fixes.newer_if;
    if (!pattern ||
        std::ranges::none_of(arguments, [&](const std::string& word) { return pattern->found_in(word); }))
      return result;
    for (Analysis& analysis : result.analyses) {
      for (Fix& one : analysis.fixes) one.may_be_newer = true;
    }
    return result;
  }

  /// The watch keeps it from writing through the links to the user's files.
  [[nodiscard]] AnalyzerRun fix(std::span<const Submission> files, const Words& user_arguments,
                                const FixMode& mode, double limit_seconds, const Watching& watch) const {
    const Stage stage(files, watch ? Stage::Neighbours::linked : Stage::Neighbours::copied);
    const Invocation invocation = invocation_on(stage, *files.front().staging, user_arguments);
    enclose(watch, files, user_arguments);
    const ProcessResult process = run_process(
        request_in(invocation, fix_mode_command(profile_, invocation, mode), limit_seconds, watch));
    AnalyzerRun result = outcome_of_fix_mode(profile_, stage, files, process);
    if (!may_be_the_machines_fault(process)) result.inputs = inputs_seen_by(watch);
    return result;
  }

  static void enclose(const Watching& watch, std::span<const Submission> files, const Words& user_arguments) {
    for (const Staging* last = nullptr; const Submission& file : files) {
      if (watch && std::exchange(last, file.staging) != file.staging)
        watch->enclose(*file.staging, user_arguments);
    }
  }

  /// `pool` lends the worker, if the profile has one, and takes it back. A worker keeps its first watch.
  [[nodiscard]] AnalyzerRun run(std::span<const Submission> files, const Words& user_arguments,
                                double limit_seconds, Watching watch, WorkerPool* pool = nullptr) const {
    const Staging& staging = *files.front().staging;
    const Stage stage(files, watch ? Stage::Neighbours::linked : Stage::Neighbours::copied);
    Invocation invocation = invocation_on(stage, staging, user_arguments);
    // A worker keeps the arguments with which it was started.
    const std::string kind =
        fmt::format("{} {}", staging.language, fmt::join(invocation.user_arguments, "\n"));
    if (invocation.user_arguments != user_arguments) pool = nullptr;
    std::unique_ptr<Worker> worker = pool != nullptr ? pool->take(kind) : nullptr;
    if (worker) watch = worker->watch();
    enclose(watch, files, user_arguments);
    if (!profile_.is_worker) return run_commands(files, stage, std::move(invocation), limit_seconds, watch);

    if (!worker) {
      worker = std::make_unique<Worker>([&](const std::string& scratch) {
        invocation.scratch = scratch;
        return request_in(invocation, command_line(profile_, invocation), start_limit_seconds, watch);
      });
    }
    const std::string request =
        request_line(staging.language, accepted_flags(profile_, invocation.flags), stage.absolute_files());
    AnalyzerRun result = judge(files, stage, worker->ask(request, limit_seconds), std::nullopt, watch);
    // After a crash, neither its state nor its place in the conversation can be trusted.
    if (pool != nullptr && std::ranges::count(result.analyses, Outcome::crashed, &Analysis::outcome) == 0)
      pool->give_back(kind, std::move(worker));
    return result;
  }

  [[nodiscard]] AnalyzerRun run_commands(std::span<const Submission> files, const Stage& stage,
                                         Invocation invocation, double limit_seconds,
                                         const Watching& watch) const {
    ProcessRequest request = request_in(invocation, {}, limit_seconds, watch);
    double seconds = 0;
    const StartProcess start = [&](std::vector<std::string> arguments) {
      request.arguments = std::move(arguments);
      ProcessResult process = run_process(request);
      process.seconds = seconds += process.seconds;
      return process;
    };
    if (const auto failure = run_pipeline(profile_, invocation, stage, start))
      return {{*failure}, failure->failure.message, seconds};
    const ProcessResult process = start(command_line(profile_, invocation));
    return judge(files, stage, process, writes_report_ ? read_if_possible(invocation.report) : std::nullopt,
                 watch);
  }

  [[nodiscard]] AnalyzerRun judge(std::span<const Submission> files, const Stage& stage,
                                  const ProcessResult& process, const std::optional<std::string>& written,
                                  const Watching& watch) const {
    FinishedRun finished{profile_, stage, files, process, written};
    if (!writes_report_) finished.report = profile_.report_on_stderr ? process.err : process.out;
    // Nobody is shown the output of a batch, which may be many megabytes.
    const bool is_shown = files.size() == 1 && process.ending != ProcessResult::Ending::flooded;
    AnalyzerRun result{
        .analyses = outcomes_of(finished),
        .output = is_shown ? stage.scrub(written.value_or("") + process.out + process.err) : "",
        .seconds = process.seconds};
    const bool has_crashed = std::ranges::count(result.analyses, Outcome::crashed, &Analysis::outcome) > 0;
    if (!has_crashed || !may_be_the_machines_fault(process)) result.inputs = inputs_seen_by(watch);
    return result;
  }

  Profile profile_;
  AnalyzerOverrides overrides_;
  /// As the user would type it.
  std::string program_name_;
  std::vector<std::string> user_arguments_;
  bool writes_report_ = false;
  bool needs_neighbours_ = false;
  // Set by `start`.
  std::string program_;
  Version version_;
  mutable std::optional<Oversight> oversight_;
  mutable WorkerPool workers_;
};

}  // namespace

std::unique_ptr<Analyzer> make_analyzer(const Profile& profile, const AnalyzerOverrides& overrides) {
  return std::make_unique<CommandAnalyzer>(profile, overrides);
}

std::string program_of(const Profile& profile, const std::optional<std::string>& replacement) {
  const std::string name = replacement ? absolute_if_present(*replacement) : profile.command.at(0);
  return find_tool(name, std::filesystem::current_path()).value_or(name);
}

bool is_installed(const Profile& profile) {
  return CommandAnalyzer(profile, {}).is_installed();
}

}  // namespace metamorphic
