#include "tests/cli/project.hpp"

#include <utility>

namespace metamorphic::testing {

ProcessResult Project::run(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), METAMORPHIC_PROGRAM);
  return run_process({.arguments = std::move(arguments), .folder = path(), .limit_seconds = 500});
}

nlohmann::json Project::report(const std::string& out) const {
  return nlohmann::json::parse(file_text(path(out + "/report.json")));
}

std::set<std::string> Project::findings(const std::string& out) const {
  std::set<std::string> found;
  const nlohmann::json all = report(out).at("findings");
  for (const nlohmann::json& finding : all) {
    found.insert(finding.at("transform").get<std::string>() + " " + finding.at("kind").get<std::string>() +
                 " " + finding.at("code").get<std::string>());
  }
  return found;
}

std::string schema_errors(const std::string& schema_path, const std::string& path) {
  constexpr const char* script = R"(
const validate = new (require("ajv"))().compile(require(process.argv[1]));
if (!validate(require(process.argv[2]))) console.log(validate.errors);)";
  const ProcessResult result =
      run_process({.arguments = {"node", "-e", script, schema_path, path},
                   .environment = {{"NODE_PATH", repository_path(".tools/npm/node_modules")}}});
  return result.out + result.err;
}

void Project::add_fake_analyzer(const std::string& shell_code) {
  write_executable("fake", "#!/bin/sh\n[ \"$1\" = --version ] && echo 1.0 && exit\nfor file; do\n" +
                               shell_code +
                               "\ngrep -nF '/*!*/' \"$file\" | sed \"s|:.*| marker $file|\"\ndone\n");
  write("metamorphic.toml", R"([analyzers.fake]
languages = ["c"]
command = ["./fake", "{files}"]
report.format = "lines"
report.pattern = '^(?P<line>\d+) (?P<code>\S+) (?P<file>.*)'
canary.c.text = "/*!*/\n"
canary.c.code = "marker"
)");
}

}  // namespace metamorphic::testing
