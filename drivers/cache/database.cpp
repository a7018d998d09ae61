#include "drivers/cache/database.hpp"

#include <sqlite3.h>

namespace metamorphic {
namespace {

constexpr int busy_limit_milliseconds = 30'000;

}  // namespace

Database::Statement::Statement(const Database& database, const char* sql)
    : database_(database), statement_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* statement = nullptr;
  database.check(sqlite3_prepare_v2(database.connection_.get(), sql, -1, &statement, nullptr));
  statement_.reset(statement);
}

void Database::Statement::bind(int parameter, std::string_view bytes) {
  database_.check(sqlite3_bind_blob64(statement_.get(), parameter, bytes.data(), bytes.size(), nullptr));
}

void Database::Statement::bind(int parameter, std::int64_t number) {
  database_.check(sqlite3_bind_int64(statement_.get(), parameter, number));
}

bool Database::Statement::step() {
  if (sqlite3_step(statement_.get()) == SQLITE_ROW) return true;
  database_.check(sqlite3_reset(statement_.get()));
  return false;
}

std::string Database::Statement::bytes(int column) const {
  const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {data, data + sqlite3_column_bytes(statement_.get(), column)};
}

std::int64_t Database::Statement::number(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

Database::Database(const std::string& path) : connection_(nullptr, sqlite3_close) {
  sqlite3* connection = nullptr;
  const int status = sqlite3_open(path.c_str(), &connection);
  connection_.reset(connection);
  check(status);
  sqlite3_busy_timeout(connection, busy_limit_milliseconds);
}

void Database::execute(const std::string& sql) const {
  check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::number(const char* query) const {
  Statement statement(*this, query);
  return statement.step() ? statement.number(0) : 0;
}

void Database::merge_log_on_close(bool merge) const {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, merge ? 0 : 1, nullptr);
}

bool Database::is_read_only() const {
  return sqlite3_db_readonly(connection_.get(), "main") == 1;
}

bool Database::has_moved() const {
  int moved = 0;
  sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

void Database::check(int status) const {
  if (status == SQLITE_OK) return;
  const char* message = sqlite3_errmsg(connection_.get());
  // Our statements are fixed, so a plain error means that a table or column is gone.
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
    throw DamagedDatabase(message);
  throw std::runtime_error(message);
}

}  // namespace metamorphic
