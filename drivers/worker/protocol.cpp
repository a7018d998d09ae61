#include "drivers/worker/protocol.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "drivers/readers/limits.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

using Json = nlohmann::json;

class Malformed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Text that is not JSON, or is past a limit, gives a value that is no object.
Json parse(std::string_view text) {
  return excess_of(Syntax::json, text).empty() ? Json::parse(text, nullptr, false) : Json();
}

/// What is missing or null is not known.
template <typename Value>
Value optional_at(const Json& object, const char* key) {
  return object.contains(key) && !object[key].is_null() ? object[key].get<Value>() : Value();
}

RecordedFix fix_in_answer(const Json& object) {
  RecordedFix fix{.is_alternative = optional_at<bool>(object, "alternative")};
  fix.is_safe = !fix.is_alternative && optional_at<bool>(object, "safe");
  fix.edits.reserve(object.at("edits").size());
  for (const Json& edit : object.at("edits")) {
    const int offset = edit.at("offset");
    const int length = edit.at("length");
    if (offset < 0 || length < 0) throw Malformed("an edit has a negative 'offset' or 'length'");
    const auto begin = static_cast<Offset>(offset);
    fix.edits.push_back({.offsets = {begin, begin + static_cast<Offset>(length)}, .text = edit.at("text")});
  }
  return fix;
}

Record record_of(const Json& object, const std::string& file, Outcome says) {
  const auto position = [&](const char* key) {
    return static_cast<std::uint32_t>(std::max(optional_at<int>(object, key), 0));
  };
  return {.file = file,
          .place = {position("line"), position("column")},
          .code = optional_at<std::string>(object, "code"),
          .message = optional_at<std::string>(object, "message"),
          .says = says};
}

void add_answer(std::vector<Record>& records, const Json& answer, const std::string& file) {
  const std::string status = optional_at<std::string>(answer, "status");
  if (status == "rejected" || status == "crashed") {
    Record& record = records.emplace_back(
        record_of(answer, file, status == "crashed" ? Outcome::crashed : Outcome::rejected));
    if (record.says == Outcome::crashed && record.code.empty()) record.code = "crash";
    return;
  }
  if (status != "ok") throw Malformed("a 'status' is not \"ok\", \"rejected\" or \"crashed\"");
  if (!answer.contains("diagnostics") || !answer["diagnostics"].is_array())
    throw Malformed("an answer has no list of 'diagnostics'");
  if (records.size() + answer["diagnostics"].size() > max_report_records)
    throw Malformed(fmt::format("it has more than the limit of {} records", max_report_records));
  for (const Json& diagnostic : answer["diagnostics"]) {
    Record& record = records.emplace_back(record_of(diagnostic, file, Outcome::analysed));
    if (record.code.empty()) throw Malformed("a diagnostic has no 'code'");
    std::ranges::transform(optional_at<Json>(diagnostic, "fixes"), std::back_inserter(record.fixes),
                           fix_in_answer);
  }
}

std::vector<Record> records_in(std::string_view reply, std::set<std::string> unanswered) {
  std::vector<Record> records;
  bool is_done = false;
  for (const std::string_view line : split(reply, '\n')) {
    if (is_done) throw Malformed("it goes on after 'done'");
    const Json answer = parse(line);
    if (!answer.contains("file")) {
      is_done = optional_at<bool>(answer, "done");
      if (!is_done) throw Malformed("a line is not a JSON object with 'file' or 'done'");
      continue;
    }
    const std::string file = answer["file"];
    if (unanswered.erase(file) == 0) throw Malformed("it names a file twice, or one that was not given");
    add_answer(records, answer, file);
  }
  if (!is_done) throw Malformed("it ends before 'done'");
  if (!unanswered.empty()) throw Malformed("it omits a file");
  return records;
}

}  // namespace

bool is_greeting(std::string_view text) {
  return optional_at<Json>(parse(text), "protocol") == parse(worker_greeting)["protocol"];
}

std::string request_line(const std::string& language, const std::vector<std::string>& flags,
                         const std::vector<std::string>& files) {
  const Json request = {{"language", language}, {"flags", flags}, {"files", files}};
  return request.dump(-1, ' ', true, Json::error_handler_t::replace);
}

bool ends_reply(std::string_view line) {
  return !line.empty() && !parse(line).contains("file");
}

Reading read_reply(std::string_view reply, const std::vector<std::string>& files) {
  for (const Syntax syntax : {Syntax::json, Syntax::lines}) {
    if (std::string excess = excess_of(syntax, reply); !excess.empty()) return {.fault = std::move(excess)};
  }
  try {
    return {.records = records_in(reply, {files.begin(), files.end()})};
  } catch (const Malformed& fault) {
    return {.fault = fault.what()};
  } catch (const Json::exception&) {
    return {.fault = "a value in it has the wrong type"};
  }
}

}  // namespace metamorphic
