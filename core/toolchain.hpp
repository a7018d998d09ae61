#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/proof.hpp"
#include "core/syntax/span.hpp"

namespace metamorphic {

/// What a test case gives to the analyzer for which it was written.
struct CaseArguments {
  /// Stands in a word for the folder in which the seed is staged.
  static constexpr std::string_view folder = "{case}";

  std::string analyzer;
  std::vector<std::string> words;
};

class Reader;
class Toolchain;

/// What reads and compiles other texts in the place of a seed.
struct SeedTools {
  std::shared_ptr<const Reader> reader;
  const Toolchain* toolchain = nullptr;
  std::string path;
};

/// How to lay a seed, or any variant of it, into an empty folder so that its includes and imports resolve.
struct Staging {
  /// A file or folder of the user's that must appear beside the seed.
  struct Neighbour {
    std::string staged_path;
    std::string real_path;
  };

  std::string language;
  /// Where the seed goes, relative to the folder and without `..`. It ends in the seed's base name.
  std::string staged_path;
  std::vector<Neighbour> neighbours;
  /// Compiler flags that decide what the seed means (-I, -D, -std), with absolute paths, one argument each.
  std::vector<std::string> flags;
  /// Changes whenever the flags, or the content of a file that the seed includes or imports, change.
  std::string digest;
  /// Files may share a run of the analyzer only if this is equal.
  std::string batch_key;
  /// As `-D` flags: what the seed needs of the macros that the compiler and its standard headers define.
  std::vector<std::string> macros;
  /// Where the seed lies.
  std::string seed_path;
  /// The absolute path of each file of the user's that the seed includes or imports, by any route.
  std::vector<std::string> sources;
  CaseArguments case_arguments;
  /// Without them, no fix is tested.
  SeedTools tools;
};

/// What a front end must know about the text that a seed includes.
struct Prelude {
  /// The preprocessor's output for everything but the seed itself, with every `#define` and no line markers.
  /// For C#, the options of its project's compiler.
  std::string preprocessed;
  /// The text of each included file that is not a system header, since analyzers also read its inactive
  /// parts.
  std::vector<std::string> own_headers;
  /// The headers that it includes and that are nowhere to be found. They could declare or define anything.
  std::vector<std::string> missing_headers;
  /// Other files include the seed's text, so they see all of its names.
  bool is_header = false;
};

struct Surroundings {
  Staging staging;
  Prelude prelude;
};

struct Validity {
  enum class Verdict : std::uint8_t { valid, invalid, no_compiler };

  Verdict verdict = Verdict::no_compiler;
  /// The compiler's first complaint.
  std::string complaint;
};

/// Whole lines that a preprocessor keeps or leaves out.
struct Branch {
  Span span;
  bool is_compiled = false;
  /// It is not, but a missing header may define what its condition tests.
  bool is_in_doubt = false;
};

/// The real preprocessor and compiler of one language. Several threads may call it at once.
class Toolchain {
 public:
  virtual ~Toolchain() = default;

  /// The surroundings that `text` would have if it lay at `path`. Throws Unverifiable.
  [[nodiscard]] virtual Surroundings survey(const std::string& path, std::string_view text) const = 0;
  /// Whether each of `texts` would compile if it lay at `path`. None of them is run.
  [[nodiscard]] virtual std::vector<Validity> validate(const std::string& path,
                                                       std::span<const std::string_view> texts) const = 0;
  /// For each variant, whether it would compile to the code of `seed` at `path`. None of them is run.
  [[nodiscard]] virtual std::vector<Proof> prove(const std::string& /*path*/, std::string_view /*seed*/,
                                                 std::span<const std::string_view> variants) const {
    return {variants.size(), Proof{.reason = "no-compiler"}};
  }
  /// Equal for paths at which `validate` says the same of any text, so that they may share a call.
  [[nodiscard]] virtual std::string validation_key(const std::string& path) const { return path; }
  /// The text with blanks for all that its preprocessor would not look at.
  [[nodiscard]] virtual std::string directives_of(std::string_view text) const { return std::string(text); }
  /// The branches of `text`, in the order in which they begin. Throws Unverifiable.
  [[nodiscard]] virtual std::vector<Branch> branches(const std::string& /*path*/,
                                                     std::string_view /*text*/) const {
    return {};
  }
};

}  // namespace metamorphic
