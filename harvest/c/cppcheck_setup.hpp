#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harvest/c/expanded_code.hpp"
#include "harvest/test_format.hpp"

namespace metamorphic::c_tests {

/// What a test of Cppcheck says of its settings, as far as the command line can say it too.
struct CppcheckSetup {
  using Lookup = std::function<const CppcheckSetup*(std::string_view name)>;

  std::optional<bool> is_cpp;
  std::set<std::string> libraries;
  std::optional<std::string> platform;
  /// As a compiler spells them. Empty for the latest.
  std::optional<std::string> c_standard;
  std::optional<std::string> cpp_standard;

  /// Takes in what some code mentions, in order. The names of settings and of structs of options stand for
  /// what `lookup` gives.
  void absorb(Tokens code, const Lookup& lookup);
  void absorb(const CppcheckSetup& later);
  /// Names the seed too.
  void apply_to(TestCase& one) const;
};

/// The calls of a fixture's `SettingsBuilder` that stand for the libraries and the platform among arguments.
std::string builder_calls_for(const std::vector<std::string>& arguments);

}  // namespace metamorphic::c_tests
