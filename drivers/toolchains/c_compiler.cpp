#include "drivers/toolchains/c_compiler.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>
#include <re2/re2.h>

#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/c_includers.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

/// The preprocessor stops at each, so each costs a run.
constexpr std::size_t max_missing_headers = 300;
/// Stand-ins lie below so many folders, out of which their names may climb.
constexpr std::string_view room_to_climb = "_/_/_/_/_/_/_/_";

/// A file name in a line marker has the escapes of a C string.
std::string unescape(std::string_view name) {
  std::string bytes;
  for (std::size_t index = 0; index < name.size(); ++index) {
    if (name[index] != '\\') {
      bytes += name[index];
    } else if (const char letter = name[++index]; letter >= '0' && letter <= '7') {
      bytes += static_cast<char>(std::stoi(std::string(name.substr(index, 3)), nullptr, 8));
      index += 2;
    } else {
      bytes += letter == 'n' ? '\n' : letter;
    }
  }
  return bytes;
}

std::string first_error(const ProcessResult& result, const std::string& path) {
  const std::vector<std::string_view> lines = split(result.err, '\n');
  // A warning may quote the word, in its message or in an indented line of source.
  const auto error = std::ranges::find_if(lines, [](std::string_view line) {
    return !line.starts_with(' ') && line.find("error: ") < line.find("warning: ");
  });
  if (error == lines.end()) return "the compiler " + result.describe_ending();
  return replace_all(*error, "<stdin>", fs::path(path).filename().string());
}

/// In the words of GCC or of Clang. Empty if no header stopped it.
std::string header_not_found(const ProcessResult& result) {
  static const RE2 complaint(
      R"((?m)^\S.*?: fatal error: (?:(.+): No such file or directory|'(.+)' file not found)$)", RE2::Latin1);
  std::string of_gcc;
  std::string of_clang;
  return RE2::PartialMatch(result.err, complaint, &of_gcc, &of_clang) ? of_gcc + of_clang : "";
}

/// The nearest folder above the seed, or `include` in one, from which the name leads to a file.
std::optional<std::string> folder_with(const std::string& name, const std::string& path) {
  if (name.starts_with('/') || name.starts_with("..")) return std::nullopt;
  const fs::path top = project_around(folder_of(path));
  for (fs::path folder = folder_of(path);; folder = folder.parent_path()) {
    for (const fs::path& candidate : {folder, folder / "include"}) {
      if (std::error_code ignored; is_regular_file(candidate / name, ignored)) return candidate;
    }
    if (folder == top || !folder.has_relative_path()) return std::nullopt;
  }
}

bool add_include_folder(CFlags& flags, const std::string& folder) {
  if (flags.are_listed || std::ranges::count(flags.words, "-I" + folder) > 0) return false;
  flags.words.push_back("-I" + folder);
  return true;
}

/// Whether a header stopped the compiler, and a folder that has it is new among the flags.
bool guess_include_folder(const ProcessResult& failed, const std::string& path, CFlags& flags) {
  const std::string name = header_not_found(failed);
  const std::optional<std::string> folder = name.empty() ? std::nullopt : folder_with(name, path);
  return folder && add_include_folder(flags, *folder);
}

std::vector<std::string> stand_ins_in(std::string_view output, const std::string& folder) {
  // GCC may give the name without its `..`.
  const std::string top = folder.substr(0, folder.size() - room_to_climb.size());
  std::vector<std::string> names;
  for (const std::string_view line : split(output, '\n')) {
    const std::optional<LineMarker> marker = LineMarker::of(line);
    if (!marker || !marker->enters || !marker->file.starts_with(top)) continue;
    std::string name = fs::path(marker->file).lexically_relative(folder);
    if (std::ranges::count(names, name) == 0) names.push_back(std::move(name));
  }
  return names;
}

}  // namespace

