#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace metamorphic {

/// A fixed number of threads, the caller's among them, for loops that may nest.
class Workers {
 public:
  explicit Workers(std::size_t jobs);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  /// Calls `body` for each index below `count`, starting them in order. Idle threads take from the outermost
  /// loop first, and from inner ones when that has run dry. An exception ends the loop, and is thrown again
  /// here.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& body);

 private:
  class Pool;
  std::unique_ptr<Pool> pool_;
};

}  // namespace metamorphic
