#include "harvest/python/ruff_crate.hpp"

#include <algorithm>
#include <filesystem>

#include <re2/re2.h>

#include "drivers/toolchains/project_walk.hpp"
#include "harvest/harvest.hpp"
#include "harvest/python/text.hpp"

namespace metamorphic::python_tests {

namespace {

/// Their tests still run, but Ruff refuses to select them.
std::set<std::string> removed_rules_below(const std::string& folder) {
  static const RE2 removed(R"(\(removed_since\b.*\s*pub\S* struct (\w+))", RE2::Latin1);
  std::set<std::string> rules;
  for (const std::filesystem::directory_entry& entry : project_files(folder)) {
    if (entry.path().extension() != ".rs") continue;
    for (std::string& rule : captures_in(read_test_text(entry.path()).value_or(""), removed))
      rules.insert(std::move(rule));
  }
  return rules;
}

}  // namespace

RuffCrate::RuffCrate(const std::string& folder) {
  read_codes(folder);
  for (const auto& [linter, codes] : linters_) {
    const std::string text = read_test_text(folder + "/src/rules/" + linter + "/mod.rs").value_or("");
    // The functions of `mod tests` end so, as rustfmt leaves them.
    constexpr std::string_view end = "\n    }\n";
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t next = std::min(text.find(end, at), text.size());
      read_test_function(linter, text.substr(at, next - at));
      at = next + end.size();
    }
  }
}

void RuffCrate::read_codes(const std::string& folder) {
  static const RE2 variant(R"(((?:#\[prefix = "\w+"\]\s*)+)(\w+),)", RE2::Latin1);
  static const RE2 quoted(R"re("(\w+)")re", RE2::Latin1);
  static const RE2 arm(R"re(\((\w+), "(\w+)"\) =>.*?rules::(\w+)::(?:\w+::)*(\w+))re", RE2::Latin1);
  const std::string registry = read_test_text(folder + "/src/registry.rs").value_or("");
  std::map<std::string, std::string> prefixes;
  re2::StringPiece rest(registry);
  for (std::string attributes, name; RE2::FindAndConsume(&rest, variant, &attributes, &name);) {
    // The codes of a linter with several prefixes are written whole.
    const std::vector<std::string> own = captures_in(attributes, quoted);
    prefixes[name] = own.size() == 1 ? own[0] : "";
  }
  std::string codes = read_test_text(folder + "/src/codes.rs").value_or("");
  // What is behind a feature is not in a released Ruff.
  static const RE2 conditional(R"(#\[cfg\(.*\n.*)", RE2::Latin1);
  RE2::GlobalReplace(&codes, conditional, "");
  rest = codes;
  const std::set<std::string> removed = removed_rules_below(folder + "/src/rules");
  for (std::string name, number, linter, rule;
       RE2::FindAndConsume(&rest, arm, &name, &number, &linter, &rule);) {
    const std::string& code = code_of_rule_[rule] = prefixes[name] + number;
    (removed.contains(rule) ? removed_ : linters_[linter]).insert(code);
  }
}

void RuffCrate::read_test_function(const std::string& linter, std::string text) {
  static const RE2 attribute(R"((?s)#\[test_case\((.*?)\)\]\n)", RE2::Latin1);
  static const RE2 file(R"re("([^"\n]+\.pyi?)")re", RE2::Latin1);
  static const RE2 rule(R"(\bRule::(\w+))", RE2::Latin1);
  static const RE2 version(R"(PythonVersion::PY3(\d+))", RE2::Latin1);
  std::vector<std::string> parameters = captures_in(text, attribute);
  RE2::GlobalReplace(&text, attribute, "");
  if (parameters.empty()) parameters.emplace_back();
  for (const std::string& own : parameters) {
    const std::string whole = own + text;
    Use use;
    RE2::PartialMatch(whole, version, &use.version);
    for (const std::string& name : captures_in(whole, rule)) {
      if (const auto code = code_of_rule_.find(name); code != code_of_rule_.end())
        use.codes.insert(code->second);
    }
    for (const std::string& path : captures_in(whole, file)) {
      use.path = "/" + path;
      if (!use.codes.empty()) uses_[{linter, std::filesystem::path(path).filename()}].push_back(use);
    }
  }
}

std::map<std::string, std::set<std::string>> RuffCrate::codes_for(const std::string& path) const {
  std::map<std::string, std::set<std::string>> codes;
  const auto found = uses_.find({path.substr(0, path.find('/')), std::filesystem::path(path).filename()});
  if (found == uses_.end()) return codes;
  for (const Use& use : found->second) {
    if (("/" + path).ends_with(use.path)) codes[use.version].insert(use.codes.begin(), use.codes.end());
  }
  return codes;
}

std::set<std::string> RuffCrate::codes_of_linter(const std::string& linter) const {
  const auto found = linters_.find(linter);
  return found != linters_.end() ? found->second : std::set<std::string>();
}

}  // namespace metamorphic::python_tests
