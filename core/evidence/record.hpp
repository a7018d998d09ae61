#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/evidence/included_file.hpp"
#include "core/oracle/difference.hpp"
#include "core/proof.hpp"
#include "core/step.hpp"
#include "core/test_origin.hpp"

namespace metamorphic {

/// Only an object is ever `nondeterministic`. Its file is then unverifiable.
enum class Status : std::uint8_t { not_applicable, measured, unverifiable, nondeterministic };

/// A variant that shows a difference.
struct Site {
  /// Its rank among the sites of its finding: fewer steps first, then the plainer trigger, then by the order
  /// of their packs.
  std::uint64_t rank = 0;
  /// Where its first step begins.
  Place place;
  /// All of one transform. In a record that was read back they have no edits.
  std::vector<Step> steps;
  Difference difference;
  /// In a chain: the packs that made the text to which `steps` apply. The places are in the seed all the
  /// same.
  std::vector<std::vector<Step>> earlier;
  /// The key of the object in which its first step lies.
  std::string object;
  /// Of the Trigger of its first step. The name is empty if the transform tells none.
  std::string trigger;
  bool is_contrived = false;
};

/// The first two make a finding stand. The others say why it is none.
enum class Confirmation : std::uint8_t {
  unchecked,
  confirmed,
  only_in_batch,
  nondeterministic,
  invalid_variant,
  only_together,
  out_of_time
};

std::string_view name_of(Confirmation confirmation);

/// A difference that is not expected: one for each analyzer, file, transform, code and kind.
struct Finding {
  std::string transform;
  /// The first is the one that was confirmed, and that the other members describe.
  std::vector<Site> sites;
  /// How often the code appears in the analyses of the seed and of the variant.
  std::size_t seed_count = 0;
  std::size_t variant_count = 0;
  std::string diff;
  Confirmation confirmation = Confirmation::unchecked;
  /// What the compiler said: `valid`, `seed-invalid`, `no-compiler`, `unchecked`, or its complaint about the
  /// variant.
  std::string validity;
  /// Where the transform comes from, if it is a user's.
  std::string transform_origin;
  /// Why the user accepts it. Empty if it is new.
  std::string accepted;
  /// With `--against`: `old` if the previous build shows it too, and otherwise `new`.
  std::string since;
  Proof proof;

  [[nodiscard]] const Difference& difference() const { return sites.front().difference; }
  [[nodiscard]] const std::string& code() const { return difference().diagnostic.code; }
  [[nodiscard]] bool stands() const { return confirmation <= Confirmation::confirmed; }
  [[nodiscard]] bool is_new() const { return stands() && accepted.empty() && since != "old"; }
};

struct ExpectedDifference {
  std::string transform;
  std::string code;
  Kind kind = Kind::lost;
  std::string reason;
  std::size_t count = 0;
  /// An accepted limit of the rule, shown as a note.
  bool is_note = false;
  /// No profile says so: the rule behaves like one that is meant to react, and `reason` is the evidence.
  bool is_learned = false;
  /// If it is learned: what the analyzer said in one such difference.
  std::string message;
};

/// What became of the steps of one transform.
struct StepCounts {
  std::size_t steps = 0;
  std::size_t variants = 0;
  /// Steps whose variant, parsed again, was not what the transform claims. They were not used.
  std::size_t failed_check = 0;
  /// Steps that the time budget left out.
  std::size_t not_reached = 0;
  /// Steps of a large seed that its sample left out.
  std::size_t passed_over = 0;

  StepCounts& operator+=(const StepCounts& other);
};

/// What one analyzer showed on one file.
struct Check {
  std::string analyzer;
  Status status = Status::not_applicable;
  /// A code and a sentence, unless the status is `measured`.
  std::string reason;
  std::string detail;
  /// In the seed.
  std::size_t diagnostics = 0;
  std::map<std::string, StepCounts> transforms;
  std::vector<ExpectedDifference> expected;
  std::vector<Finding> findings;
  /// The seed's diagnostics by code.
  std::map<std::string, std::size_t> fired;
  /// Those of the seed's diagnostics that lie wholly inside no object.
  std::size_t unattributed = 0;
  /// The codes in the seed that `--rule` leaves out.
  std::set<std::string> other_codes;
  FixCounts seed_fixes;
  FixCounts variant_fixes;

