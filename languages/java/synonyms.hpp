#pragma once

#include "core/model/guard_switch.hpp"
#include "core/model/outline.hpp"
#include "core/model/synonym_kinds.hpp"
#include "languages/java/catalogue.hpp"

namespace metamorphic::java {

/// What the files `synonyms_*.cpp` work with.
class Voucher {
 public:
  Voucher(const Unit& of_file, Typing& its_typing, Outline& outline);

  /// The construct of a node, or else the innermost one around it.
  [[nodiscard]] const Construct& construct_at(Node node) const;
  /// A node that is no construct, such as the type of a parameter, becomes one that only synonyms act on.
  void vouch(Node node, Synonym synonym);
  /// False once the file has enough steps that do this to such a node in such a place.
  bool wants_more(Node node, std::string_view what);
  /// Whether the seed may be for a release of Java before this one.
  [[nodiscard]] bool may_predate(int release) const { return release > least_release_; }

  const Unit& unit;
  Typing& typing;
  const Catalogue catalogue;

 private:
  Outline& outline_;
  /// By the index of a node.
  std::unordered_map<std::uint32_t, const Construct*> constructs_;
  std::unordered_map<std::string, int> counts_;
  int least_release_ = 8;
};

void add_imported_names(Voucher& voucher);
void add_own_names(Voucher& voucher);
void add_lambda_bodies(Voucher& voucher);
void add_method_references(Voucher& voucher);
void add_anonymous_classes(Voucher& voucher);
void add_inferred_types(Voucher& voucher);
void add_inert_casts(Voucher& voucher);
void add_initialisers(Voucher& voucher);
void add_array_brackets(Voucher& voucher);
void add_text_blocks(Voucher& voucher);

/// Writes new text in the place of a span.
inline std::function<void(Pen&)> replacing(Span span, std::string text) {
  return [span, text = std::move(text)](Pen& pen) { pen.replace(span, text); };
}

inline std::string_view line_end_of(const Tree& tree) {
  return tree.lines().span_of(1).of(tree.text()).ends_with("\r\n") ? "\r\n" : "\n";
}

}  // namespace metamorphic::java
