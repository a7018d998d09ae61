#include "core/evidence/report_json.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/evidence/json.hpp"
#include "core/evidence/totals.hpp"
#include "core/support/errors.hpp"

// The library's own macro serves only the type that sorts its keys.
#define STORED_AS_MEMBERS(Type, ...)                                                                        \
  [[maybe_unused]] static void to_json(Json& nlohmann_json_j, const Type& nlohmann_json_t) {                \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__))                                \
  }                                                                                                         \
  [[maybe_unused]] static void from_json(const Json& nlohmann_json_j, Type& nlohmann_json_t) { /* NOLINT */ \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_FROM, __VA_ARGS__))                              \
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

STORED_AS_MEMBERS(Place, line, column)
STORED_AS_MEMBERS(Diagnostic, code, place, message)
STORED_AS_MEMBERS(Difference, kind, diagnostic, counterpart)
STORED_AS_MEMBERS(Site, rank, place, steps, difference, earlier)
STORED_AS_MEMBERS(Finding, transform, transform_origin, confirmation, validity, seed_count, variant_count,
                  diff, sites)
STORED_AS_MEMBERS(ExpectedDifference, transform, code, kind, count, reason, is_note)
STORED_AS_MEMBERS(StepCounts, steps, variants, failed_check, not_reached)
STORED_AS_MEMBERS(Check, analyzer, status, reason, detail, diagnostics, transforms, expected)
STORED_AS_MEMBERS(FunctionProblem, function, line, reason)
STORED_AS_MEMBERS(FileRecord, path, language, bytes, sha256, functions, not_understood, refusals, checks)
STORED_AS_MEMBERS(AnalyzerRecord, name, version, digest, problem, runs)
STORED_AS_MEMBERS(Group, analyzer, transform, code, kind, moved_to, files, sites, folder, reduced, lines,
                  steps, diff)
STORED_AS_MEMBERS(Shard, index, count)
STORED_AS_MEMBERS(Totals, files, files_measured, files_unverifiable, files_not_reached, functions,
                  functions_understood, steps, variants, failed_check, not_reached, refusals, diagnostics,
                  expected, findings, analyzer_runs)

namespace {

Json list_findings(const SweepRecord& record, bool standing) {
  Json list = Json::array();
  for (const FileRecord& file : record.files) {
    for (const Check& check : file.checks) {
      for (const Finding& finding : check.findings) {
        if (finding.stands() != standing) continue;
        const Difference& difference = finding.difference();
        Json entry{{"analyzer", check.analyzer},
                   {"file", file.path},
                   {"transform", finding.transform},
                   {"code", finding.code()},
                   {"kind", difference.kind},
                   {"line", difference.diagnostic.place.line},
                   {"message", difference.diagnostic.message}};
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
    const auto check =
        checks.find({entry.at("file").get<std::string>(), entry.at("analyzer").get<std::string>()});
    const auto finding = entry.get<Finding>();
    if (check == checks.end() || finding.sites.empty())
      throw std::invalid_argument("a finding has no file, or no site");
    check->second->add(finding);
  }
}

}  // namespace

std::string to_report_json(const SweepRecord& record) {
  return to_text({{"schema", report_schema},
                  {"complete", record.complete},
                  {"shard", record.shard},
                  {"settings", record.settings},
                  {"analyzers", record.analyzers},
                  {"totals", totals_of(record)},
                  {"groups", record.groups},
                  {"findings", list_findings(record, true)},
                  {"discarded", list_findings(record, false)},
                  {"files", record.files}});
}

SweepRecord from_report_json(std::string_view text) {
  try {
    const Json json = Json::parse(text);
    if (json.at("schema") != report_schema) {
      throw UsageError(fmt::format("it has schema {}, and this version reads {}", json.at("schema").dump(),
                                   report_schema));
    }
    SweepRecord record{json.at("settings"), json.at("shard").get<Shard>(),
                       json.at("complete"), json.at("analyzers"),
                       json.at("files"),    json.at("groups")};
    if (record.shard.index < 1 || record.shard.index > record.shard.count)
      throw std::invalid_argument("no such shard");
    put_findings_back(json.at("findings"), record);
    put_findings_back(json.at("discarded"), record);
    return record;
  } catch (const Json::exception& error) {
    throw UsageError(fmt::format("it is no report: {}", error.what()));
  } catch (const std::invalid_argument& error) {
    throw UsageError(fmt::format("it is no report: {}", error.what()));
  }
}

}  // namespace metamorphic
