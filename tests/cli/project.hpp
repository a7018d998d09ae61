#pragma once

#include <set>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "drivers/process.hpp"
#include "tests/support/environment.hpp"

namespace metamorphic::testing {

/// A user's folder, in which the real program runs.
class Project : public TestFolder {
 public:
  [[nodiscard]] ProcessResult run(std::vector<std::string> arguments) const;
  [[nodiscard]] nlohmann::json report(const std::string& out = "metamorphic.out") const;
  /// Each as "transform kind code".
  [[nodiscard]] std::set<std::string> findings(const std::string& out = "metamorphic.out") const;

  /// Configures the analyzer `fake` for C. It reports `marker` for each line that holds `/*!*/`, and
  /// `shell_code` may misbehave for the file `$file` before that.
  void add_fake_analyzer(const std::string& shell_code);
};

/// What a JSON Schema has against a file. It needs the `ajv` that scripts/test installs beside ESLint.
std::string schema_errors(const std::string& schema_path, const std::string& path);

/// Cppcheck loses the leak once the loop stands between the allocation and the store that loses it.
inline constexpr const char* leak_beside_a_loop = R"(#include <stdlib.h>

/* Has nothing to do with the leak. */
static int twice(int value)
{
    return value * 2;
}

int fill(void)
{
    int total = 0;
    char *block = malloc(4);
    block = 0;
    for (int i = 0; i < 8; i++) {
        total += i;
    }
    return twice(total) + (block != 0);
}
)";

}  // namespace metamorphic::testing
