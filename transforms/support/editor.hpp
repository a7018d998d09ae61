#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/model.hpp"
#include "core/model/outline.hpp"
#include "core/syntax/edit.hpp"
#include "core/syntax/text.hpp"

namespace metamorphic {

/// Collects the edits of one step, in the file's own line ends and indentation. It keeps tokens apart that
/// would run together, and notes when the text does not allow an edit.
class Editor {
 public:
  explicit Editor(const Model& model);

  void replace(Span target, const Text& text);
  /// Each puts whole statements on lines of their own, beside a statement.
  void insert_before(const Construct& statement, const Text& text);
  void insert_after(const Construct& statement, const Text& text);
  /// Removes a statement with its line.
  void remove(const Construct& statement);
  /// Moves the lines that begin inside a span by one level.
  void indent(Span span);
  void dedent(Span span);
  /// From now on, new lines are indented like this statement.
  void align_with(const Construct* statement) { aligned_with_ = statement; }

  /// The first reason stays.
  void object(const Guard& reason);

  [[nodiscard]] std::string_view text_of(Span span) const { return span.of(tree_.text()); }
  [[nodiscard]] Text copy(Span span) const { return Text::copy(tree_.text(), span); }
  [[nodiscard]] bool is_on_one_line(Span span) const { return text_of(span).find('\n') == std::string::npos; }
  [[nodiscard]] bool starts_line(const Construct& construct) const;
  /// Whether nothing but a last comment shares its lines.
  [[nodiscard]] bool has_own_lines(const Construct& statement) const;
  /// Where a statement ends, with that comment.
  [[nodiscard]] Offset end_of_lines(const Construct& statement) const;
  /// Whether the byte before an offset lies in a comment.
  [[nodiscard]] bool follows_comment(Offset offset) const;

 protected:
  struct Draft {
    std::vector<Edit> edits;
    const Guard* objection = nullptr;
  };

  /// Hands over the edits so far, and starts afresh.
  Draft take_draft();

  /// A line end, and the indentation of the line with this offset.
  [[nodiscard]] std::string line_break_like(Offset offset) const;
  [[nodiscard]] std::string_view indent_unit() const { return indent_unit_; }
  /// Whether a line goes on with a token, or with the line above.
  [[nodiscard]] bool goes_on_from_above(std::uint32_t line) const;

 private:
  [[nodiscard]] bool is_continued(const Construct& construct) const;
  [[nodiscard]] std::string laid_out(std::string_view phrase);
  [[nodiscard]] std::vector<Offset> line_starts_in(Span span) const;
  [[nodiscard]] const Guard* objection_to(const std::vector<Edit>& edits) const;

  const Tree& tree_;
  const Outline& outline_;
  std::string_view line_end_;
  std::string_view indent_unit_;
  const Construct* aligned_with_ = nullptr;
  Draft draft_;
};

}  // namespace metamorphic
