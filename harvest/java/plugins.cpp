#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <re2/re2.h>

#include "drivers/settings/toml_string.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/java/folders.hpp"
#include "drivers/toolchains/java/projects.hpp"
#include "harvest/harvest.hpp"
#include "harvest/java/checkstyle.hpp"
#include "harvest/java/checkstyle_checks.hpp"
#include "harvest/java/pmd.hpp"
#include "harvest/java/pmd_rule_sets.hpp"
#include "harvest/java/xml.hpp"

namespace metamorphic::jvm {
namespace {

/// The canary must fire where the plug-in's rules alone are on. So it gets a rule that fires nowhere else,
/// and then also shows that they all load.
constexpr const char* canary_class = "MetamorphicCanary";

std::string toml_list(std::vector<std::string> texts) {
  for (std::string& text : texts) text = toml_string(text);
  return fmt::format("[{}]", fmt::join(texts, ", "));
}

/// Gathers what the modules of a checkout have for one analyzer.
class Checkout {
 public:
  Checkout(std::string folder, std::unique_ptr<TestFormat> format, std::string group)
      : folder_(std::move(folder)),
        format_(std::move(format)),
        group_(std::move(group)),
        plugin_{format_->analyzer()} {}

  std::vector<Module> modules() { return projects_.modules_from(folder_); }

  [[nodiscard]] bool is_built_on_analyzer(const Module& module) const {
    return std::ranges::count(module.dependencies, group_, &Dependency::group) > 0;
  }

  /// Its folders of resources that hold a case.
  [[nodiscard]] std::vector<std::string> tests_of(const Module& module) const {
    const auto holds_case = [&](const std::string& path) {
      const std::optional<HarvestedFile> file = harvest_file(path, {{format_.get()}});
      return file && !file->cases.read.empty();
    };
    std::vector<std::string> tests;
    for (const std::string& root : entries_of(module.folder + "/src/test")) {
      if (std::filesystem::path(root).filename().native().starts_with("resources") &&
          std::ranges::any_of(files_ending_in(root, ""), holds_case))
        tests.push_back(std::filesystem::path(root).lexically_relative(folder_));
    }
    return tests;
  }

  void add_module(const Module& module) {
    if (plugin_.name.empty()) std::tie(plugin_.name, plugin_.version) = std::tie(module.name, module.version);
    std::ranges::copy(tests_of(module), std::back_inserter(plugin_.tests));
    std::ranges::copy(projects_.class_path_as_guest(module, group_), std::back_inserter(class_path_));
  }

  void add_rule(const Module& module, const std::string& code, const std::string& class_name) {
    codes_.push_back(code);
    const auto has = [&](const std::vector<std::string>& roots, const char* extension) {
      const std::string file = "/" + replace_all(class_name, ".", "/") + extension;
      return std::ranges::any_of(roots, [&](const std::string& root) { return is_present(root + file); });
    };
    if (plugin_.obstacle.empty() && has(module.main.sources, ".java") && !has(module.main.classes, ".class"))
      plugin_.obstacle = fmt::format("{} is not compiled; run `{}` first", class_name,
                                     module.group.empty() ? "gradle classes" : "mvn compile");
  }

  /// As a value of `environment`, where braces would make a placeholder.
  [[nodiscard]] std::string class_path() const {
    static const RE2 placeholder(R"(\{[\w-]+\})", RE2::Latin1);
    std::string paths = joined_paths(class_path_);
    RE2::GlobalReplace(&paths, placeholder, R"({\0})");
    return paths;
  }

  /// How the analyzer comes to run the rules.
  struct Loading {
    std::string variable;
    std::string value;
    /// The option that names the configuration, and a pattern for all its spellings.
    std::string option;
    std::string spellings;
    std::string configuration;
    std::string canary_code;
  };

