#include "core/sweep/cached_values.hpp"

#include <tuple>

#include <nlohmann/json.hpp>

namespace metamorphic {

// Diagnostics are most of what is stored, and an array costs far less than an object.
static void to_json(nlohmann::json& json, const Diagnostic& diagnostic) {
  const auto& [place, code, message, end, id] = diagnostic;
  json = std::tie(place.line, place.column, code, message, end.line, end.column, id);
}

static void from_json(const nlohmann::json& json, Diagnostic& diagnostic) {
  diagnostic = {{json.at(0), json.at(1)}, json.at(2), json.at(3), {json.at(4), json.at(5)}, json.at(6)};
}

// CBOR keeps bytes that are not UTF-8, which seeds and messages may hold.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Span, begin, end)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Edit, target, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FixFault, kind, diagnostic, edits, is_safe)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FixCounts, tested, run)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FixSite, span, code, names)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FixResults, faults, counts, sites, shapes, names)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Analysis, outcome, diagnostics, failure, fix_results)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Cost, run_seconds, files_in_run)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Answer, analysis, cost, output, inputs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Step, site, argument)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reduction, seed, steps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PastFinding, transform, code, kind, steps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PastSweeps, marks, findings)

namespace {

std::string to_cbor(const nlohmann::json& value) {
  std::string bytes;
  nlohmann::json::to_cbor(value, bytes);
  return bytes;
}

template <typename Value>
std::optional<Value> from_cbor(std::string_view bytes) {
  try {
    return nlohmann::json::from_cbor(bytes).get<Value>();
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

}  // namespace

std::string encode(const Answer& answer) {
  return to_cbor(answer);
}

std::string encode(const PastSweeps& past) {
  return to_cbor(past);
}

std::string encode(const FixResults& results) {
  return to_cbor(std::tie(results.shapes, results.names));
}

std::string encode(const Reduction& reduction) {
  return to_cbor(reduction);
}

std::string encode(const std::vector<std::string>& words) {
  return to_cbor(words);
}

std::optional<std::vector<std::string>> decode_words(std::string_view bytes) {
  return from_cbor<std::vector<std::string>>(bytes);
}

std::optional<Answer> decode_answer(std::string_view bytes) {
  return from_cbor<Answer>(bytes);
}

std::optional<PastSweeps> decode_past_sweeps(std::string_view bytes) {
  return from_cbor<PastSweeps>(bytes);
}

std::optional<Reduction> decode_reduction(std::string_view bytes) {
  return from_cbor<Reduction>(bytes);
}

}  // namespace metamorphic
