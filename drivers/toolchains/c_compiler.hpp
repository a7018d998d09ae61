#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/toolchain.hpp"
#include "drivers/files.hpp"
#include "drivers/process.hpp"
#include "drivers/toolchains/flag_finder.hpp"

namespace metamorphic {

/// What sets C and C++ apart here.
struct CDialect {
  std::string language;
  std::string title;
  /// The compiler's name for it, after -x.
  std::string input_kind;
  /// Added if the seed's flags name no standard.
  std::string default_standard;
  /// Warnings that count as errors. Others are printed, and decide nothing.
  std::vector<std::string> errors;
};

/// A line of the preprocessor's output that says from where the next ones come.
struct LineMarker {
  std::uint32_t line = 0;
  std::string file;
  bool enters = false;
  bool returns = false;
  bool is_system = false;

  static std::optional<LineMarker> of(std::string_view line);
};

struct CFlags {
  std::vector<std::string> words;
  /// A compilation database gave them, so that no include folder is left to guess.
  bool are_listed = false;
};

struct Preprocessed {
  std::string output;
  /// Those given, and the include folders that were guessed.
  CFlags flags;
  /// An empty file stood in for each.
  std::vector<std::string> missing_headers;
};

/// Runs the compiler of C or C++ on a text as if it lay at a path. Several threads may call it at once.
class CCompiler {
 public:
  CCompiler(CDialect dialect, const CSettings& settings);

  [[nodiscard]] const CDialect& dialect() const { return dialect_; }
  [[nodiscard]] const std::string& program() const { return program_; }
  /// Throws Unverifiable.
  [[nodiscard]] CFlags flags_of(const std::string& path) const;
  /// With the definitions of macros. Throws Unverifiable.
  [[nodiscard]] Preprocessed preprocess(const std::string& path, CFlags flags, std::string_view text) const;
  /// Nothing stands in for a missing header here.
  [[nodiscard]] Validity check(const std::string& path, CFlags flags, std::string_view text) const;
  /// Prints the assembly. The options overrule the flags, to which include folders that it guesses are added.
  [[nodiscard]] ProcessResult assemble(const std::string& path, CFlags& flags,
                                       const std::vector<std::string>& options, std::string_view text) const;
  /// A folder of ours for files that belong to a seed.
  [[nodiscard]] std::string scratch_for(const std::string& path) const;

 private:
  [[nodiscard]] ProcessResult run(std::vector<std::string> arguments, const std::vector<std::string>& flags,
                                  const std::string& path, std::string_view text) const;
  [[nodiscard]] bool supply(const std::string& name, const std::string& path, CFlags& flags) const;
  [[nodiscard]] std::string stand_ins_of(const std::string& path) const;

  CDialect dialect_;
  std::string program_;
  FlagFinder finder_;
  mutable std::mutex mutex_;
  mutable std::optional<ScratchFolder> scratch_;
  /// By the seed's path.
  mutable std::map<std::string, std::string> stand_in_folders_;
};

}  // namespace metamorphic