  void add(const ExpectedDifference& more);
  void add(Finding more);
  /// Adds what another part of the same sweep showed.
  void add(const Check& more);
};

struct FunctionProblem {
  std::string function;
  std::uint32_t line = 0;
  std::string reason;
};

/// What the steps of one transform showed of one object.
struct Evidence {
  Status status = Status::not_applicable;
  /// A code, unless the status is `measured`.
  std::string reason;
  /// Only `steps` and `failed_check`, since objects share their variants.
  StepCounts counts;
};

/// What one analyzer showed on one object.
struct ObjectCheck {
  std::string analyzer;
  /// The best that any transform showed.
  Status status = Status::not_applicable;
  std::string reason;
  std::size_t diagnostics = 0;
  /// Empty if the analyzer does not read the language.
  std::map<std::string, Evidence> transforms;
};

inline constexpr std::string_view top_level_key = "(top level)";

/// A function or method, or all the code of a file that lies outside them.
struct CodeObject {
  /// Unique in its file, and free of positions: `Shape.area(int scale)`.
  std::string key;
  std::uint32_t first_line = 0;
  std::uint32_t last_line = 0;
  /// Why the front end does not understand it, if it does not.
  std::string problem;
  /// The steps that each transform offered.
  std::map<std::string, std::size_t> offered;
  /// Counts by transform and guard.
  std::map<std::string, std::map<std::string, std::size_t>> refusals;
  /// One for each analyzer.
  std::vector<ObjectCheck> checks;
};

struct FileRecord {
  /// As the user gave it.
  std::string path;
  std::string language;
  std::size_t bytes = 0;
  std::string sha256;
  std::size_t functions = 0;
  std::vector<FunctionProblem> not_understood;
  /// Counts by transform and guard.
  std::map<std::string, std::map<std::string, std::size_t>> refusals;
  /// One for each analyzer.
  std::vector<Check> checks;
  /// The top level, then the functions in the order of the text. Empty if the file was not read.
  std::vector<CodeObject> objects;
  /// Sorted by path.
  std::vector<IncludedFile> includes;
  TestOrigin origin;

  /// The file that a user knows: that of the test, if the seed was harvested.
  [[nodiscard]] const std::string& shown_path() const { return origin.file.empty() ? path : origin.file; }
  [[nodiscard]] Place shown(Place in_seed) const {
    return origin.file.empty() ? in_seed : Place{origin.line_of(in_seed.line), 0};
  }
};

/// A source file, or a folder, under the swept paths that is no seed.
struct Exclusion {
  std::string path;
  std::string reason;
};

struct SweepScope {
  /// The swept paths, as the user gave them.
  std::vector<std::string> roots;
  std::vector<Exclusion> excluded;
  /// The git revision, if the sweep took only the seeds that differ from it.
  std::string changed_since;
  /// The analyzers that read some of the seeds under the roots, and none of those that changed.
  std::vector<std::string> spared;
};

struct AnalyzerRecord {
  std::string name;
  std::string version;
  std::string digest;
  /// Why it could not be used, if it could not.
  std::string problem;
  std::size_t runs = 0;
  /// The rules that it has turned on, sorted. Empty if it cannot list them.
  std::vector<std::string> rules;
  /// Those that it has turned on too, and that `--rule` leaves out.
  std::vector<std::string> other_rules;
  /// The version of the previous build, with `--against`.
  std::string against;
  /// `tested` with `--fixes`, and `run` with `--run` too.
  std::string fixes;
};

/// Findings with one analyzer, code, kind, transform and trigger.
struct Group {
  std::string analyzer;
  std::string transform;
  std::string code;
  Kind kind = Kind::lost;
  /// If the diagnostic only changes its code: the new one.
  std::string moved_to;
  /// The smallest comes first.
  std::vector<std::string> files;
  std::size_t sites = 0;

  /// The smallest finding, as its folder shows it. The folder is relative to the report.
  std::string folder;
  bool reduced = false;
  std::size_t lines = 0;
  std::string steps;
  std::string diff;
  /// The pair itself and what the analyzer says of each, unless the seed is long.
  std::string seed;
  std::string variant;
  std::vector<Diagnostic> seed_diagnostics;
  std::vector<Diagnostic> variant_diagnostics;
  /// Whether the time budget cut its reduction short, or left none.
  bool out_of_time = false;
  /// What its test case gave the analyzer, with paths into its folder.
  std::vector<std::string> case_arguments;
  /// That of the first site of each finding.
  std::string trigger;
  /// What turned out to be enough in the reduced pair, if that is another.
  std::string reduced_trigger;
  /// What the broken fix does to the variant.
  std::string fix_diff;
};

/// A finding of the previous build that the analyzer no longer has.
struct FixedFinding {
  std::string analyzer;
  std::string file;
  std::string transform;
  std::string code;
  Kind kind = Kind::lost;
  std::uint32_t line = 0;
  std::string message;
};

/// One of N even parts of a sweep, counted from 1.
struct Shard {
  std::size_t index = 1;
  std::size_t count = 1;
};

/// What made a record.
struct Provenance {
  /// The version of metamorphic.
  std::string version;
  /// The system and processor, such as `Linux x86_64`.
  std::string platform;
  /// The SHA-256 of the configuration file. Empty without one.
  std::string configuration;
  std::string configuration_path;
};

/// It differs between equal sweeps, so the digest leaves it out.
struct Timing {
  /// In UTC, as RFC 3339 writes it.
  std::string started;
  std::uint64_t milliseconds = 0;
};

/// All that a sweep showed.
struct SweepRecord {
  /// Covers the options that decide which variants are made and how they are judged.
  std::string settings;
  Shard shard;
  /// False if the sweep was stopped.
  bool complete = true;
  std::vector<AnalyzerRecord> analyzers;
  std::vector<FileRecord> files;
  std::vector<Group> groups;
  std::vector<std::string> transforms;
  SweepScope scope;
  Provenance tool;
  Timing timing;
  /// The patterns of `--rule`. Empty if every code is compared.
  std::vector<std::string> named_rules;
  std::vector<FixedFinding> fixed;
};

}  // namespace metamorphic
