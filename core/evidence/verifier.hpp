#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/evidence/report_json.hpp"

namespace metamorphic {

/// The functions of a file as its grammar alone sees them.
struct ListedFunctions {
  /// The first and last line of each.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> lines;
  /// False if the grammar could not parse all of the file.
  bool is_whole = false;
};

/// The files that a record claims to be about, by the paths that it uses.
class Inputs {
 public:
  virtual ~Inputs() = default;

  /// Nothing, if it cannot be read.
  [[nodiscard]] virtual std::optional<std::string> read(const std::string& path) const = 0;
  /// The source files at or below `root`, but for those at or below an excluded path.
  [[nodiscard]] virtual std::vector<std::string> source_files(
      const std::string& root, const std::vector<Exclusion>& excluded) const = 0;
  [[nodiscard]] virtual ListedFunctions functions(const std::string& path, const std::string& text) const = 0;
};

/// What one level of verification showed. There is no verdict on the levels together.
struct Level {
  /// From the best to the worst.
  enum class Result : std::uint8_t { passed, partial, not_checked, failed };

  struct Remark {
    Result result = Result::failed;
    /// A literal that names the check.
    std::string code;
    std::string text;
  };

  std::vector<Remark> remarks;

  void fail(std::string code, std::string text);
  void doubt(std::string code, std::string text);
  [[nodiscard]] Result result() const;
};

/// L1: the record is as it was written, and its sums add up.
Level verify_intact(const StoredRecord& stored);
/// L2: the inputs are those that were swept.
Level verify_bound(const SweepRecord& record, const Inputs* inputs);
/// L3: no file and no function is missing from it.
Level verify_complete(const SweepRecord& record, const Inputs* inputs);

}  // namespace metamorphic
