#include <algorithm>
#include <filesystem>

#include <re2/re2.h>

#include "core/syntax/lines.hpp"
#include "drivers/text.hpp"
#include "harvest/java/per_module.hpp"
#include "harvest/java/pmd.hpp"
#include "harvest/java/pmd_rule_sets.hpp"
#include "harvest/java/xml.hpp"
#include "languages/registry.hpp"

namespace metamorphic::jvm {
namespace {

/// What Java's `trim` takes off.
constexpr std::string_view blanks = " \t\r\n\f\v";

std::string whole_text_of(pugi::xml_node element) {
  std::string text;
  for (const pugi::xml_node part : element.children()) text += part.value();
  return text;
}

std::string trimmed_text_of(pugi::xml_node element) {
  std::string text = whole_text_of(element);
  text.erase(text.find_last_not_of(blanks) + 1);
  return text.erase(0, text.find_first_not_of(blanks));
}

/// As the runner gives it to a rule: without the blank lines around it, and the indentation of all its lines.
std::string without_margins(std::string_view code) {
  const std::size_t first = code.find_first_not_of(blanks);
  if (first == std::string_view::npos) return "";
  code = code.substr(0, code.find('\n', code.find_last_not_of(blanks))).substr(code.rfind('\n', first) + 1);
  std::size_t margin = code.size();
  for (const std::string_view line : split(code, '\n'))
    margin = std::min(margin, line.find_first_not_of(blanks));
  std::string text;
  for (std::size_t start = 0; start < code.size();) {
    const std::string_view line = code.substr(start, code.find('\n', start) - start);
    text.append(line.substr(std::min(margin, line.size()))) += '\n';
    start += line.size() + 1;
  }
  return text;
}

/// A compiler takes a public type only in a file of its name.
std::string file_name_for(const std::string& code) {
  static const Query types =
      compile_query("java", R"((program (_ name: (identifier) @name body: (_)) @type))");
  static const Query modules = compile_query("java", "(module_declaration) @module");
  static const RE2 is_public(R"(\bpublic\b)", RE2::Latin1);
  std::string name;
  for (const Match& match : types.find_in(code)) {
    const Span found = match.at("name");
    const std::string head(Span{match.at("type").begin, found.begin}.of(code));
    if (RE2::PartialMatch(head, is_public)) return std::string(found.of(code)) + ".java";
    if (name.empty()) name = found.of(code);
  }
  if (name.empty()) name = modules.find_in(code).empty() ? "Case" : "module-info";
  return name + ".java";
}

/// The cases of one file, which are all for one rule.
class TestData {
 public:
  TestData(const TestFile& file, pugi::xml_node root, PmdRule rule)
      : lines_(file.text), name_(std::filesystem::path(file.path).stem()), rule_(std::move(rule)) {
    for (const pugi::xml_node fragment : root.children("code-fragment"))
      fragments_[fragment.attribute("id").value()] = fragment;
  }

  void add(pugi::xml_node test, TestCases& cases) const {
    const std::string source_type = trimmed_text_of(test.child("source-type"));
    const std::size_t gap = source_type.rfind(' ');
    const pugi::xml_node code = code_of(test);
    const auto unread = [&](const char* reason) { cases.unread.push_back({line_of(test), reason}); };
    if ((source_type.empty() ? rule_.language : source_type.substr(0, gap)) != "java")
      return unread("a language other than Java");
    if (test.attribute("disabled").as_bool() || !test.attribute("regressionTest").as_bool(true))
      return unread("a test that is disabled");
    if (rule_.reference.empty()) return unread("a rule that its rule set lacks");
    const std::string text = without_margins(whole_text_of(code));
    if (text.empty()) return unread("no code");

    TestCase one{.rule = name_, .seed = {file_name_for(text), text}, .details = {{pmd_rule, name_}}};
    one.expects_diagnostic = test.child("expected-problems").text().as_int() > 0;
    locate(code, one);
    turn_on_rule(test, one);
    if (gap != std::string::npos) {
      one.arguments.push_back("--use-version=java-" + source_type.substr(gap + 1));
      one.details[pmd_source_type] = source_type;
    }
    cases.read.push_back(std::move(one));
  }

