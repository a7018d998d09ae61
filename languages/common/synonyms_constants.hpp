#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/model/outline.hpp"
#include "languages/common/unit_base.hpp"

namespace metamorphic {

/// Where a constant for a whole class or file is declared.
struct ConstantHome {
  /// It goes before this construct, and is indented like it.
  const Construct* neighbour = nullptr;
  /// If set, it goes here instead, above the comments of the neighbour.
  std::optional<Offset> after;
  const Guard* objection = nullptr;
};

/// A declaration that gives one name a literal, for good.
struct NamedLiteral {
  Node name;
  Node value;
  const Guard* objection = nullptr;
  /// Other files may use it, so the declaration stays.
  bool is_outward = false;
};

/// $1 is the type, $2 the name and $3 the literal.
struct ConstantPhrases {
  /// Empty if the language has no local constants.
  std::string_view local;
  std::string_view shared;
  std::string_view shared_stem = "CONSTANT";
};

/// What one language says of its constants.
class ConstantRules {
 public:
  virtual ~ConstantRules() = default;

  /// For the phrases. Empty for a literal that gets no name, such as `true`.
  [[nodiscard]] virtual std::string type_of(const Construct& literal) const = 0;
  /// Whether a literal and a constant that holds it mean the same in the place of this one of them.
  [[nodiscard]] virtual bool takes_either(const Construct& place) const = 0;
  /// Nothing, if the literal can have no constant outside its function.
  [[nodiscard]] virtual std::optional<ConstantHome> home_for(const Construct& literal) const = 0;
  [[nodiscard]] virtual std::optional<NamedLiteral> constant_in(const Construct& declaration) const = 0;
  /// Whether a use surely gives the value of the literal, with its type.
  [[nodiscard]] virtual bool gives(const Construct& use, Node value) const = 0;
};

/// The child of the file that holds a construct.
const Construct& top_construct_of(const Construct& construct);
/// The first place in the outermost body around a construct that passes the test.
std::optional<ConstantHome> start_of_class_around(const Construct& construct, bool (*is_class_body)(Node));

void vouch_for_constants(Outline& outline, const UnitBase& unit, const ConstantRules& rules,
                         const ConstantPhrases& phrases);

}  // namespace metamorphic
