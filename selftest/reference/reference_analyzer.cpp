#include "selftest/reference/reference_analyzer.hpp"

#include "selftest/reference/checker.hpp"
#include "selftest/reference/embedded_analyzer.hpp"

namespace metamorphic {

std::unique_ptr<Analyzer> make_reference_analyzer() {
  return reference::make_embedded_analyzer(
      "reference", "Embedded checker for leaks, double releases and uses after release",
      reference::file_by_file([](std::string_view text) { return reference::check(text); }));
}

}  // namespace metamorphic