 private:
  [[nodiscard]] std::uint32_t line_of(pugi::xml_node node) const {
    return lines_.place_of(static_cast<Offset>(node.offset_debug())).line;
  }

  [[nodiscard]] pugi::xml_node code_of(pugi::xml_node test) const {
    const auto fragment = fragments_.find(test.child("code-ref").attribute("id").value());
    return fragment != fragments_.end() ? fragment->second : test.child("code");
  }

  void locate(pugi::xml_node code, TestCase& one) const {
    int pieces = 0;
    for (const pugi::xml_node part : code.children()) {
      const std::string_view text = part.value();
      const std::size_t first = text.find_first_not_of(blanks);
      if (first == std::string_view::npos || ++pieces > 1) continue;
      one.line = line_of(part) + static_cast<std::uint32_t>(std::ranges::count(text.substr(0, first), '\n'));
    }
    one.keeps_lines = pieces == 1;
  }

  void turn_on_rule(pugi::xml_node test, TestCase& one) const {
    pugi::xml_document document;
    pugi::xml_node rule = start_rule_set(document, "The rule of one test").append_child("rule");
    set_attribute(rule, "ref", rule_.reference);
    std::map<std::string, std::string> values;
    for (const pugi::xml_node property : test.children("rule-property"))
      values[property.attribute("name").value()] = trimmed_text_of(property);
    // On the command line, only a rule set that defines the rule is narrowed to it.
    if (values.empty() && rule_.reference.starts_with("category/")) {
      one.arguments = {"--rulesets=" + rule_.reference};
      return;
    }
    pugi::xml_node properties = rule.append_child("properties");
    for (const auto& [name, value] : values) {
      const pugi::xml_node property = properties.append_child("property");
      set_attribute(property, "name", name);
      set_attribute(property, "value", value);
      one.details[std::string(pmd_property) + name] = value;
    }
    one.arguments = {"--rulesets={case}/ruleset.xml"};
    one.settings = {{"ruleset.xml", xml_text(document)}};
  }

  Lines lines_;
  std::string name_;
  PmdRule rule_;
  std::map<std::string, pugi::xml_node> fragments_;
};

class PmdFormat final : public TestFormat {
 public:
  [[nodiscard]] std::string name() const override { return "pmd"; }
  [[nodiscard]] std::string analyzer() const override { return "pmd"; }
  [[nodiscard]] bool may_hold_tests(const std::string& path) const override { return path.ends_with(".xml"); }

  [[nodiscard]] std::optional<TestCases> read(const TestFile& file, bool /*is_asked_for*/) const override {
    if (file.text.find("<test-code") == std::string::npos) return std::nullopt;
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(file.text.data(), file.text.size(), pugi::parse_default | pugi::parse_ws_pcdata);
    const pugi::xml_node root = document.child("test-data");
    if (!root || is_copy_of_the_build(file.path)) return std::nullopt;
    TestCases cases;
    if (!parsed) {
      cases.unread.push_back({Lines(file.text).place_of(static_cast<Offset>(parsed.offset)).line,
                              "a file that is not well-formed"});
      return cases;
    }
    const TestData data(file, root, rule_of(file.path));
    for (const pugi::xml_node test : root.children("test-code")) data.add(test, cases);
    return cases;
  }

  [[nodiscard]] std::vector<CaseFile> write(const Regression& regression) const override {
    return pmd_regression_test(regression);
  }

 private:
  /// Without a reference, if the module has the rule set in which the rule should be, and that lacks it.
  [[nodiscard]] PmdRule rule_of(const std::string& path) const {
    const PmdRules& defined = rules_.around(path);
    const auto found = defined.find(std::filesystem::path(path).stem());
    if (found != defined.end()) return found->second;
    PmdRule rule = pmd_rule_by_place(path);
    const std::string rule_set = rule.reference.substr(0, rule.reference.rfind('/') + 1);
    if (std::ranges::any_of(defined,
                            [&](const auto& one) { return one.second.reference.starts_with(rule_set); }))
      rule.reference.clear();
    return rule;
  }

  PerModule<PmdRules> rules_{pmd_rules_of};
};

}  // namespace

std::unique_ptr<TestFormat> make_pmd_format() {
  return std::make_unique<PmdFormat>();
}

}  // namespace metamorphic::jvm
