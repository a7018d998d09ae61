#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace metamorphic::testing {

/// A part of the product that must cope with any bytes. Its saved inputs are in tests/fuzz/inputs/NAME.
struct FuzzTarget {
  std::string name;
  /// False if the product refused the input in the documented way. Any exception is a fault.
  std::function<bool(std::string_view)> accepts;
};

/// A front end each, with the transforms and the check of a variant.
std::vector<FuzzTarget> source_targets();
/// What analyzers print.
std::vector<FuzzTarget> report_targets();
/// The files that users write, and those that we wrote earlier.
std::vector<FuzzTarget> stored_targets();
/// The tests of analyzers, in each format.
std::vector<FuzzTarget> harvest_targets();

const std::vector<FuzzTarget>& fuzz_targets();

}  // namespace metamorphic::testing
