// Each guard is needed: with it alone switched off, a step is made that breaks a program.

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "cli/catalog.hpp"
#include "core/model/guard_switch.hpp"
#include "core/sweep/seed.hpp"
#include "core/syntax/diff.hpp"
#include "drivers/disk_workspace.hpp"
#include "drivers/programs/behaviour.hpp"
#include "selftest/reference/checker.hpp"
#include "tests/properties/guard_witnesses.hpp"
#include "tests/support/environment.hpp"
#include "transforms/alpha_rename.hpp"

namespace metamorphic::testing::of_guard_teeth {
namespace {

/// The guards that protect something which no witness can show, each with what that is.
const std::map<std::string_view, std::string_view>& guards_without_witness() {
  static const std::map<std::string_view, std::string_view> reasons{
      {"language-version",
       "the variant fails only under an older compiler or interpreter than the tests have"}};
  return reasons;
}

const Catalog& catalog() {
  static const Catalog built_in({});
  return built_in;
}

/// What a witness's transform does at its site.
struct Attempt {
  Seed seed;
  std::set<std::string_view> refusals;
  /// Not checked against the transform's claim, which is a second line of defence.
  std::optional<std::string> variant;
};

Offset take_mark(std::string& text, std::string_view mark) {
  const std::size_t at = text.find(mark);
  text.erase(at, mark.size());
  return static_cast<Offset>(at);
}

Attempt attempt(const GuardWitness& witness) {
  static const auto workspace = make_disk_workspace({});
  std::string text = witness.text;
  const Span site{take_mark(text, "«"), take_mark(text, "»")};
  TestFolder folder;
  const SeedFile file{folder.write(witness.file_name, text), catalog().language_of(witness.file_name)};
  const bool is_closed_world = witness.guard != guards::outward_name.name;
  Attempt made{.seed = read_seed(*workspace, file, is_closed_world)};
  const Model& model = made.seed.model;
  const Transform& transform = *catalog().transforms({std::string(witness.transform)}).front();

  Proposal proposal;
  if (witness.transform != "alpha-rename") {
    proposal = transform.propose(model, {.site = site});
  } else if (const Guard* guard =
                 objection_to_renaming(model, model.names.spelled_at(site.begin).value(), witness.argument)) {
    proposal.refuse(*guard, site);
  } else {
    proposal.steps.push_back(transform.retake(model, site, witness.argument).value());
  }
  for (const auto& [guard, refused] : proposal.refused_sites) {
    if (refused.begin == site.begin) made.refusals.insert(guard);
  }
  const auto step = std::ranges::find_if(proposal.steps, [&](const Step& offered) {
    return offered.site.begin == site.begin &&
           (witness.argument.empty() || offered.argument == witness.argument);
  });
  if (step != proposal.steps.end()) made.variant = apply_steps(text, {&*step}).text;
  return made;
}

Behaviour diagnosed_by_reference(std::string_view own_text) {
  const Analysis analysis = reference::check_own(own_text);
  Behaviour behaviour{analysis.outcome == Outcome::analysed ? Behaviour::Ending::ran
                                                            : Behaviour::Ending::rejected};
  for (const Diagnostic& diagnostic : analysis.diagnostics) behaviour.output += diagnostic.code + "\n";
  return behaviour;
}

/// What becomes of each text: it goes to its reader, or if it is `.own` to the embedded analyzer, or it is
/// run.
std::vector<Behaviour> behaviours_of(const std::vector<std::pair<GuardWitness, Attempt>>& attempts) {
  const Staging reader_staging{.language = "python", .staged_path = "reader.py"};
  std::vector<Behaviour> diagnosed;
  std::vector<std::pair<std::string, const Staging*>> programs;
  for (const auto& [witness, made] : attempts) {
    for (const std::string& text : {made.seed.text(), *made.variant}) {
      if (made.seed.staging.language == "own") {
        diagnosed.push_back(diagnosed_by_reference(text));
      } else if (witness.reader.empty()) {
        programs.emplace_back(text, &made.seed.staging);
      } else {
        programs.emplace_back("import json\ntext = r'''" + text + "'''\n" + std::string(witness.reader),
                              &reader_staging);
      }
    }
  }
  std::vector<Submission> submissions;
  submissions.reserve(programs.size());
  for (const auto& [text, staging] : programs) submissions.push_back({text, staging});
  Workers workers(1);
  return submissions.empty() ? diagnosed : run_programs(submissions, workers);
}

void check_witnesses(std::string_view ending) {
  std::vector<std::pair<GuardWitness, Attempt>> attempts;
  for (const GuardWitness& witness : guard_witnesses()) {
    if (!witness.file_name.ends_with(ending)) continue;
    SCOPED_TRACE(std::string(witness.guard) + " in\n" + witness.text);
    const Attempt guarded = attempt(witness);
    EXPECT_THAT(guarded.refusals, ::testing::Contains(witness.guard));
    EXPECT_EQ(guarded.variant, std::nullopt);

    const GuardSwitchedOff off(witness.guard);
    Attempt unguarded = attempt(witness);
    EXPECT_TRUE(unguarded.variant) << "still refused by " << ::testing::PrintToString(unguarded.refusals);
    if (unguarded.variant) attempts.emplace_back(witness, std::move(unguarded));
  }
  ASSERT_FALSE(attempts.empty());

  const std::vector<Behaviour> behaviours = behaviours_of(attempts);
  auto next = behaviours.begin();
  for (const auto& [witness, made] : attempts) {
    const Behaviour& of_seed = *next++;
    const Behaviour& of_variant = *next++;
    SCOPED_TRACE(std::string(witness.guard) + "\n" + unified_diff(made.seed.text(), *made.variant));
    EXPECT_EQ(of_seed.ending, Behaviour::Ending::ran) << of_seed.output;
    EXPECT_NE(of_variant, of_seed) << of_seed.output;
  }
}

TEST(GuardTeeth, EveryGuardHasAWitnessOrAReason) {
  std::set<std::string_view> declared;
  for (const Transform* transform : catalog().transforms()) {
    for (const Guard* guard : transform->info().guards) declared.insert(guard->name);
  }
  std::set<std::string_view> answered;
  for (const GuardWitness& witness : guard_witnesses()) answered.insert(witness.guard);
  for (const auto& [guard, reason] : guards_without_witness()) {
    EXPECT_FALSE(reason.empty()) << guard;
    EXPECT_TRUE(answered.insert(guard).second) << guard << " has a witness";
  }
  EXPECT_THAT(answered, ::testing::ContainerEq(declared));
}

TEST(GuardTeeth, TheSwitchTakesOneGuardOffForItsOwnLifetime) {
  {
    const GuardSwitchedOff off(guards::jump.name);
    EXPECT_EQ(in_force(&guards::jump), nullptr);
    EXPECT_EQ(first_objection({{true, guards::jump}, {false, guards::reflection}, {true, guards::handler}}),
              &guards::handler);
  }
  EXPECT_EQ(in_force(&guards::jump), &guards::jump);
}

struct WitnessLanguage {
  const char* name;
  std::string_view ending;
  std::vector<std::string> programs;
};

const std::vector<WitnessLanguage>& witness_languages() {
  static const std::vector<WitnessLanguage> all{
      {"C", ".c", {"cc"}},          {"Cpp", ".cpp", {"c++"}},        {"Python", ".py", {"python3"}},
      {"Java", ".java", {"javac"}}, {"JavaScript", ".js", {"node"}}, {"TypeScript", ".ts", {"node", "tsc"}},
      {"Own", ".own", {}},          {"Facts", ".json", {"python3"}}};
  return all;
}

TEST(GuardTeeth, EveryWitnessIsInALanguageThatIsTried) {
  for (const GuardWitness& witness : guard_witnesses()) {
    const auto reads_it = [&](const WitnessLanguage& language) {
      return witness.file_name.ends_with(language.ending);
    };
    EXPECT_TRUE(std::ranges::any_of(witness_languages(), reads_it)) << witness.file_name;
  }
}

class GuardTeethIn : public ::testing::TestWithParam<std::size_t> {};

TEST_P(GuardTeethIn, WithoutItsGuardTheStepBreaksTheWitness) {
  const WitnessLanguage& language = witness_languages()[GetParam()];
  for (const std::string& program : language.programs) {
    REQUIRE_PROGRAM(program);
  }
  check_witnesses(language.ending);
}

INSTANTIATE_TEST_SUITE_P(GuardTeeth, GuardTeethIn,
                         ::testing::Range<std::size_t>(0, witness_languages().size()),
                         [](const auto& chosen) { return witness_languages()[chosen.param].name; });

}  // namespace
}  // namespace metamorphic::testing::of_guard_teeth