std::optional<LineMarker> LineMarker::of(std::string_view line) {
  static const RE2 pattern(R"re(# (\d+) "((?:[^"\\]|\\.)*)"((?: \d)*))re", RE2::Latin1);
  std::uint32_t number = 0;
  std::string name;
  std::string flags;
  if (!line.starts_with("# ") || !RE2::FullMatch({line.data(), line.size()}, pattern, &number, &name, &flags))
    return std::nullopt;
  return LineMarker{number, unescape(name), flags.starts_with(" 1"), flags.starts_with(" 2"),
                    flags.find('3') != std::string::npos};
}

CCompiler::CCompiler(CDialect dialect, const CSettings& settings)
    : dialect_(std::move(dialect)),
      program_(settings.compiler),
      finder_(settings, dialect_.language, dialect_.input_kind) {}

CFlags CCompiler::flags_of(const std::string& path) const {
  std::optional<std::vector<std::string>> listed = finder_.listed_flags(path);
  CFlags flags{listed.value_or(finder_.default_flags()), listed.has_value()};
  const bool has_standard = std::ranges::any_of(
      flags.words, [](std::string_view flag) { return flag.starts_with("-std=") || flag == "-ansi"; });
  if (!has_standard && !dialect_.default_standard.empty()) flags.words.push_back(dialect_.default_standard);
  if (!is_c_header(path)) return flags;
  // A library's header means its own siblings, and not those of an installed copy.
  const std::string top = project_around(folder_of(path));
  for (fs::path folder = folder_of(path); folder.native().size() > top.size();
       folder = folder.parent_path()) {
    if (folder.filename() == "include" && folder != folder_of(path)) add_include_folder(flags, folder);
  }
  return flags;
}

Preprocessed CCompiler::preprocess(const std::string& path, CFlags flags, std::string_view text) const {
  for (std::size_t runs = 0;; ++runs) {
    const std::string stand_ins = stand_ins_of(path);
    std::vector<std::string> words = flags.words;
    if (!stand_ins.empty()) words.push_back("-idirafter" + stand_ins);
    ProcessResult result = run({"-E", "-dD", "-w"}, words, path, text);
    if (result.ending == ProcessResult::Ending::not_started) {
      throw Unverifiable("no-compiler",
                         fmt::format("the {} preprocessor '{}' {}; install one, or set 'compiler' under "
                                     "[languages.{}] in metamorphic.toml",
                                     dialect_.title, program_, result.describe_ending(), dialect_.language));
    }
    const std::string name = header_not_found(result);
    if (!name.empty() && runs < max_missing_headers && supply(name, path, flags)) continue;
    std::vector<std::string> missing;
    if (!stand_ins.empty()) missing = stand_ins_in(result.out, stand_ins);
    // Without a header's macros a condition may be malformed, or lead to an #error. Neither stops the run.
    const bool went_on = !missing.empty() && result.ending == ProcessResult::Ending::exited &&
                         result.status == 1 && result.err.find("fatal error: ") == std::string::npos;
    if (result.succeeded() || went_on) return {std::move(result.out), std::move(flags), std::move(missing)};
    throw Unverifiable("preprocessor-failed",
                       fmt::format("{}; give the file's flags in compile_commands.json, or as "
                                   "'flags' under [languages.{}] in metamorphic.toml",
                                   first_error(result, path), dialect_.language));
  }
}

/// Adds the folder that has the header, or else writes a stand-in. False if neither helps.
bool CCompiler::supply(const std::string& name, const std::string& path, CFlags& flags) const {
  if (const auto folder = folder_with(name, path); folder && add_include_folder(flags, *folder)) return true;
  const fs::path relative = name;
  if (relative.is_absolute() || std::ranges::count(relative, "..") > std::ranges::count(room_to_climb, '_'))
    return false;
  const fs::path folder = fs::path(scratch_for(path)) / "stand-ins" / room_to_climb;
  try {
    fs::create_directories(folder);
    write_file(folder / relative, "\n");
  } catch (const std::system_error&) {
    return false;
  }
  const std::scoped_lock lock(mutex_);
  stand_in_folders_[path] = folder;
  return true;
}

Validity CCompiler::check(const std::string& path, CFlags flags, std::string_view text) const {
  std::vector<std::string> options = dialect_.errors;
  options.emplace_back("-fsyntax-only");
  for (;;) {
    const ProcessResult result = run(options, flags.words, path, text);
    if (result.ending == ProcessResult::Ending::not_started) return {Validity::Verdict::no_compiler};
    if (result.succeeded()) return {Validity::Verdict::valid};
    if (!guess_include_folder(result, path, flags))
      return {Validity::Verdict::invalid, first_error(result, path)};
  }
}

ProcessResult CCompiler::assemble(const std::string& path, CFlags& flags,
                                  const std::vector<std::string>& options, std::string_view text) const {
  for (;;) {
    std::vector<std::string> words = flags.words;
    words.insert(words.end(), options.begin(), options.end());
    ProcessResult result = run({"-S", "-o", "-"}, words, path, text);
    if (result.succeeded() || !guess_include_folder(result, path, flags)) return result;
  }
}

std::string CCompiler::stand_ins_of(const std::string& path) const {
  const std::scoped_lock lock(mutex_);
  const auto known = stand_in_folders_.find(path);
  return known != stand_in_folders_.end() ? known->second : "";
}

std::string CCompiler::scratch_for(const std::string& path) const {
  const std::scoped_lock lock(mutex_);
  if (!scratch_) scratch_.emplace();
  return scratch_->path() + "/" + sha256(path).substr(0, 16);
}

/// Text on standard input finds its quoted includes in the working folder.
ProcessResult CCompiler::run(std::vector<std::string> arguments, const std::vector<std::string>& flags,
                             const std::string& path, std::string_view text) const {
  arguments.insert(arguments.begin(), program_);
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  arguments.insert(arguments.end(), {"-x", dialect_.input_kind, "-"});
  return run_process({.arguments = std::move(arguments),
                      .folder = folder_of(path),
                      .environment = {{"LC_ALL", "C"}},
                      .input = without_byte_order_mark(text),
                      .limit_seconds = compiler_limit_seconds});
}

}  // namespace metamorphic
