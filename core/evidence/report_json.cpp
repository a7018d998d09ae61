#include "core/evidence/report_json.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/evidence/by_design.hpp"
#include "core/evidence/causes.hpp"
#include "core/evidence/json.hpp"
#include "core/evidence/proof_json.hpp"
#include "core/evidence/totals.hpp"
#include "core/support/digest.hpp"
#include "core/support/errors.hpp"

// The library's own macro serves only the type that sorts its keys. A member that is new to a released schema
// goes among the `optional` ones: it is written unless it is empty, so that a record without it stays as it
// is.
#define EACH_MEMBER(action, ...) __VA_OPT__(NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(action, __VA_ARGS__)))
#define WRITE_UNLESS_EMPTY(member) \
  if (nlohmann_json_t.member != decltype(nlohmann_json_t.member){}) NLOHMANN_JSON_TO(member)
#define READ_IF_WRITTEN(member) \
  if (nlohmann_json_j.contains(#member)) NLOHMANN_JSON_FROM(member)
#define WRITE_MEMBERS(...) EACH_MEMBER(NLOHMANN_JSON_TO, __VA_ARGS__)
#define READ_MEMBERS(...) EACH_MEMBER(NLOHMANN_JSON_FROM, __VA_ARGS__)
#define STORED(Type, members, ... /* optional */)                                                           \
  [[maybe_unused]] static void to_json(Json& nlohmann_json_j, const Type& nlohmann_json_t) {                \
    WRITE_MEMBERS members EACH_MEMBER(WRITE_UNLESS_EMPTY, __VA_ARGS__)                                      \
  }                                                                                                         \
  [[maybe_unused]] static void from_json(const Json& nlohmann_json_j, Type& nlohmann_json_t) { /* NOLINT */ \
    READ_MEMBERS members EACH_MEMBER(READ_IF_WRITTEN, __VA_ARGS__)                                          \
  }

namespace metamorphic {

constexpr std::array<std::string_view, 4> status_names{"NOT_APPLICABLE", "MEASURED", "UNVERIFIABLE",
                                                       "NONDETERMINISTIC"};

static void to_json(Json& json, Status status) {
  json = status_names.at(static_cast<std::size_t>(status));
}

static void from_json(const Json& json, Status& status) {
  const auto* const found = std::ranges::find(status_names, json.get<std::string>());
  if (found == status_names.end()) throw std::invalid_argument("no such status: " + json.dump());
  status = static_cast<Status>(found - status_names.begin());
}

static void to_json(Json& json, Confirmation confirmation) {
  json = name_of(confirmation);
}

static void from_json(const Json& json, Confirmation& confirmation) {
  for (int number = 0; number <= static_cast<int>(Confirmation::out_of_time); ++number) {
    confirmation = static_cast<Confirmation>(number);
    if (json.get<std::string>() == name_of(confirmation)) return;
  }
  throw std::invalid_argument("no such confirmation: " + json.dump());
}

/// There is one for each function and transform, so it leaves out what goes without saying.
static void to_json(Json& json, const Evidence& evidence) {
  json = {{"status", evidence.status}};
  if (!evidence.reason.empty()) json["reason"] = evidence.reason;
  if (evidence.counts.steps > 0) json["steps"] = evidence.counts.steps;
  if (evidence.counts.failed_check > 0) json["failed_check"] = evidence.counts.failed_check;
}

static void from_json(const Json& json, Evidence& evidence) {
  evidence = {json.at("status").get<Status>(),
              json.value("reason", ""),
              {.steps = json.value("steps", std::size_t{}),
               .failed_check = json.value("failed_check", std::size_t{})}};
}

// clang-format off
STORED(Place, (line, column))
STORED(Diagnostic, (code, place, message), id)
STORED(Difference, (kind, diagnostic, counterpart), is_safe_fix)
STORED(Site, (rank, place, steps, difference, earlier, object), trigger, is_contrived)
STORED(Finding, (transform, transform_origin, confirmation, validity, seed_count, variant_count, diff, sites,
                 accepted), since)
STORED(ExpectedDifference, (transform, code, kind, count, reason, is_note), is_learned, message)
STORED(StepCounts, (steps, variants, failed_check, not_reached), passed_over)
STORED(FixCounts, (tested, run))
STORED(Check, (analyzer, status, reason, detail, diagnostics, transforms, expected, fired, unattributed),
       other_codes, seed_fixes, variant_fixes)
STORED(FunctionProblem, (function, line, reason))
STORED(ObjectCheck, (analyzer, status, reason, diagnostics, transforms))
STORED(CodeObject, (key, first_line, last_line, problem, offered, refusals, checks))
STORED(IncludedFile, (path, sha256))
STORED(TestOrigin, (file, line, rule, keeps_lines), analyzer, expects_diagnostic, needs_listed_rule)
STORED(FileRecord, (path, language, bytes, sha256, functions, not_understood, refusals, checks, objects),
       includes, origin)
STORED(AnalyzerRecord, (name, version, digest, problem, runs, rules), other_rules, against, fixes)
STORED(Group, (analyzer, transform, code, kind, moved_to, files, sites, folder, reduced, lines, steps, diff,
               seed, variant, seed_diagnostics, variant_diagnostics), out_of_time, case_arguments, trigger,
       reduced_trigger, fix_diff)
STORED(Cause, (title, analyzer, groups, triggers, is_contrived, is_new))
STORED(ByDesign, (analyzer, code, transforms, differences, evidence, file, message, entry))
STORED(FixedFinding, (analyzer, file, transform, code, kind, line, message))
STORED(Shard, (index, count))
STORED(Exclusion, (path, reason))
STORED(SweepScope, (roots, excluded), changed_since, spared)
STORED(Provenance, (version, platform, configuration, configuration_path))
STORED(Timing, (started, milliseconds))
STORED(Totals, (files, files_measured, files_unverifiable, files_not_reached, functions, functions_understood,
                steps, variants, failed_check, not_reached, refusals, diagnostics, expected, findings,
                analyzer_runs, accepted), passed_over, old)
// clang-format on

namespace {

Json list_findings(const SweepRecord& record, bool standing) {
  Json list = Json::array();
  for (const FileRecord& file : record.files) {
    for (const Check& check : file.checks) {
      for (const Finding& finding : check.findings) {
        if (finding.stands() != standing) continue;
        const Difference& difference = finding.difference();
        Json entry{{"analyzer", check.analyzer},
                   {"file", file.shown_path()},
                   {"transform", finding.transform},
                   {"code", finding.code()},
                   {"kind", difference.kind},
                   {"line", file.shown(difference.diagnostic.place).line},
                   {"message", difference.diagnostic.message}};
        if (!file.origin.file.empty()) entry.update({{"origin", file.origin}, {"seed", file.path}});
        entry.update(members_of(finding.proof));
        entry.update(Json(finding));
        list.push_back(std::move(entry));
      }
    }
  }
  return list;
}

void put_findings_back(const Json& list, SweepRecord& record) {
  std::map<std::pair<std::string, std::string>, Check*> checks;
  for (FileRecord& file : record.files) {
    for (Check& check : file.checks) checks[{file.path, check.analyzer}] = &check;
  }
  for (const Json& entry : list) {
    const auto check = checks.find({entry.at(entry.contains("seed") ? "seed" : "file").get<std::string>(),
                                    entry.at("analyzer").get<std::string>()});
    auto finding = entry.get<Finding>();
    finding.proof = proof_in(entry);
    if (check == checks.end() || finding.sites.empty())
      throw std::invalid_argument("a finding has no file, or no site");
    for (const Site& site : finding.sites) {
      if (std::ranges::any_of(site.earlier, [](const std::vector<Step>& link) { return link.empty(); }))
        throw std::invalid_argument("a link of a chain has no step");
    }
    check->second->add(finding);
  }
}

/// Every reader of a record relies on this.
void require_a_check_for_each_analyzer(const SweepRecord& record) {
  const auto fits = [&](const auto& checks) {
    return std::ranges::equal(
        checks, record.analyzers, {}, [](const auto& check) { return check.analyzer; },
        &AnalyzerRecord::name);
  };
  for (const FileRecord& file : record.files) {
    if (!fits(file.checks) || !std::ranges::all_of(file.objects, fits, &CodeObject::checks))
      throw std::invalid_argument(file.path + " does not have one check for each analyzer");
  }
}

/// Of the canonical form: sorted keys, no white space, and nothing that the clock or the cache decides.
std::string digest_of_report(const Json& report) {
  nlohmann::json canonical = report;
  canonical.erase("digest");
  canonical.erase("timing");
  canonical.at("totals").erase("analyzer_runs");
  for (nlohmann::json& analyzer : canonical.at("analyzers")) analyzer.erase("runs");
  return sha256(canonical.dump(-1, ' ', false, Json::error_handler_t::replace));
}

SweepRecord record_in(const Json& json) {
  if (json.at("schema") != report_schema) {
    throw UsageError(
        fmt::format("it has schema {}, and this version reads {}", json.at("schema").dump(), report_schema));
  }
  SweepRecord record{json.at("settings"),
                     json.at("shard").get<Shard>(),
                     json.at("complete"),
                     json.at("analyzers"),
                     json.at("files"),
                     json.at("groups"),
                     json.at("transforms"),
                     json.at("scope").get<SweepScope>(),
                     json.at("tool").get<Provenance>(),
                     json.at("timing").get<Timing>(),
                     json.value("named_rules", std::vector<std::string>()),
                     json.value("fixed", std::vector<FixedFinding>())};
  if (!json.at("digest").is_string()) throw std::invalid_argument("its digest is no text");
  if (record.shard.index < 1 || record.shard.index > record.shard.count)
    throw std::invalid_argument("no such shard");
  require_a_check_for_each_analyzer(record);
  put_findings_back(json.at("findings"), record);
  put_findings_back(json.at("discarded"), record);
  return record;
}

template <typename Read>
auto read_report(std::string_view text, Read read) {
  try {
    return read(parse_stored(text));
  } catch (const Json::parse_error& error) {
    throw UsageError(fmt::format("it is no report, or is cut short: {}", error.what()));
  } catch (const Json::exception& error) {
    throw UsageError(fmt::format("it is no report: {}", error.what()));
  } catch (const std::invalid_argument& error) {
    throw UsageError(fmt::format("it is no report: {}", error.what()));
  }
}

}  // namespace

std::string to_report_json(const SweepRecord& record) {
  Json report{{"schema", report_schema},
              {"digest", ""},
              {"tool", record.tool},
              {"timing", record.timing},
              {"complete", record.complete},
              {"shard", record.shard},
              {"settings", record.settings},
              {"transforms", record.transforms},
              {"scope", record.scope},
              {"totals", totals_of(record)},
              {"analyzers", record.analyzers},
              {"causes", causes_of(record)},
              {"by_design", probably_by_design(record)},
              {"groups", record.groups},
              {"findings", list_findings(record, true)},
              {"discarded", list_findings(record, false)},
              {"files", record.files}};
  if (!record.named_rules.empty()) report["named_rules"] = record.named_rules;
  if (std::ranges::any_of(record.analyzers, [](const AnalyzerRecord& one) { return !one.against.empty(); }))
    report["fixed"] = record.fixed;
  report["digest"] = digest_of_report(report);
  return to_text(report);
}

SweepRecord from_report_json(std::string_view text) {
  return read_report(text, record_in);
}

StoredRecord stored_record_in(std::string_view text) {
  return read_report(text, [](const Json& json) {
    StoredRecord stored{record_in(json), json.at("digest"), digest_of_report(json)};
    const Json sums = totals_of(stored.record);
    for (const auto& [name, sum] : sums.items()) {
      const Json stated = json.at("totals").value(name, Json(0));
      if (stated != sum) stored.wrong_totals.push_back({name, stated.dump(), sum.dump()});
    }
    return stored;
  });
}

}  // namespace metamorphic
