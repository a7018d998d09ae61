// Runs the tables in boundaries/, whose rows lie just inside or just outside one condition of the product.
//
//   FRAME TRANSFORM[/ARGUMENT] [+TRAIT | -TRAIT]... │ CODE │ RESULT
//
// The code goes into the frame, and is marked as for the harness. `⏎`, `␍` and `→` are a line feed, a
// carriage return and a tab. The result is the harness's, cut down to the code; for a mutation, its mutants.
// A trait is given to, or taken from, the construct between `‹` and `›`, or else the site. That shows that a
// transform needs each promise, even where today's front ends always make two together.

#include <algorithm>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/model/outline.hpp"
#include "drivers/text.hpp"
#include "tests/transforms/harness.hpp"
#include "tests/transforms/tables.hpp"
#include "transforms/mutants/mutations.hpp"

namespace metamorphic::testing::of_boundaries {
namespace {

struct Frame {
  std::string file_name;
  std::string before;
  std::string after;
};

/// A frame that is not listed is the ending of a file that holds only the code.
Frame frame_named(const std::string& name) {
  static const std::map<std::string, Frame> functions{
      {"c()",
       {"seed.c",
        "struct s { int x; } v, *q;\nint g, call(void), use(int);\nint f(int a, int b, int *p, double d) {\n",
        "\n}\n"}},
      {"cpp()",
       {"seed.cpp",
        "struct T { T(int = 0); ~T(); int n; };\nint g, call();\nint f(int a, int b, int *p, T t) {\n",
        "\n}\n"}},
      {"java()",
       {"C.java",
        "class C {\nint g;\nint call() { return g++; }\nvoid f(int a, int b, boolean c, String s) {\n",
        "\n}\n}\n"}},
      {"cs()",
       {"C.cs", "class C {\nint g;\nint Call() { return g++; }\nvoid F(int a, int b, bool c, string s) {\n",
        "\n}\n}\n"}},
      {"js()", {"seed.js", "export function f(a, b) {\n", "\n}\n"}},
      {"ts()", {"seed.ts", "export function f(a: number, b: string) {\n", "\n}\n"}},
      {"py()", {"seed.py", "def f(a, b):\n    ", "\n"}}};
  const auto found = functions.find(name);
  return found != functions.end() ? found->second : Frame{"seed." + name};
}

Trait trait_named(const std::string& name) {
  static const std::map<std::string, Trait> traits{
      {"groupable", Trait::groupable}, {"replaceable", Trait::replaceable},
      {"storable", Trait::storable},   {"testable", Trait::testable},
      {"builtin", Trait::builtin},     {"commutes", Trait::commutes},
      {"negatable", Trait::negatable}, {"expands", Trait::expands},
      {"inert", Trait::inert},         {"hoisted", Trait::hoisted},
      {"open", Trait::open},           {"admits-locals", Trait::admits_locals},
      {"completes", Trait::completes}, {"declares", Trait::declares},
      {"braced", Trait::braced},       {"lingers", Trait::lingers}};
  return traits.at(name);
}

std::string without(std::string text, std::initializer_list<std::string_view> marks) {
  for (const std::string_view mark : marks) text = replace_all(text, mark, "");
  return text;
}

Span span_between(const std::string& marked, std::string_view opening, std::string_view closing) {
  const auto offset_of = [&](std::string_view mark) {
    return static_cast<Offset>(without(marked.substr(0, marked.find(mark)), {"«", "»", "‹", "›"}).size());
  };
  return {offset_of(opening), offset_of(closing)};
}

void change_traits(Model& model, Span span, const std::vector<std::string>& changes) {
  // The outline was made as a variable, and only this model shares it.
  auto& constructs = std::const_pointer_cast<Outline>(model.outline)->constructs;
  ASSERT_GT(std::ranges::count(constructs, span, &Construct::span), 0);
  for (Construct& construct : constructs) {
    if (construct.span != span) continue;
    for (const std::string& change : changes) construct.set(trait_named(change.substr(1)), change[0] == '+');
  }
}

std::string code_in(const std::string& text, const Frame& frame) {
  EXPECT_TRUE(text.starts_with(frame.before) && text.ends_with(frame.after)) << text;
  return text.substr(frame.before.size(), text.size() - frame.before.size() - frame.after.size());
}

/// Those within the code.
std::string mutants_in(const Seed& seed, const Frame& frame, const Mutation& mutation) {
  std::string all;
  for (const Mutant& mutant : mutants_of(seed.model, {&mutation, 1})) {
    if (mutant.site().begin < frame.before.size()) continue;
    all += (all.empty() ? "`" : " `") + code_in(apply_edits(seed.text(), mutant.edits).text, frame) + "`";
  }
  return all.empty() ? "no-site" : all;
}

std::string result_of(const std::string& head, const std::string& code) {
  std::istringstream words(head);
  std::string frame_name;
  std::string name;
  words >> frame_name >> name;
  std::vector<std::string> changes;
  for (std::string change; words >> change;) changes.push_back(change);
  const std::size_t slash = name.find('/');
  const std::string argument = slash != std::string::npos ? name.substr(slash + 1) : "";
  name = name.substr(0, slash);

  const Frame frame = frame_named(frame_name);
  const std::string marked = frame.before + code + frame.after;
  if (name == "alpha-rename")
    return try_rename(frame.file_name, marked, argument.empty() ? "fresh" : argument);
  if (name == "reorder") return try_swap(frame.file_name, marked);

  Seed seed = seed_of(frame.file_name, without(marked, {"«", "»", "‹", "›"}));
  for (const Mutation& mutation : built_in_mutations()) {
    if (mutation.name == name) return mutants_in(seed, frame, mutation);
  }
  const Span site = span_between(marked, "«", "»");
  if (name != "separate-tokens" &&
      std::ranges::count(seed.model.outline->constructs, site, &Construct::span) == 0)
    return "no-construct";
  if (!changes.empty())
    change_traits(seed.model, code.find("‹") != std::string::npos ? span_between(marked, "‹", "›") : site,
                  changes);
  const Transform& transform = transform_named(name);
  const Proposal proposal = transform.propose(seed.model, {.site = site});
  for (const Step& step : proposal.steps) {
    if (!argument.empty() && step.argument != argument) continue;
    const auto variant = make_variant(seed, transform, {&step});
    return variant ? code_in(variant->text, frame) : "failed-check";
  }
  return proposal.refusals.empty() ? "no-site" : std::string(proposal.refusals.begin()->first);
}

class Boundaries : public ::testing::TestWithParam<std::string> {};

TEST_P(Boundaries, AreWhereTheTableSays) {
  const std::string path = "tests/transforms/boundaries/" + GetParam() + ".txt";
  const std::vector<TableRow> rows = rows_of_table(path);
  EXPECT_FALSE(rows.empty());
  for (const auto& [number, line] : rows) {
    const std::size_t first = line.find(table_bar);
    const std::size_t last = line.rfind(table_bar);
    ASSERT_LT(first, last) << line;
    const std::string code = line.substr(first + table_bar.size(), last - first - table_bar.size());
    std::string result;
    EXPECT_NO_THROW(result = escaped(result_of(line.substr(0, first), unescaped(code))));
    if (result != line.substr(last + table_bar.size()))
      ADD_FAILURE_AT(path.c_str(), number) << line << "\n  but gives: " << result;
  }
}

INSTANTIATE_TEST_SUITE_P(Of, Boundaries, ::testing::ValuesIn(tables_in("tests/transforms/boundaries")),
                         [](const auto& table) { return table.param; });

}  // namespace
}  // namespace metamorphic::testing::of_boundaries
