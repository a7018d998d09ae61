#pragma once

#include <cstddef>
#include <mutex>
#include <set>
#include <string>

#include "core/support/deadline.hpp"

namespace metamorphic {

/// The first few show that a sweep finds something, and leave the screen to its result.
inline constexpr std::size_t max_announcements = 3;

/// A status line, shown only on a terminal and gone with the object. Several threads may call it at once.
class Progress {
 public:
  explicit Progress(std::size_t seeds, bool announces_all = false);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void add(std::size_t seeds_done, std::size_t runs);
  /// Prints a line that stays, also where there is no terminal: for the first finding of a cause, and only a
  /// few times.
  void announce(const std::string& cause, const std::string& finding);
  void start_reducing(std::size_t groups);

 private:
  std::mutex mutex_;
  bool on_terminal_;
  bool announces_all_;
  std::set<std::string> causes_;
  std::size_t seeds_;
  std::size_t seeds_done_ = 0;
  std::size_t runs_ = 0;
  std::size_t groups_ = 0;
  Deadline next_update_ = Deadline::in_seconds(0);
};

}  // namespace metamorphic
