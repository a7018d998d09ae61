#include "selftest/reference/planted_faults.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/support/errors.hpp"
#include "kinds/c.hpp"
#include "languages/c/language.hpp"
#include "selftest/reference/checker.hpp"
#include "selftest/reference/embedded_analyzer.hpp"

namespace metamorphic {

using namespace c::kinds;

namespace {

using reference::check;
using reference::CheckFiles;
using reference::file_by_file;

constexpr auto cpp_keywords = std::to_array<std::string_view>(
    {"catch",     "class", "concept",  "delete",  "explicit",  "export", "friend",   "mutable",
     "namespace", "new",   "operator", "private", "protected", "public", "requires", "template",
     "this",      "throw", "try",      "typeid",  "typename",  "using",  "virtual"});

CheckFiles with_quirks(reference::Quirks quirks) {
  return file_by_file([quirks](std::string_view text) { return check(text, quirks); });
}

bool names_a_cpp_keyword(const Submission& file) {
  try {
    const auto tree = c::grammar().parse(std::string(file.text));
    for (const Node node : tree->root().descendants()) {
      if (node.is("identifier"_k) && std::ranges::count(cpp_keywords, node.text()) > 0) return true;
    }
    return false;
  } catch (const Unverifiable&) {
    return false;
  }
}

std::vector<Analysis> crash_on_cpp_keywords(std::span<const Submission> files) {
  if (std::ranges::none_of(files, names_a_cpp_keyword)) return with_quirks({})(files);
  const Analysis crash{.outcome = Outcome::crashed,
                       .failure = {.message = "planted crash at a keyword of C++"}};
  return {files.size(), crash};
}

/// Counts by text: one count for all would treat a seed and a variant that take turns the same way each time.
class Flakiness {
 public:
  bool drops(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    // New texts start on alternate turns, so that first runs disagree too. The first of all is the canary.
    return turns_.try_emplace(stable_hash(text), turns_.size()).first->second++ % 2 == 1;
  }

 private:
  std::mutex mutex_;
  std::map<std::uint64_t, std::size_t> turns_;
};

CheckFiles dropping_diagnostics(const std::function<bool(std::string_view)>& drops) {
  return file_by_file([drops](std::string_view text) {
    Analysis analysis = check(text);
    if (drops(text)) analysis.diagnostics.clear();
    return analysis;
  });
}

}  // namespace

std::unique_ptr<Analyzer> make_faulty_analyzer(Fault fault) {
  const auto make = [](const char* name, const CheckFiles& check_files) {
    return reference::make_embedded_analyzer(name, "The reference analyzer with a planted fault",
                                             check_files);
  };
  switch (fault) {
    case Fault::keys_on_names:
      return make("keys-on-names", with_quirks({.ignores_scopes = true}));
    case Fault::keys_on_order:
      return make("keys-on-order", with_quirks({.forgets_at_loops = true}));
    case Fault::blind:
      return make("blind", dropping_diagnostics([](std::string_view) { return true; }));
    case Fault::crashing:
      return make("crashing", crash_on_cpp_keywords);
    case Fault::flaky:
      return make("flaky",
                  dropping_diagnostics([flakiness = std::make_shared<Flakiness>()](std::string_view text) {
                    return flakiness->drops(text);
                  }));
  }
  throw std::invalid_argument("no such fault");
}

}  // namespace metamorphic
