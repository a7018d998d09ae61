// What every front end must give the model. A language is done when its table, conformance/LANGUAGE.txt,
// passes.
//
//   frame │ A FILE WITH … WHERE STATEMENTS GO
//   REQUIREMENT │ STATEMENTS
//   REQUIREMENT │ file: A WHOLE FILE
//   REQUIREMENT │ n/a: WHY THE LANGUAGE HAS NO SUCH THING
//
// Each requirement needs a row, and may have several. `«` and `»` mark what its probe asks about, and `⏎` is
// a line feed. A row never states a result: the answers stand here, once for all languages.

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/support/errors.hpp"
#include "drivers/text.hpp"
#include "languages/registry.hpp"
#include "tests/transforms/conformance_probes.hpp"
#include "tests/transforms/tables.hpp"

namespace metamorphic::testing::of_conformance {
namespace {

struct Requirement {
  std::string_view name;
  std::string (*probe)(const Sample&);
  /// The probe must give one of them.
  std::vector<std::string_view> answers;
  std::string_view sentence;
};

const std::vector<Requirement>& requirements() {
  // clang-format off
  static const std::vector<Requirement> all{
      {"local-resolves", bindings, {"A A A"},
       "A local's uses resolve to it, and a member or a comment with its name does not."},
      {"parameter-resolves", binding_kind, {"parameter"},
       "A use of a parameter resolves to a parameter."},
      {"inner-hides-outer", bindings, {"A B B A"},
       "An inner declaration hides an outer one, but only in its own scope."},
      {"undeclared-is-external", binding_kind, {"external"},
       "A name that the file does not declare is external."},
      {"outward-name-stays", renaming, {"outward-name", "not-offered"},
       "A name that other files see is not renamed."},
      {"capture-is-refused", renaming_to_second, {"allowed, captures-use", "allowed, reserved-name"},
       "A local may get a fresh name, but not that of an outer variable which is used in its scope."},
      {"keyword-is-refused", renaming_to_second, {"allowed, reserved-name"},
       "The speller lets a local have a fresh name, but no keyword."},
      {"captured-is-shared", sharing, {"shared"},
       "A variable that other code can change, as through a closure or a pointer, is shared."},
      {"local-is-private", sharing, {"private"},
       "A number that only its own function names is not shared."},

      {"functions-are-listed", functions, {"modelled, listed"},
       "The model and list_functions find the same functions."},
      {"broken-function-is-left", treatment, {"not understood, no steps", "syntax-error"},
       "A function with a syntax error has a problem and no steps, or its file is refused."},
      {"its-neighbour-is-tested", treatment, {"understood, steps"},
       "The function beside one with a syntax error is understood, and has steps."},

      {"independent-commute", swapping, {"allowed"},
       "Statements that set different locals change places."},
      {"read-after-write", swapping, {"data-dependence"},
       "A read stays after the write before it."},
      {"write-after-read", swapping, {"data-dependence"},
       "A write stays after the read before it."},
      {"comparison-is-harmless", effects, {"plain, harmless"},
       "Reading and comparing local numbers does nothing else, for reorder and in the outline alike."},
      {"division-may-fault", effects, {"opaque, faults", "opaque, calls", "opaque, writes"},
       "A division of integers may fault, for reorder and in the outline alike."},
      {"call-is-opaque", effects, {"opaque, calls", "opaque, writes"},
       "A call of an unknown function may do anything, for reorder and in the outline alike."},
      {"call-passes-private", swapping, {"allowed"},
       "A call changes places with a write to a variable that is not shared."},
      {"call-stops-at-shared", swapping, {"shared-state", "two-effects"},
       "A call keeps its order with a use of a shared variable."},
      {"return-stays", swapping, {"jump"},
       "A statement that may return keeps its place."},
      {"break-stays", swapping, {"jump"},
       "A statement that may break the loop around it keeps its place."},
      {"continue-stays", swapping, {"jump"},
       "A statement that may continue the loop around it keeps its place."},
      {"loop-swallows-break", swapping, {"allowed"},
       "A loop that ends, and takes its own break, moves as a whole."},
      {"endless-loop-stays", swapping, {"jump", "two-effects"},
       "An endless loop does not move past a call."},
      {"try-observes-write", swapping, {"handler"},
       "Inside try, a write to a local keeps its order with a call, since the handler can tell."},

      {"if-form", shape, {"if: condition body otherwise"},
       "An if that tests an expression has a condition and two branches."},
      {"while-form", shape, {"while: condition body"},
       "A loop that tests an expression before each round has a condition and a body."},
      {"call-form", shape, {"call: argument argument"},
       "A call has its arguments."},
      {"callee-form", shape, {"call: callee"},
       "What is called, if it is an expression, is the callee."},
      {"binary-form", shape, {"binary: left right"},
       "A binary operation has two operands."},
      {"assignment-form", shape, {"assignment: left right"},
       "An assignment has a target and a value."},
      {"declaration-form", shape, {"declaration of declarator: value"},
       "The declaration of a local has a declarator, which has the value."},
      {"return-form", shape, {"return: value"},
       "A return has its value."},
      {"precedence", parentheses, {"needed needed needless"},
       "In (a + b) * c - (a - b) + (a * b), only the last parentheses are needless."},
      {"short-circuit", eagerness, {"eager lazy"},
       "The first operand of and, or and a conditional is always evaluated, and a later one is not."},
      {"string-is-verbatim", lines, {"verbatim"},
       "The lines of a string of several lines must stay as they are."},
      {"phrases-parse", phrases, {"all parse"},
       "Every phrase of the phrasebook parses."},

      {"encoding-is-ignored", saved_differently, {"same model"},
       "CRLF, a BOM and a name that is not ASCII give the same model."},
      {"outline-is-optional", without_outline, {"same model"},
       "Without the outline, the names and the blocks are the same."},
      {"depth-is-bounded", nested_deeply, {"too-deep"},
       "A file that is nested too deeply is refused."}};
  // clang-format on
  return all;
}

constexpr const char* folder = "tests/transforms/conformance/";

/// A front end for data takes an empty record for data, or misses its facts in it.
bool reads_code(const Language& language) {
  try {
    return seed_in(language, "{}").model.data == nullptr;
  } catch (const Unverifiable& refusal) {
    return std::string_view(refusal.reason()) != "no-facts";
  }
}

/// Further lines of statements get the indentation of their place in the frame.
std::string file_of(const std::string& code, const std::string& frame) {
  constexpr std::string_view whole = "file: ";
  if (code.starts_with(whole)) return code.substr(whole.size()) + "\n";
  const std::string before = frame.substr(0, frame.find("…"));
  return replace_all(frame, "…", replace_all(code, "\n", before.substr(before.rfind('\n')))) + "\n";
}

/// Empty if the program meets the requirement.
std::string objection_to(const Requirement& requirement, const Language& language, const std::string& code,
                         const std::string& frame) {
  std::string answer;
  try {
    answer = requirement.probe(sample_of(language, file_of(code, frame)));
  } catch (const std::exception& error) {
    answer = error.what();
  }
  if (std::ranges::count(requirement.answers, answer) > 0) return "";
  return fmt::format("{}\n  must give: {}\n  but gives: {}", requirement.sentence,
                     fmt::join(requirement.answers, " or "), answer);
}

TEST(Conformance, HasATableForEachLanguageOfCode) {
  std::vector<std::string> names;
  for (const auto& language : built_in_languages()) {
    if (reads_code(*language)) names.push_back(language->info().name);
  }
  std::ranges::sort(names);
  EXPECT_EQ(tables_in(folder), names);
}

class FrontEnd : public ::testing::TestWithParam<std::string> {};

TEST_P(FrontEnd, MeetsEveryRequirement) {
  const auto languages = built_in_languages();
  const auto language =
      std::ranges::find(languages, GetParam(), [](const auto& one) { return one->info().name; });
  ASSERT_TRUE(language != languages.end());
  const std::string path = folder + GetParam() + ".txt";
  std::string frame;
  std::set<std::string_view> covered;
  for (const auto& [number, line] : rows_of_table(path)) {
    const std::size_t bar = line.find(table_bar);
    ASSERT_NE(bar, std::string::npos) << line;
    const std::string name = line.substr(0, line.find(' '));
    const std::string code = unescaped(line.substr(bar + table_bar.size()));
    if (name == "frame") {
      frame = code;
      continue;
    }
    const auto requirement = std::ranges::find(requirements(), name, &Requirement::name);
    ASSERT_TRUE(requirement != requirements().end()) << "no requirement is named " << name;
    covered.insert(requirement->name);
    if (code.starts_with("n/a: ") && code != "n/a: ") continue;
    if (const std::string objection = objection_to(*requirement, **language, code, frame); !objection.empty())
      ADD_FAILURE_AT(path.c_str(), number) << line << "\n  " << objection;
  }
  for (const Requirement& requirement : requirements()) {
    EXPECT_TRUE(covered.contains(requirement.name))
        << path << " has no row for " << requirement.name << ". " << requirement.sentence;
  }
}

INSTANTIATE_TEST_SUITE_P(Conformance, FrontEnd, ::testing::ValuesIn(tables_in(folder)),
                         [](const auto& table) { return table.param; });

}  // namespace
}  // namespace metamorphic::testing::of_conformance
