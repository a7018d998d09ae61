#include "drivers/toolchains/c_flags.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/errors.hpp"
#include "core/support/pattern.hpp"
#include "drivers/files.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

/// A flag whose value is joined to it or is the next argument.
struct ValueFlag {
  std::string_view name;
  bool is_path = true;
};

constexpr std::array<ValueFlag, 10> value_flags{{{"-D", false},
                                                 {"-U", false},
                                                 {"-I"},
                                                 {"-isystem"},
                                                 {"-iquote"},
                                                 {"-idirafter"},
                                                 {"-include"},
                                                 {"-imacros"},
                                                 {"-isysroot"},
                                                 {"--sysroot"}}};

bool is_meaningful_switch(std::string_view flag) {
  static const Pattern switches(
      "^(--?std=.*|-ansi|-pthread|-nostdinc(\\+\\+)?|-undef|-trigraphs|-m(32|64|x32|thumb|arm)|-m(arch|cpu|"
      "fpu|float-"
      "abi)=.*|"
      "-m(no-)?(s?sse|avx|bmi|fma|aes|pclmul|sha|popcnt|lzcnt|f16c)[\\w.]*|"
      "-f(no-)?((un)?signed-char|short-(enums|wchar)|wrapv|freestanding|hosted|builtin(-\\w+)?|ms-extensions|"
      "openmp|gnu89-inline|common|strict-aliasing|asm|blocks|dollars-in-identifiers|fast-math|pic|PIC|pie|"
      "PIE|exceptions|rtti|permissive|char8_t|coroutines|concepts|operator-names|sized-deallocation|aligned-"
      "new))$");
  return switches.found_in(flag);
}

/// The argument after these is theirs, whatever it looks like.
bool hides_next(std::string_view flag) {
  return flag.starts_with("-X") || flag == "-include-pch" || flag == "-mllvm" || flag == "-o";
}

std::string joined(const ValueFlag& flag, const std::string& value, const std::string& folder) {
  if (!flag.is_path) return std::string(flag.name) + value;
  const fs::path path = fs::path(folder) / value;
  std::error_code ignored;
  // A forced include that is not in the folder is looked for on the include path.
  const bool is_searched = (flag.name == "-include" || flag.name == "-imacros") && !exists(path, ignored);
  return fmt::format("{}{}{}", flag.name, flag.name == "--sysroot" ? "=" : "",
                     is_searched ? value : path.string());
}

std::string canonical_path(const fs::path& path) {
  std::error_code error;
  const fs::path resolved = weakly_canonical(absolute(path), error);
  return error ? path : resolved;
}

}  // namespace

SortedFlags sort_flags(const std::vector<std::string>& arguments, const std::string& folder) {
  static const Pattern useless("^-(W[^,]*|w|O.*|g.*|pedantic.*)$");
  SortedFlags sorted;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string& argument = arguments[index];
    const auto flag = std::ranges::find_if(
        value_flags, [&](const ValueFlag& known) { return argument.starts_with(known.name); });
    if (hides_next(argument)) {
      sorted.refused.push_back(argument);
      ++index;
    } else if (flag != value_flags.end()) {
      std::string value = argument.substr(flag->name.size() + (argument.starts_with("--sysroot=") ? 1 : 0));
      if (value.empty() && index + 1 < arguments.size()) value = arguments[++index];
      if (value.empty()) {
        sorted.refused.push_back(argument);
      } else {
        sorted.kept.push_back(joined(*flag, value, folder));
      }
    } else if (is_meaningful_switch(argument)) {
      sorted.kept.push_back(argument);
    } else if (!useless.found_in(argument)) {
      sorted.refused.push_back(argument);
    }
  }
  return sorted;
}

std::vector<std::string> split_command(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t index = 0; index < command.size(); ++index) {
    const char letter = command[index];
    if (quote == 0 && (letter == ' ' || letter == '\t' || letter == '\n')) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    const bool escapes =
        letter == '\\' && index + 1 < command.size() && quote != '\'' &&
        (quote == 0 || std::string_view("\"\\$`").find(command[index + 1]) != std::string_view::npos);
    if (escapes) {
      words.back() += command[++index];
    } else if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    } else if (letter == quote) {
      quote = 0;
    } else {
      words.back() += letter;
    }
  }
  return words;
}

FlagFinder::Database FlagFinder::load(const std::string& path) {
  Database database;
  try {
    for (const nlohmann::json& entry : nlohmann::json::parse(read_file(path))) {
      const fs::path folder = fs::path(path).parent_path() / entry.at("directory").get<std::string>();
      const auto arguments = entry.contains("arguments")
                                 ? entry.at("arguments").get<std::vector<std::string>>()
                                 : split_command(entry.at("command").get<std::string>());
      database.try_emplace(canonical_path(folder / entry.at("file").get<std::string>()),
                           sort_flags(arguments, folder).kept);
    }
  } catch (const std::exception& error) {
    throw Unverifiable("bad-compile-commands",
                       fmt::format("{} is not a compilation database: {}", path, error.what()));
  }
  return database;
}

const FlagFinder::Database& FlagFinder::database_at(const std::string& path) const {
  const std::scoped_lock lock(mutex_);
  if (const auto known = databases_.find(path); known != databases_.end()) return known->second;
  std::error_code ignored;
  return databases_.emplace(path, fs::is_regular_file(path, ignored) ? load(path) : Database{}).first->second;
}

std::vector<std::string> FlagFinder::flags_for(const std::string& path) const {
  std::vector<std::string> candidates;
  if (settings_.compile_commands.empty()) {
    for (fs::path folder = canonical_path(fs::absolute(path).parent_path());; folder = folder.parent_path()) {
      candidates.push_back(folder / "compile_commands.json");
      candidates.push_back(folder / "build/compile_commands.json");
      if (!folder.has_relative_path()) break;
    }
  } else {
    candidates.push_back(settings_.compile_commands);
  }
  const std::string file = canonical_path(path);
  for (const std::string& candidate : candidates) {
    const Database& database = database_at(candidate);
    if (const auto entry = database.find(file); entry != database.end()) return entry->second;
  }
  return settings_.flags;
}

}  // namespace metamorphic
