#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/extensions.hpp"
#include "cli/fix_testing.hpp"
#include "cli/option_groups.hpp"
#include "core/analyzer.hpp"
#include "core/language.hpp"
#include "drivers/command_analyzer.hpp"
#include "drivers/configuration.hpp"
#include "drivers/toolchains/c_includers.hpp"
#include "harvest/registry.hpp"

namespace metamorphic {

inline constexpr std::string_view reference_name = "reference";

/// What a catalog holds beside the built-in things.
struct CatalogRequest {
  Extensions extensions;
  std::optional<std::string> config;
  /// Those that are `.toml` files are loaded.
  std::vector<std::string> transforms;
  /// Their plug-ins are loaded.
  AnalyzerChoice analyzers;
};

/// The languages, transforms and analyzers that a command can name. Lookups throw UsageError.
class Catalog {
 public:
  explicit Catalog(const CatalogRequest& request);

  [[nodiscard]] const Configuration& configuration() const { return configuration_; }
  [[nodiscard]] const std::vector<std::unique_ptr<Language>>& languages() const { return languages_; }
  /// Null, if no front end reads files with this ending. A `.json` file is read for a marker, and a `.h`
  /// is told between C and C++.
  [[nodiscard]] const Language* language_of(std::string_view path) const;
  /// In the order of the catalog. No names stand for all. A file stands for the transform in it.
  [[nodiscard]] std::vector<const Transform*> transforms(std::vector<std::string> names = {}) const;
  /// The same, and then those that aim at fixes, of which `none` is always one.
  [[nodiscard]] std::vector<const Transform*> transforms_with_fixes(
      std::vector<std::string> names = {}) const;
  /// The analyzers that are chosen, or else the embedded one. A plug-in's rules are all turned on,
  /// unless the arguments after `--` are those of a test case.
  [[nodiscard]] std::vector<std::unique_ptr<Analyzer>> analyzers(const AnalyzerChoice& choice,
                                                                 const FixTesting& fixes = {},
                                                                 bool are_of_a_case = false) const;
  /// What the options, and its plug-in, change in an analyzer's profile.
  [[nodiscard]] AnalyzerOverrides overrides_for(const std::string& analyzer, const AnalyzerLaunch& launch,
                                                const FixTesting& fixes) const;
  /// The user's own come first.
  [[nodiscard]] std::vector<const TestFormat*> test_formats() const;
  /// The plug-ins of which a folder is the checkout.
  [[nodiscard]] std::vector<Plugin> plugins_in(const std::string& folder) const;
  /// `folder` is its checkout.
  void load_plugin(Plugin plugin, const std::string& folder);
  /// The one that a chosen analyzer loads, or null.
  [[nodiscard]] const Plugin* plugin_of(const std::string& analyzer) const;
  /// `where` starts the message.
  void require_new_transform_name(const std::string& name, const std::string& where = "") const;

 private:
  void add(std::unique_ptr<Transform> transform);
  void add(std::unique_ptr<Language> language);
  void add_facts();
  void load_plugins(const AnalyzerChoice& choice);
  [[nodiscard]] const Language* language_by_marker(const std::string& path) const;
  void add_file(const std::string& path);
  void check_profile(const Profile& profile) const;

  std::vector<std::unique_ptr<Language>> languages_;
  std::vector<std::unique_ptr<Transform>> transforms_;
  std::vector<std::unique_ptr<Transform>> fix_transforms_;
  Configuration configuration_;
  Ecosystem ecosystem_ = built_in_ecosystem();
  std::vector<Plugin> plugins_;
  Includers includers_;
  /// By language: the key that tells its facts from other JSON.
  std::map<std::string, std::string> markers_;
  /// By the canonical path of their file.
  std::map<std::string, std::string> names_of_transforms_;
};

}  // namespace metamorphic
