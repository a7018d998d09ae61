#pragma once

#include <map>
#include <mutex>
#include <string>

#include "core/toolchain.hpp"

namespace metamorphic {

/// Gathers the seeds that lack a header, to tell of them once. Several threads may call it at once.
class MissingHeaders {
 public:
  void note(const Surroundings& surroundings);
  /// Says nothing if no header is missing.
  void tell() const;

 private:
  struct Lack {
    std::string header;
    std::string language;
  };

  mutable std::mutex mutex_;
  /// By the seed's path, so that the number of threads does not decide which is named.
  std::map<std::string, Lack> lacks_;
};

}  // namespace metamorphic
