#include "harvest/roslyn/cases.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>
#include <re2/re2.h>

#include "core/support/pattern.hpp"
#include "drivers/text.hpp"
#include "harvest/roslyn/markup.hpp"
#include "harvest/roslyn/snippets.hpp"
#include "harvest/roslyn/subjects.hpp"
#include "languages/common/grammar.hpp"

extern "C" const TSLanguage* tree_sitter_c_sharp();

namespace metamorphic::roslyn {
namespace {

bool is_visual_basic(const Snippet& snippet) {
  static const Pattern verifier("VB|Vb|Basic");
  static const Pattern code(
      R"((?im)^\s*(End (Class|Module|Sub|Function|Structure|Interface|Enum|Namespace)\b|Imports \w))");
  return verifier.found_in(snippet.verifier.substr(0, snippet.verifier.find('<'))) ||
         std::ranges::any_of(snippet.sources,
                             [](const auto& source) { return code.found_in(source.text.text); });
}

/// Unless a test asks for the compiler's warnings, it sees only errors, and often the warnings about null.
bool expects_error(const Snippet& snippet, const std::vector<Unmarked>& sources) {
  const auto is_error = [](const std::string& id) { return is_the_compilers(id) && !id.starts_with("CS86"); };
  return snippet.site.text().find("CompilerError(") != std::string_view::npos ||
         (!snippet.checks_warnings && std::ranges::any_of(sources, [&](const Unmarked& one) {
           return std::ranges::any_of(one.ids, is_error);
         }));
}

/// Empty if nothing stands in the way. It fills `sources`.
std::string why_unread(const Snippet& snippet, std::vector<Unmarked>& sources) {
  const auto is_unknown = [](const Snippet::Source& source) { return !source.text.is_string(); };
  if (snippet.sources.empty()) return "a test that gives no code to a verifier";
  if (is_visual_basic(snippet)) return "Visual Basic";
  if (snippet.has_other_projects) return "a test with several projects";
  if (std::ranges::any_of(snippet.sources, is_unknown))
    return "code that is computed, or comes from another file";
  if (std::ranges::any_of(snippet.configurations, is_unknown)) return "options that are computed";
  for (const Snippet::Source& source : snippet.sources) {
    std::optional<Unmarked> plain = without_markup(source.text.text);
    if (!plain) return "markup that does not pair up";
    sources.push_back(std::move(*plain));
  }
  return expects_error(snippet, sources) ? "a test that expects a compile error" : "";
}

/// Steps may write what C# 7.2 has, so an older version is raised.
std::string option_for_version(const std::string& member) {
  static const RE2 numbered(R"(CSharp(\d\d?)(?:_\d)?)");
  if (int major = 0; RE2::FullMatch(member, numbered, &major))
    return major < 8 ? "7.3" : std::to_string(major);
  return member == "Preview" ? "preview" : "";
}

std::string file_name_of(const Snippet& snippet, std::size_t index, std::set<std::string>& taken) {
  std::string name = plain_name(std::filesystem::path(snippet.sources[index].name).filename());
  if (!name.ends_with(".cs")) name = fmt::format("Test{}.cs", index);
  while (!taken.insert(name).second) name.insert(0, 1, '_');
  return name;
}

/// One with markup, or else the first that the test itself spells out. The others are its surroundings.
std::size_t seed_among(const Snippet& snippet, const std::vector<Unmarked>& sources) {
  const auto marked = std::ranges::find(sources, true, &Unmarked::had_spans);
  if (marked != sources.end()) return static_cast<std::size_t>(marked - sources.begin());
  const auto own = std::ranges::find_if(snippet.sources, [&](const Snippet::Source& source) {
    return source.text.literal && snippet.test.span().contains(source.text.literal.span());
  });
  return own == snippet.sources.end() ? 0 : static_cast<std::size_t>(own - snippet.sources.begin());
}

/// The worker finds `case.rsp` by itself, so all cases share its processes.
void add_settings(TestCase& one, const Snippet& snippet, const std::set<std::string>& analyzers) {
  std::string options;
  for (const std::string& type : analyzers)
    options += fmt::format("# analyzer: {}\n", type.substr(type.find_last_of(".:") + 1));
  if (!one.rule.empty()) options += fmt::format("# rule: {}\n", one.rule);
  const std::string version = option_for_version(snippet.language_version);
  if (!version.empty()) {
    options += fmt::format("/langversion:{}\n", version);
    one.details[detail::language_version] = version == "7.3" ? "CSharp7_3" : snippet.language_version;
  }
  const bool is_program = snippet.output_kind.ends_with("Application");
  if (is_program) {
    options += "/target:exe\n";
    one.details[detail::output_kind] = snippet.output_kind;
  }
  std::string configuration;
  for (const auto& [name, value] : snippet.configurations) {
    if (!value.text.empty()) configuration += "[*]\n" + value.text + "\n";
  }
  if (!configuration.empty()) {
    // In a section, the keys of a global file apply to the seed too.
    configuration = "root = true\n" + configuration;
    options += "/analyzerconfig:\"case.editorconfig\"\n";
    one.settings.push_back({"case.editorconfig", configuration});
    one.details[detail::configuration] = configuration;
  }
  if (!options.empty()) one.settings.push_back({"case.rsp", options});
  static const Pattern web(R"(\bMicrosoft\.(AspNetCore|Extensions)\.)");
  const bool uses_web = web.found_in(one.seed.text);
  if (one.companions.empty() && !uses_web) return;
  one.companions.push_back(
      {"TestProject.csproj",
       fmt::format(R"(<Project>
  <PropertyGroup>
    <LangVersion>{}</LangVersion>
    <OutputType>{}</OutputType>
    <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
  </PropertyGroup>
  <ItemGroup><Compile Include="*.cs" />{}</ItemGroup>
</Project>
)",
                   version, is_program ? "Exe" : "Library",
                   uses_web ? R"(<FrameworkReference Include="Microsoft.AspNetCore.App" />)" : "")});
}

TestCase case_of(const Snippet& snippet, std::vector<Unmarked> sources, const Subjects& subjects,
                 const Lines& lines) {
  const std::size_t seed = seed_among(snippet, sources);
  const Value& value = snippet.sources[seed].text;
  TestCase one{lines.place_of(snippet.site.span().begin).line};
  if (value.literal && snippet.test.span().contains(value.literal.span())) {
    one.line = lines.place_of(value.literal.span().begin).line + (starts_on_next_line(value.literal) ? 1 : 0);
    one.keeps_lines = value.keeps_lines;
  }
  const std::vector<std::string>& ids = sources[seed].ids;
  const auto marked = std::ranges::find_if_not(ids, is_the_compilers);
  one.rule = marked != ids.end() ? *marked : subjects.only_rule();
  const std::set<std::string> analyzers = subjects.analyzers_of(snippet.verifier);
  if (one.rule.empty() && std::ranges::all_of(analyzers, is_no_analyzer) && !ids.empty())
    one.rule = ids.front();
  one.expects_diagnostic = sources[seed].had_spans && (ids.empty() || marked != ids.end());
  if (analyzers.size() == 1) {
    one.details[detail::analyzer] = *analyzers.begin();
    one.details[detail::imports] = subjects.imports();
  }
  std::set<std::string> names;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    CaseFile file{file_name_of(snippet, index, names), std::move(sources[index].code)};
    if (index != seed) one.details[std::string(detail::source) + file.name] = file.text;
    (index == seed ? one.seed : one.companions.emplace_back()) = std::move(file);
  }
  add_settings(one, snippet, analyzers);
  return one;
}

}  // namespace

TestCases read_cases(const std::string& text) {
  static const Grammar grammar(tree_sitter_c_sharp());
  const std::shared_ptr<const Tree> tree = grammar.parse(text);
  const Subjects subjects(*tree);
  TestCases cases;
  if (tree->root().has_error())
    cases.unread.push_back({tree->lines().place_of(first_error_in(tree->root())).line,
                            "a part of the file that does not parse"});
  for (const Snippet& snippet : snippets_in(*tree)) {
    std::vector<Unmarked> sources;
    std::string reason = why_unread(snippet, sources);
    const auto is_blank = [](const Unmarked& one) {
      return one.code.find_first_not_of(" \t\r\n") == std::string::npos;
    };
    if (reason.empty() && is_blank(sources[seed_among(snippet, sources)])) reason = "an empty program";
    if (reason.empty()) {
      cases.read.push_back(case_of(snippet, std::move(sources), subjects, tree->lines()));
    } else {
      cases.unread.push_back({tree->lines().place_of(snippet.site.span().begin).line, std::move(reason)});
    }
  }
  return cases;
}

}  // namespace metamorphic::roslyn
