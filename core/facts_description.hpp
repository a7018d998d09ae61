#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/pattern.hpp"

namespace metamorphic {

/// Leads to some values of a document: `functions/*/body/**/*[op=use|release]/var`.
class DataPath {
 public:
  struct Segment {
    /// `*` stands for each element or value, and `**` for any number of levels, even none.
    std::vector<std::string> keys;
    /// If not empty, only records in which this key has one of the values.
    std::string tested_key;
    std::vector<std::string> values;
  };

  /// Throws UsageError when the path is malformed.
  DataPath(std::string_view text);
  DataPath(const char* text) : DataPath(std::string_view(text)) {}

  [[nodiscard]] const std::vector<Segment>& segments() const { return segments_; }

 private:
  std::vector<Segment> segments_;
};

using DataPaths = std::vector<DataPath>;

/// What does not matter in a format of JSON facts. docs/facts.md describes each member under its key.
struct FactsDescription {
  struct Set {
    DataPaths paths;
    std::string unique;
    std::string required;
    bool is_divisible = false;
  };

  struct Names {
    std::string name;
    /// The whole document, if empty. The next two start from it.
    DataPaths scopes;
    DataPaths declared;
    DataPaths used;
    std::vector<std::string> prefixes;
    std::string separator;
    std::optional<Pattern> reserved;
    bool is_closed = false;
  };

  struct Conditional {
    DataPaths paths;
    /// Two keys.
    std::vector<std::string> arms;
    bool are_arms_optional = false;
  };

  struct Inert {
    DataPaths paths;
    std::vector<std::string> records;
  };

  struct Twins {
    DataPaths paths;
    std::vector<std::string> keys;
  };

  /// That of its language.
  std::string name;
  std::vector<std::string> endings;
  std::string marker;
  DataPaths functions;
  std::vector<std::string> words;
  std::vector<Set> sets;
  std::vector<Names> names;
  std::vector<Conditional> conditionals;
  std::vector<Inert> inert;
  std::vector<Twins> twins;

  /// Adds the rules of another description, and takes its endings and its marker if it has any.
  void extend(const FactsDescription& more);
};

}  // namespace metamorphic
