#include "cli/recipe_file.hpp"

#include <algorithm>
#include <system_error>

#include <fmt/core.h>

#include "core/support/errors.hpp"
#include "drivers/files.hpp"
#include "drivers/settings/section.hpp"
#include "drivers/text.hpp"
#include "languages/registry.hpp"
#include "transforms/recipes/recipe.hpp"

namespace metamorphic {
namespace {

constexpr int recipe_schema = 1;

std::string required_text(const Section& section, const char* key) {
  std::string text;
  if (!section.read(key, text) || text.empty()) section.fail(key, fmt::format("'{}' is missing", key));
  return replace_all(text, "\r\n", "\n");
}

void read_guards(const Section& section, Recipe& recipe) {
  std::vector<std::string> known;
  for (const Condition& condition : known_conditions()) known.emplace_back(condition.guard.name);
  for (const std::string& capture : section.keys()) {
    if (std::ranges::count(recipe.query.captures, capture) == 0)
      section.fail(capture, unknown_name("capture", capture, recipe.query.captures));
    std::vector<std::string> names;
    section.read_one_or_more(capture, names);
    for (const std::string& name : names) {
      const auto found = std::ranges::find(known, name);
      if (found == known.end()) section.fail(capture, unknown_name("guard", name, known));
      recipe.requirements.push_back({capture, &known_conditions()[found - known.begin()]});
    }
  }
}

/// The name of a file in a language, which must be a built-in one.
std::string example_file_in(const Section& root, const std::string& wanted) {
  std::vector<std::string> names;
  for (const auto& language : built_in_languages()) {
    if (language->info().name == wanted) return "Example" + language->info().extensions.front();
    names.push_back(language->info().name);
  }
  root.fail("language", unknown_name("language", wanted, names));
}

std::unique_ptr<Transform> transform_in(const Section& root, const std::string& path) {
  root.allow({"schema", "name", "summary", "soundness", "language", "aspects", "query", "replacement",
              "guards", "examples"});
  int schema = recipe_schema;
  root.read("schema", schema, recipe_schema, recipe_schema);
  Recipe recipe{.info = {.name = required_text(root, "name"),
                         .soundness = required_text(root, "soundness"),
                         .origin = path,
                         .language = required_text(root, "language")},
                .replacement = required_text(root, "replacement")};
  root.read("summary", recipe.info.summary);
  root.read_one_or_more("aspects", recipe.info.aspects);
  const std::string example_file = example_file_in(root, recipe.info.language);
  const std::string query = required_text(root, "query");
  root.check("query", [&] { recipe.query = compile_query(recipe.info.language, query); });
  if (std::ranges::count(recipe.query.captures, site_capture) == 0)
    root.fail("query", "the query must capture what is replaced as @site");
  if (const auto guards = root.table("guards")) read_guards(*guards, recipe);
  for (const Section& example : root.tables("examples")) {
    example.allow({"before", "after"});
    recipe.info.examples.push_back({example_file, required_text(example, "before"),
                                    example.has("after") ? required_text(example, "after") : ""});
  }
  std::unique_ptr<Transform> transform;
  root.check("replacement", [&] { transform = make_transform(std::move(recipe)); });
  return transform;
}

}  // namespace

std::unique_ptr<Transform> load_recipe(const std::string& path) {
  try {
    return transform_in(Section::parse(read_file(path), path, ""), path);
  } catch (const std::system_error& error) {
    throw UsageError(error.what());
  }
}

}  // namespace metamorphic
