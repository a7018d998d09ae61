#include "selftest/reference/reference_analyzer.hpp"

#include "selftest/reference/checker.hpp"
#include "selftest/reference/embedded_analyzer.hpp"

namespace metamorphic {

std::unique_ptr<Analyzer> make_reference_analyzer() {
  return reference::make_embedded_analyzer(
      "reference", "Embedded checker for leaks, double releases and uses after release",
      [](std::span<const Submission> files) {
        std::vector<Analysis> analyses;
        for (const auto& [text, staging, focus] : files) {
          const bool is_own = staging != nullptr && staging->language == "own";
          analyses.push_back(is_own ? reference::check_own(text) : reference::check(text));
        }
        return analyses;
      },
      {"c", "own"});
}

}  // namespace metamorphic
