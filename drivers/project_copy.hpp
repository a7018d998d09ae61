#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "drivers/files.hpp"

namespace metamorphic {

/// A scratch copy of a user's folder, with its file times and modes. Its links never lead back into that
/// folder.
class ProjectCopy {
 public:
  /// `is_left_out` is asked of each folder inside. Throws std::system_error.
  ProjectCopy(const std::string& project, const std::function<bool(const std::string&)>& is_left_out);

  [[nodiscard]] const std::string& path() const { return copy_; }
  /// Where an absolute path inside the project leads in the copy. Any other path stays as it is.
  [[nodiscard]] std::string redirected(const std::string& absolute) const;
  /// Gives the copy of one of the project's files a new text, and a time that any build tool takes for newer.
  /// Throws std::system_error.
  void replace(const std::string& original, std::string_view text) const;

 private:
  ScratchFolder scratch_;
  std::string project_;
  std::string copy_;
};

}  // namespace metamorphic
