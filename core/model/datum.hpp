#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/guard.hpp"
#include "core/syntax/span.hpp"

namespace metamorphic {

struct ModelPair;

/// A value in a file of data, with what its front end vouches for. In the text, a collection has one bracket
/// at each end and commas between its parts.
struct Datum {
  enum class Kind : std::uint8_t {
    string,
    /// A number, a truth value or null.
    atom,
    list,
    /// A list whose order means nothing.
    set,
    /// Its parts are fields, in an order that means nothing.
    record,
    /// Its one part is its value.
    field,
  };

  Kind kind = Kind::atom;
  Span span;
  /// What a string says, how an atom is spelled, or the key of a field.
  std::string text;
  /// Where that text stands, without quotes.
  Span token;
  std::vector<Datum> parts;
  /// Why the parts must stay as they are, if they must.
  const Guard* pin = nullptr;
  /// For a field that is an arm of a conditional without a condition: the key of the other arm.
  std::string other_arm;
  /// For a list or a set: parts that mean nothing in it. `{fresh}` stands for a name that is nowhere else.
  std::vector<std::string> inert;
  /// For a record in a set: the key of a set whose members copies of the record may share out.
  std::string divisible;

  [[nodiscard]] bool is_collection() const {
    return kind == Kind::list || kind == Kind::set || kind == Kind::record;
  }
  /// The value of a record's last field with this key, or null.
  [[nodiscard]] const Datum* value_of(std::string_view key) const;
};

/// It is also given the data around the datum, the outermost first.
using DatumVisit = std::function<void(const Datum& datum, const std::vector<const Datum*>& outer)>;

/// Visits each datum before its parts.
void visit_data(const Datum& root, const DatumVisit& visit);

/// Whether seed and variant hold the same data, up to all that their front end says means nothing. What the
/// steps inserted as their own is left out.
bool same_data(const ModelPair& pair);

namespace guards {

inline constexpr Guard duplicate_key{"duplicate-key", "two members have one key, and the last one wins"};
inline constexpr Guard twin_record{
    "twin-record", "the analyzer may merge the findings of the record with those of one that is like it"};

}  // namespace guards
}  // namespace metamorphic