  [[nodiscard]] std::optional<Plugin> finish(const Loading& loading) const {
    static const RE2 special(R"([\\*?\[])", RE2::Latin1);
    if (codes_.empty()) return std::nullopt;
    std::vector<std::string> globs = class_path_;
    for (std::string& glob : globs) RE2::GlobalReplace(&glob, special, R"(\\\0)");
    Plugin plugin = plugin_;
    plugin.settings = fmt::format(
        "environment.{variable} = {value}\n"
        "loads.paths = {globs}\n"
        "files.'plugin-rules.xml' = {configuration}\n"
        "options = [{{ arguments = ['{option}', 'plugin-rules.xml'], unless = '{spellings}' }}]\n"
        "rules = {{ codes = {codes}, unless = '{spellings}' }}\n"
        "canary.java = {{ file = '{canary}.java', text = 'class {canary} {{}}', code = '{code}' }}\n",
        fmt::arg("variable", loading.variable), fmt::arg("value", toml_string(loading.value)),
        fmt::arg("globs", toml_list(globs)), fmt::arg("configuration", toml_string(loading.configuration)),
        fmt::arg("option", loading.option), fmt::arg("spellings", loading.spellings),
        fmt::arg("codes", toml_list(codes_)), fmt::arg("canary", canary_class),
        fmt::arg("code", loading.canary_code));
    return plugin;
  }

 private:
  std::string folder_;
  std::unique_ptr<TestFormat> format_;
  /// That of the analyzer's own artifacts.
  std::string group_;
  Projects projects_;
  Plugin plugin_;
  std::vector<std::string> class_path_;
  std::vector<std::string> codes_;
};

void add_canary_rule(pugi::xml_node rule_set) {
  pugi::xml_node rule = rule_set.append_child("rule");
  set_attribute(rule, "name", canary_class);
  set_attribute(rule, "language", "java");
  set_attribute(rule, "message", "The start-up check");
  set_attribute(rule, "class", "net.sourceforge.pmd.lang.rule.xpath.XPathRule");
  const pugi::xml_node property = rule.append_child("properties").append_child("property");
  set_attribute(property, "name", "xpath");
  set_attribute(property, "value", fmt::format("//ClassDeclaration[@SimpleName = '{}']", canary_class));
}

}  // namespace

std::optional<Plugin> find_pmd_plugin(const std::string& folder) {
  constexpr const char* group = "net.sourceforge.pmd";
  Checkout checkout(folder, make_pmd_format(), group);
  pugi::xml_document document;
  pugi::xml_node rule_set = start_rule_set(document, "The rules of the plug-in");
  for (const Module& module : checkout.modules()) {
    PmdRules rules = module.group == group ? PmdRules() : pmd_rules_of(module);
    std::erase_if(rules, [](const auto& one) {
      return one.second.class_name.empty() || one.second.language != "java";
    });
    // Any project may have a rule or two for its own code.
    if (rules.empty() || (!checkout.is_built_on_analyzer(module) && checkout.tests_of(module).empty()))
      continue;
    checkout.add_module(module);
    for (const auto& [name, rule] : rules) {
      checkout.add_rule(module, name, rule.class_name);
      set_attribute(rule_set.append_child("rule"), "ref", rule.reference);
    }
  }
  add_canary_rule(rule_set);
  return checkout.finish(
      {"CLASSPATH", checkout.class_path(), "-R", "^(-R|--rulesets)", xml_text(document), canary_class});
}

std::optional<Plugin> find_checkstyle_plugin(const std::string& folder) {
  Checkout checkout(folder, make_checkstyle_format(), "com.puppycrawl.tools");
  const CheckSetting canary{"RegexpSingleline", true, {{"format", canary_class}}};
  std::vector<CheckSetting> all{canary};
  for (const Module& module : checkout.modules()) {
    const std::vector<CheckSetting> checks = checks_of(module);
    if (!checks.empty()) checkout.add_module(module);
    for (const CheckSetting& check : checks) checkout.add_rule(module, check.code(), check.name);
    all.insert(all.end(), checks.begin(), checks.end());
  }
  // Launchers use `java -jar`, which heeds neither CLASSPATH nor `-cp`. This variable comes after both.
  return checkout.finish({"_JAVA_OPTIONS",
                          fmt::format(R"(-Djava.class.path="{{loads}}:{}")", checkout.class_path()), "-c",
                          "^-c", checkstyle_configuration(all), canary.code()});
}

}  // namespace metamorphic::jvm
