#include "cli/render/progress.hpp"

#include <cstdio>

#include <fmt/core.h>
#include <unistd.h>

#include "cli/render/text.hpp"

namespace metamorphic {
namespace {

constexpr const char* clear_line = "\r\x1b[K";

}  // namespace

Progress::Progress(std::size_t seeds, bool announces_all)
    : on_terminal_(isatty(STDERR_FILENO) != 0), announces_all_(announces_all), seeds_(seeds) {
  add(0, 0);
}

Progress::~Progress() {
  if (on_terminal_) std::fputs(clear_line, stderr);
}

void Progress::add(std::size_t seeds_done, std::size_t runs) {
  const std::scoped_lock lock(mutex_);
  seeds_done_ += seeds_done;
  runs_ += runs;
  if (!on_terminal_ || !next_update_.has_passed()) return;
  next_update_ = Deadline::in_seconds(0.1);
  const std::string task = groups_ > 0 ? "reducing " + counted(groups_, "finding")
                                       : fmt::format("{} of {} done", seeds_done_, counted(seeds_, "seed"));
  fmt::print(stderr, "{}{}, {}{}", clear_line, task, counted(runs_, "analyzer run"),
             causes_.empty() ? "" : ", about " + counted(causes_.size(), "cause"));
}

void Progress::announce(const std::string& cause, const std::string& finding) {
  const std::scoped_lock lock(mutex_);
  const bool is_first = causes_.insert(cause).second;
  if (!announces_all_ && (!is_first || causes_.size() > max_announcements)) return;
  fmt::print(stderr, "{}found: {}\n", on_terminal_ ? clear_line : "", finding);
}

void Progress::start_reducing(std::size_t groups) {
  const std::scoped_lock lock(mutex_);
  groups_ = groups;
}

}  // namespace metamorphic
