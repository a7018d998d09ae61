#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace metamorphic {

/// The file is not a database, or its content makes no sense.
class DamagedDatabase : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A connection to an SQLite file, for one thread at a time. Calls throw DamagedDatabase, or
/// std::runtime_error for other failures.
class Database {
 public:
  class Statement {
   public:
    Statement(const Database& database, const char* sql);

    /// Parameters count from 1. The bytes must outlive the next `step`.
    void bind(int parameter, std::string_view bytes);
    void bind(int parameter, std::int64_t number);
    /// Whether there is a row. After the last, the statement can be bound and run again.
    bool step();
    /// Columns count from 0.
    [[nodiscard]] std::string bytes(int column) const;
    [[nodiscard]] std::int64_t number(int column) const;

   private:
    const Database& database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
  };

  /// `path` is absolute. A missing file is made, empty.
  explicit Database(const std::string& path);

  void execute(const std::string& sql) const;
  [[nodiscard]] std::int64_t number(const char* query) const;

  /// Whether closing moves the write-ahead log into the file, as it does by default.
  void merge_log_on_close(bool merge) const;
  [[nodiscard]] bool is_read_only() const;
  /// Whether the path no longer leads to the file that is open.
  [[nodiscard]] bool has_moved() const;

 private:
  void check(int status) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace metamorphic
