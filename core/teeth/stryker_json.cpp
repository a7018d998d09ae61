#include "core/teeth/stryker_json.hpp"

#include <array>
#include <cstddef>
#include <map>
#include <string_view>
#include <utility>

#include "core/evidence/json.hpp"
#include "core/version.hpp"

namespace metamorphic {
namespace {

std::string_view stryker_status(MutantOutcome outcome) {
  constexpr std::array<std::string_view, 5> names{"Killed", "Survived", "CompileError", "Timeout",
                                                  "RuntimeError"};
  return names.at(static_cast<std::size_t>(outcome));
}

/// The format's viewers index JavaScript strings, so a column counts UTF-16 units.
Json stryker_position(std::string_view text, const Lines& lines, Place place) {
  std::size_t column = 1;
  for (const unsigned char byte : text.substr(lines.span_of(place.line).begin, place.column - 1)) {
    if ((byte & 0xC0U) != 0x80) column += byte >= 0xF0 ? 2 : 1;
  }
  return {{"line", place.line}, {"column", column}};
}

}  // namespace

std::string to_stryker_json(const TrialResult& result) {
  const TeethRecord& record = result.record;
  std::map<std::string_view, std::vector<const MutantRecord*>> by_file;
  for (const MutantRecord& mutant : record.mutants) by_file[mutant.file].push_back(&mutant);

  Json files = Json::object();
  for (const auto& [path, source] : result.sources) {
    const Lines lines(source.text);
    Json mutants = Json::array();
    for (const MutantRecord* mutant : by_file[path]) {
      mutants.push_back({{"id", std::to_string(mutant - record.mutants.data())},
                         {"mutatorName", mutant->mutation},
                         {"description", mutant->description},
                         {"replacement", mutant->replacement},
                         {"location",
                          {{"start", stryker_position(source.text, lines, mutant->place)},
                           {"end", stryker_position(source.text, lines, mutant->end)}}},
                         {"status", stryker_status(mutant->outcome)},
                         {"statusReason", mutant->detail}});
    }
    files[path] = {{"language", source.language}, {"source", source.text}, {"mutants", std::move(mutants)}};
  }
  return to_text({{"schemaVersion", "2"},
                  {"thresholds", {{"high", record.thresholds.high}, {"low", record.thresholds.low}}},
                  {"framework", {{"name", "metamorphic"}, {"version", version()}}},
                  {"files", std::move(files)}});
}

}  // namespace metamorphic
