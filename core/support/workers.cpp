#include "core/support/workers.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace metamorphic {
namespace {

struct Loop {
  const std::function<void(std::size_t)>* body;
  std::size_t count;
  std::size_t depth;
  std::size_t next = 0;
  std::size_t running = 0;
  std::exception_ptr failure;

  [[nodiscard]] bool has_work() const { return next < count && !failure; }
};

thread_local std::size_t current_depth = 0;

}  // namespace

class Workers::Pool {
 public:
  explicit Pool(std::size_t jobs) {
    for (std::size_t job = 1; job < jobs; ++job) {
      threads_.emplace_back([this] {
        std::unique_lock lock(mutex_);
        while (!closing_) help_or_wait(lock, 0);
      });
    }
  }
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;

  ~Pool() {
    {
      const std::scoped_lock lock(mutex_);
      closing_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
  }

  void run(Loop& loop) {
    std::unique_lock lock(mutex_);
    loops_.push_back(&loop);
    if (loop.count > 1) changed_.notify_all();
    while (loop.has_work()) work_on(loop, lock);
    // Helping only with loops that are at least as deep keeps a long outer task from holding up this one.
    while (loop.running > 0) help_or_wait(lock, loop.depth);
    std::erase(loops_, &loop);
  }

 private:
  void help_or_wait(std::unique_lock<std::mutex>& lock, std::size_t least_depth) {
    Loop* chosen = nullptr;
    for (Loop* loop : loops_) {
      if (loop->has_work() && loop->depth >= least_depth &&
          (chosen == nullptr || loop->depth < chosen->depth))
        chosen = loop;
    }
    chosen != nullptr ? work_on(*chosen, lock) : changed_.wait(lock);
  }

  void work_on(Loop& loop, std::unique_lock<std::mutex>& lock) {
    const std::size_t index = loop.next++;
    ++loop.running;
    lock.unlock();
    const std::size_t outer_depth = std::exchange(current_depth, loop.depth + 1);
    std::exception_ptr failure;
    try {
      (*loop.body)(index);
    } catch (...) {
      failure = std::current_exception();
    }
    current_depth = outer_depth;
    lock.lock();
    if (!loop.failure) loop.failure = failure;
    if (--loop.running == 0 && !loop.has_work()) changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Loop*> loops_;
  std::vector<std::thread> threads_;
  bool closing_ = false;
};

Workers::Workers(std::size_t jobs) : pool_(std::make_unique<Pool>(jobs)) {}

Workers::~Workers() = default;

void Workers::for_each(std::size_t count, const std::function<void(std::size_t)>& body) {
  Loop loop{&body, count, current_depth};
  pool_->run(loop);
  if (loop.failure) std::rethrow_exception(loop.failure);
}

}  // namespace metamorphic
