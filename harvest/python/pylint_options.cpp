#include "harvest/python/pylint_options.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <re2/re2.h>

#include "drivers/text.hpp"
#include "harvest/python/text.hpp"

namespace metamorphic::python_tests {
namespace {

bool is_harmless_setting(const std::string& key, std::string_view value) {
  static const std::vector<std::string_view> others = split(
      "init-hook load-plugins extension-pkg-allow-list extension-pkg-whitelist unsafe-load-any-extension "
      "evaluation output-format msg-template reports rcfile jobs from-stdin recursive persistent fail-under "
      "fail-on import-graph ext-import-graph int-import-graph spelling-private-dict-file "
      "spelling-store-unknown-words",
      ' ');
  // Pylint makes a command line of the file, on which an option may be cut short.
  const std::string option = replace_all(key, "_", "-");
  return !value.starts_with("--") &&
         std::ranges::none_of(others, [&](std::string_view other) { return other.starts_with(option); });
}

/// The names in a value, without its comments.
std::vector<std::string> names_in_setting(std::string value) {
  static const RE2 comment("[#;].*", RE2::Latin1);
  static const RE2 name(R"(([\w.\x80-\xFF-]+))", RE2::Latin1);
  RE2::GlobalReplace(&value, comment, "");
  return captures_in(value, name);
}

}  // namespace

void PylintOptions::add(const Ini& ini) {
  if (settings.empty()) settings.push_back({"MAIN"});
  auto& own = settings.front().options;
  for (const auto& [section, options] : ini) {
    if (section == "testoptions") continue;
    for (const auto& [key, value] : options) {
      for (std::string& plugin :
           key == "load-plugins" ? names_in_setting(value) : std::vector<std::string>()) {
        if (std::ranges::count(plugins, plugin) == 0) plugins.push_back(std::move(plugin));
      }
      if (!is_harmless_setting(key, value)) continue;
      const auto earlier = std::ranges::find(own, key, &std::pair<std::string, std::string>::first);
      if (earlier == own.end()) {
        own.emplace_back(key, value);
      } else if (key == "enable" || key == "disable") {
        earlier->second = fmt::format("{}", fmt::join(names_in_setting(earlier->second + "\n" + value), ","));
      } else {
        earlier->second = value;
      }
    }
  }
}

void PylintOptions::apply_to(TestCase& one) const {
  const std::string text = ini_text(settings);
  one.arguments.emplace_back(text.empty() ? "--rcfile=/dev/null" : "--rcfile={case}/options.rc");
  if (!text.empty()) one.settings.push_back({"options.rc", text});
  if (!plugins.empty()) one.arguments.push_back(fmt::format("--load-plugins={}", fmt::join(plugins, ",")));
  one.loads_no_rule = plugins.empty();
  one.details["options"] = with_plugins();
}

std::string PylintOptions::with_plugins() const {
  Ini ini = settings.empty() ? Ini{{"MAIN"}} : settings;
  if (!plugins.empty())
    ini[0].options.emplace(ini[0].options.begin(), "load-plugins",
                           fmt::format("{}", fmt::join(plugins, ",")));
  return ini_text(ini);
}

}  // namespace metamorphic::python_tests
