#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace metamorphic::testing {

/// A program with a step that one guard refuses, and that breaks the program if it is made.
struct GuardWitness {
  std::string_view guard;
  std::string_view transform;
  /// Its ending tells the language.
  std::string file_name;
  /// The site stands between `«` and `»`. For `reorder` it is the upper statement.
  std::string text;
  /// Chooses among the steps of the site, if it is not empty. For `alpha-rename` it is the new name.
  std::string_view argument;
  /// For a file that is not run itself: Python that prints what another program makes of it, given as `text`.
  std::string_view reader;
};

std::vector<GuardWitness> guard_witnesses();

}  // namespace metamorphic::testing
