// JSON facts, under the built-in description of OwnIR.

#include <filesystem>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/support/errors.hpp"
#include "core/sweep/packing.hpp"
#include "drivers/text.hpp"
#include "tests/support/environment.hpp"
#include "tests/transforms/harness.hpp"
#include "transforms/registry.hpp"

namespace metamorphic::testing::of_facts {
namespace {

constexpr const char* facts_file = "seed.facts.json";

/// The texts here are written with single quotes.
std::string json(const std::string& text) {
  return replace_all(text, "'", "\"");
}

std::string verdict(const std::string& marked, std::string_view name = "fresh") {
  return try_rename(facts_file, json(marked), name);
}

/// The text in which the name after the `§` has become `X`.
std::string renamed(const std::string& marked) {
  const auto at = static_cast<Offset>(marked.find("§"));
  const Seed seed = seed_of(facts_file, json(replace_all(marked, "§", "")));
  const Transform& rename = transform_named("alpha-rename");
  const Step step = rename.retake(seed.model, {at, at}, "X").value();
  return replace_all(make_variant(seed, rename, {&step}).value().text, "\"", "'");
}

std::string rewritten(std::string_view transform, const std::string& marked, std::string_view argument = "") {
  return replace_all(try_rewrite(transform, facts_file, json(marked), argument), "\"", "'");
}

std::string why_unverifiable(const std::string& text) {
  try {
    seed_of(facts_file, json(text));
  } catch (const Unverifiable& error) {
    return error.reason();
  }
  return "";
}

TEST(Facts, ARenameFollowsEveryReferenceToAType) {
  const std::string text =
      "{'components': [{'name': '@', 'subscriptions': [{'source_type': '@', 'type': 'scoped'}]}],"
      " 'services': [{'name': '@', 'lifetime': 'scoped', 'deps': ['@'], 'weak_deps': ['@'], 'root_resolves': "
      "['@'],"
      " 'scope_cached': ['@'], 'root_resolve_sites': [{'type': '@'}], 'scope_cache_sites': [{'type': '@'}]}],"
      " 'functions': [{'name': 'scoped'}], 'effects': [{'deps': ['scoped'], 'bindings': [{'name': "
      "'scoped'}]}]}";
  std::string marked = text;
  marked.insert(marked.find('@'), "§");
  EXPECT_EQ(renamed(replace_all(marked, "@", "scoped")), replace_all(text, "@", "X"));
}

TEST(Facts, ARenameKeepsPrefixesAndSuffixMatches) {
  EXPECT_EQ(renamed("{'functions': [{'name': '§A.f', 'body': [{'op': 'call', 'callee': 'global::A.f'}]}]}"),
            "{'functions': [{'name': 'X', 'body': [{'op': 'call', 'callee': 'global::X'}]}]}");
  EXPECT_EQ(
      renamed("{'protocol_functions': [{'name': 'N.§C.m'}], 'protocols': [{'scope': {'methods': ['C.m']}}]}"),
      "{'protocol_functions': [{'name': 'N.X.m'}], 'protocols': [{'scope': {'methods': ['X.m']}}]}");
  EXPECT_EQ(verdict("{'protocol_functions': [{'name': 'C.§m'}]}", "a.b"), "reserved-name");
  EXPECT_EQ(
      verdict("{'protocol_functions': [{'name': 'C.§m'}], 'protocols': [{'scope': {'methods': ['n']}}]}",
              "n"),
      "name-taken");
  EXPECT_EQ(verdict("{'functions': [{'name': '§f'}]}", "global::g"), "reserved-name");
}

TEST(Facts, ARenameSeesThroughEscapes) {
  EXPECT_EQ(
      renamed(
          R"({'services': [{'name': '§é<😀>', 'd\u0065ps': ['\u00e9\u003C\ud83d\ude00>'], 'line': 1e+1}]})"),
      R"({'services': [{'name': 'X', 'd\u0065ps': ['X'], 'line': 1e+1}]})");
  EXPECT_EQ(verdict("{'services': [{'name': '§A'}]}", "a\"b"), "reserved-name");
}

TEST(Facts, ALocalBelongsToItsFunctionAndItsOverloads) {
  const std::string text =
      "{'functions': [{'name': 'f', 'params': [{'name': '§@'}], 'body': [{'op': 'if', 'then': [{'op': 'call',"
      " 'args': ['@'], 'result': '@'}], 'else': [{'op': 'alias_join', 'var': 'b', 'src': '@'}]}]},"
      " {'name': 'g', 'params': [{'name': 'a'}, {'name': 'c'}]}, {'name': 'f', 'params': [{'name': '@'}]}]}";
  const std::string marked = replace_all(text, "@", "a");
  EXPECT_EQ(renamed(marked), replace_all(replace_all(text, "§", ""), "@", "X"));
  EXPECT_EQ(verdict(marked, "b"), "name-taken");
  for (const char* colliding : {"c", "g", "loc_0", "then"}) EXPECT_EQ(verdict(marked, colliding), "allowed");
}

TEST(Facts, NamesFromOutsideAreNeitherRenamedNorCaptured) {
  const std::string text =
      "{'functions': [{'name': '§$consume', 'body': [{'op': 'call', 'callee': 'File.Open'}]}]}";
  EXPECT_EQ(verdict(text), "fixed-name");
  const Seed seed = seed_of(facts_file, json(replace_all(text, "§", "")));
  EXPECT_THAT(variants_of(seed, transform_named("alpha-rename")), ::testing::IsEmpty());
  EXPECT_EQ(verdict("{'services': [{'name': '§A', 'deps': ['Absent']}]}", "Absent"), "name-taken");
  EXPECT_EQ(verdict("{'functions': [{'params': [{'name': '§1'}], 'body': [{'args': [1]}]}]}"), "hidden-use");
  EXPECT_EQ(verdict("{'services': [{'name': '§A', 'name': 'B'}]}"), "ambiguous-binding");
}

TEST(Facts, OnlySetsArePermuted) {
  const std::string deps = "{'services': [{'deps': ▼«['a',  'b',\r\n\t'c']»▲}]}";
  EXPECT_EQ(rewritten("permute-set", deps, "reverse"), "['c',  'b',\r\n\t'a']");
  EXPECT_EQ(rewritten("permute-set", deps, "first-last"), "['b',  'c',\r\n\t'a']");
  EXPECT_EQ(rewritten("permute-set", deps, "last-first"), "['c',  'a',\r\n\t'b']");
  EXPECT_EQ(rewritten("permute-set", "{'functions': [{'body': «[{'op': 'use'}, {'op': 'return'}]»}]}"),
            "no-site");
  EXPECT_EQ(rewritten("permute-set", "{'functions': [{'body': [{'args': «['a', 'b']»}]}]}"), "no-site");
}

TEST(Facts, AnAbsentArmIsAnEmptyOne) {
  EXPECT_EQ(rewritten("swap-arms", "{'protocol_functions': [{'events': [▼«{'ev': 'if', 'then': [1]}»▲]}]}"),
            "{'ev': 'if', 'else': [1]}");
  EXPECT_EQ(rewritten("swap-arms", "{'functions': [{'body': [«{'op': 'while', 'then': [1]}»]}]}"), "no-site");
}

TEST(Facts, TheCheckStopsAVariantThatMeansSomethingElse) {
  const Seed seed = seed_of(facts_file, json("{'functions': [{'name': 'f', 'body': [1, 2]}]}"));
  const auto holds = [&](std::string_view transform, std::string_view old_text, const std::string& text,
                         bool is_own = false) {
    const auto at = static_cast<Offset>(seed.text().find(json(std::string(old_text))));
    const Span target{at, is_own ? at : at + static_cast<Offset>(old_text.size())};
    const Step step{.edits = {{.target = target, .text = json(text), .is_own = is_own}}};
    return make_variant(seed, transform_named(transform), {&step}).has_value();
  };
  for (const char* transform :
       {"permute-set", "reorder-keys", "swap-arms", "split-record", "add-inert-record"})
    EXPECT_FALSE(holds(transform, "1, 2", "2, 1")) << transform;
  EXPECT_TRUE(holds("add-inert-record", "{'name'", "{'name': 'g'}, ", true));
  EXPECT_FALSE(holds("add-inert-record", "{'name'", "{'name': 'f'}, ", true));
}

TEST(Facts, WhatIsNotJsonOrHoldsNoFactsIsUnverifiable) {
  for (const char* text : {"", "{'services': [{},]}", "{'services': [{}]} {}", "{'services': [{}]} // note",
                           "{'services': [{'name': '\\q'}]}", "{'services': [{'name': 'a\nb'}]}", "{1: 2}"})
    EXPECT_EQ(why_unverifiable(text), "syntax-error") << text;
  for (const char* text : {"{}", "[1, 2]", "null", "{'ownir_version': 0, 'module': 'M', 'components': []}"})
    EXPECT_EQ(why_unverifiable(text), "no-facts") << text;
}

TEST(Facts, EveryPackOnTheCorpusPassesItsCheck) {
  std::size_t variants = 0;
  for (const auto& entry : std::filesystem::directory_iterator(repository_path("corpus/ownir"))) {
    const Seed seed = seed_of(facts_file, file_text(entry.path()));
    for (const auto& transform : built_in_transforms()) {
      const Proposal proposal = propose(seed, *transform, {.names_per_binding = 6});
      for (const Steps& steps : pack(pointers_to(proposal.steps))) {
        EXPECT_TRUE(make_variant(seed, *transform, steps)) << entry.path() << ": " << steps[0]->description;
        ++variants;
      }
    }
  }
  EXPECT_GT(variants, 100);
}

}  // namespace
}  // namespace metamorphic::testing::of_facts
