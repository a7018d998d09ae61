#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/support/pattern.hpp"

namespace metamorphic {

/// One table of a TOML file. Every mistake in it is a UsageError that starts with the file and line.
class Section {
 public:
  /// Relative paths start from `folder`, which is empty for a built-in file.
  static Section parse(std::string_view text, const std::string& file, const std::string& folder);

  /// Fails on any other key.
  void allow(const std::vector<std::string>& keys) const;
  [[nodiscard]] std::vector<std::string> keys() const;
  [[nodiscard]] bool has(std::string_view key) const;

  // Each returns whether the key is there, and leaves the target as it is if not.
  bool read(std::string_view key, std::string& target) const;
  bool read(std::string_view key, std::vector<std::string>& target) const;
  /// A list, or a string that stands for a list of one.
  bool read_one_or_more(std::string_view key, std::vector<std::string>& target) const;
  bool read(std::string_view key, bool& target) const;
  bool read(std::string_view key, std::optional<Pattern>& target) const;
  /// Adds to the target.
  bool read(std::string_view key, std::map<std::string, std::string>& target) const;
  bool read(std::string_view key, int& target, int least, int most) const;
  bool read(std::string_view key, std::vector<int>& target, int least, int most) const;
  /// The index of the key's value among `names`.
  [[nodiscard]] std::optional<std::size_t> choice(std::string_view key,
                                                  const std::vector<std::string>& names) const;

  [[nodiscard]] std::optional<Section> table(std::string_view key) const;
  /// The tables `[[key]]`.
  [[nodiscard]] std::vector<Section> tables(std::string_view key) const;
  /// The tables `[key.NAME]`.
  [[nodiscard]] std::vector<std::pair<std::string, Section>> named_tables(std::string_view key) const;

  /// At the line of the key, or at that of the table if the key is not there.
  [[noreturn]] void fail(std::string_view key, std::string_view message) const;
  /// Calls `action`, and gives a UsageError from it the place of the key.
  void check(std::string_view key, const std::function<void()>& action) const;

  [[nodiscard]] const std::string& folder() const;
  /// A program as this file names it: a path is made absolute, and a bare name is left for PATH.
  [[nodiscard]] std::string program(const std::string& name) const;
  /// The content, without comments and layout, and without one key.
  [[nodiscard]] std::string canonical_text_without(std::string_view key) const;

 private:
  struct Table;
  explicit Section(std::shared_ptr<const Table> table) : table_(std::move(table)) {}

  std::shared_ptr<const Table> table_;
};

}  // namespace metamorphic
