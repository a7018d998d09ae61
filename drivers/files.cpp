#include "drivers/files.hpp"

#include <array>
#include <atomic>
#include <cstdlib>
#include <filesystem>
#include <mutex>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace metamorphic {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view scratch_prefix = "metamorphic-";
/// Locked by the folder's owner, and empty until then.
constexpr const char* lock_name = "/.scratch-lock";

std::string make_scratch_folder() {
  const fs::path parent = fs::canonical(fs::temp_directory_path());
  static std::once_flag tidied;
  std::call_once(tidied, remove_stale_scratch_folders, parent.string());
  std::string path = parent / fmt::format("{}XXXXXX", scratch_prefix);
  if (mkdtemp(path.data()) == nullptr) throw_system_error(fmt::format("cannot create '{}'", path));
  return path;
}

bool is_stale(const std::string& folder) {
  struct stat status = {};
  if (lstat(folder.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) || status.st_uid != geteuid())
    return false;
  const int number = open((folder + lock_name).c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW);
  if (number < 0) return false;
  const Descriptor lock(number, "");
  return fstat(number, &status) == 0 && status.st_size > 0 && flock(number, LOCK_EX | LOCK_NB) == 0;
}

}  // namespace

std::string read_file(const std::string& path, std::size_t limit) {
  const std::string failure = fmt::format("cannot read '{}'", path);
  // Opening a named pipe would otherwise wait for a writer.
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK), failure);
  struct stat status = {};
  if (fstat(file.number(), &status) != 0) throw_system_error(failure);
  if (!S_ISREG(status.st_mode)) {
    throw std::system_error(make_error_code(std::errc::invalid_argument),
                            failure + ", which is not a regular file");
  }
  if (std::cmp_greater(status.st_size, limit)) {
    throw std::system_error(make_error_code(std::errc::file_too_large),
                            fmt::format("{}, which is over the limit of {} bytes", failure, limit));
  }
  std::string text;
  text.reserve(static_cast<std::size_t>(status.st_size));
  std::array<char, 65536> buffer;
  while (const ssize_t count = read(file.number(), buffer.data(), buffer.size())) {
    if (count < 0) throw_system_error(failure);
    text.append(buffer.data(), static_cast<std::size_t>(count));
  }
  return text;
}

void create_file(const std::string& path, std::string_view text) {
  const std::string failure = fmt::format("cannot write '{}'", path);
  Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666), failure).write(text, failure);
}

void write_file(const std::string& path, std::string_view text) {
  static std::atomic<unsigned> counter = 0;
  const fs::path folder = fs::absolute(path).parent_path();
  const fs::path draft = folder / fmt::format(".metamorphic-{}-{}", getpid(), counter++);
  std::error_code ignored;
  try {
    // The rename would replace a device or a pipe.
    if (fs::is_other(path, ignored)) throw std::system_error(make_error_code(std::errc::file_exists));
    fs::create_directories(folder);
    fs::remove(draft, ignored);  // A killed process may have had our number.
    create_file(draft, text);
    fs::rename(draft, path);
  } catch (const std::system_error& error) {
    fs::remove(draft, ignored);
    throw std::system_error(error.code(), fmt::format("cannot write '{}'", path));
  }
}

void remove_stale_scratch_folders(const std::string& parent) {
  std::error_code ignored;
  for (const fs::path& entry : fs::directory_iterator(parent, ignored)) {
    if (entry.filename().string().starts_with(scratch_prefix) && is_stale(entry))
      fs::remove_all(entry, ignored);
  }
}

ScratchFolder::ScratchFolder()
    : path_(make_scratch_folder()),
      lock_(open((path_ + lock_name).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600),
            fmt::format("cannot write in '{}'", path_)) {
  if (flock(lock_.number(), LOCK_EX) == 0)
    lock_.write("locked\n", fmt::format("cannot write in '{}'", path_));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace metamorphic
