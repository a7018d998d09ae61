#pragma once

#include <memory>
#include <span>
#include <unordered_map>

#include "core/model/model.hpp"
#include "core/model/outline.hpp"
#include "languages/common/unit_base.hpp"

namespace metamorphic {

/// Builds an outline. It works out what follows from the forms alone, and leaves the rest to a front end,
/// which derives from it. Whatever neither of them says has the value that allows no step.
class Outliner {
 public:
  /// The names must be final, and `blocks` must hold every block whose statements may be rewritten.
  Outliner(const Tree& tree, const NameTable& names, std::span<const Function> functions,
           std::span<const Block> blocks, Phrasebook phrases);
  Outliner(const UnitBase& unit, Phrasebook phrases);
  Outliner(const Outliner&) = delete;
  Outliner& operator=(const Outliner&) = delete;
  virtual ~Outliner() = default;

  std::shared_ptr<const Outline> build();

 protected:
  /// Sets the form, operator and token of a construct, and then adds its children. Its parent has its form.
  /// It is not called for a `Part::type`, or for code that has an error or lies in a function with a problem.
  virtual void shape(Construct& construct) = 0;
  /// Sets the type, the traits and the construct's own effect, to which those of its children are added
  /// later. Its children are complete, and it may still change their traits, usage and slot.
  ///
  /// Already set by then: `binding`, `precedence`, `slot`, `is_eager` and `usage`, where the forms tell,
  /// though `truth` comes last; no effect for a literal or parentheses, and the type of the latter;
  /// `groupable` for every expression; the traits of statements, from their Statement.
  ///
  /// Unless it is overridden, it calls one of the next four.
  virtual void judge(Construct& construct);
  virtual void judge_expression(Construct& /*expression*/) {}
  virtual void judge_statement(Construct& /*statement*/) {}
  virtual void judge_declarator(Construct& /*declarator*/) {}
  /// For a `Form::other`: the file, a class, a function, or the body of one.
  virtual void judge_member(Construct& /*member*/) {}
  /// Those in code that is not understood, or in a file that is pinned as a whole, are pinned afterwards.
  /// Unless it is overridden, there are none before `set_tokens`.
  [[nodiscard]] virtual std::vector<TokenGap> find_gaps() const;
  /// Called last, when all else in the outline is final.
  virtual void add_synonyms(Outline& /*outline*/) {}
  /// Tells which nodes are one token to the compiler though they have children, such as strings. They have no
  /// gaps inside, and their lines stay as they are.
  void set_tokens(bool (*is_token)(Node));

  /// Shapes and judges a node as the next child of `parent`. Adds nothing for no node.
  Construct* add(Construct& parent, Node node, Part part);
  /// Adds all named children of the construct's node.
  void add_children(Construct& parent, Part part = Part::other);
  void add_all(Construct& parent, NodeRange nodes, Part part);
  /// Each adds an expression where the parent's form does not tell its slot, or when it is evaluated. An
  /// operand is eager, and the other two take the slot of a whole expression.
  Construct* add_operand(Construct& parent, Node node, Precedence slot, Part part = Part::value);
  Construct* add_eager(Construct& parent, Node node, Part part = Part::value);
  Construct* add_lazy(Construct& parent, Node node, Part part = Part::value);

  /// Each sets a form and its token, and adds the parts.
  void shape_call(Construct& call, Node callee, Node arguments);
  void shape_selection(Construct& member, Node object, Node name);
  void shape_index(Construct& element, Node object, Node index);
  void shape_declaration(Construct& statement, Node type, NodeRange declarators);
  /// For a `Form::declarator` or a `Form::keyword_argument`.
  void shape_named_value(Construct& construct, Form form, Node name, Node value);
  /// Sets the form, the token and, from the phrasebook, the operator. A final `=` of an assignment is
  /// ignored.
  void set_operation(Construct& construct, Form form, Node operation) const;
  /// Pins the whole statement around a construct, which is not what it seems to be. The statements of its
  /// inner blocks stay free.
  static void pin_statement(Construct& construct, const Guard& reason);
  /// Pins a construct that gets no children, and keeps its lines as they are.
  void leave_whole(Construct& construct, const Guard& reason);
  /// Marks text whose lines must stay as they are. Literals are marked already.
  void keep_verbatim(Span span);
  /// Anchors a construct that can observe its line number, and keeps the lines above it as they are.
  void observes_line(Construct& construct);
  void permit(const Construct& statement, Permit granted) {
    outline_->permits.emplace(statement.index, granted);
  }

  [[nodiscard]] std::string_view text_of(Span span) const { return span.of(tree_.text()); }
  [[nodiscard]] const NameTable& names() const { return names_; }
  [[nodiscard]] Phrasebook& phrases() { return outline_->phrases; }

 private:
  struct Listed {
    const Statement* statement;
    const Block* block;
  };

  void complete(Construct& construct);
  void place_in_parent(Construct& child) const;
  void presume(Construct& construct);
  void presume_statement(Construct& statement) const;
  void inherit(Construct& construct) const;
  void add_gaps();

  const Tree& tree_;
  const NameTable& names_;
  bool (*is_token_)(Node) = nullptr;
  std::vector<Span> not_understood_;
  std::unordered_map<std::uint32_t, Listed> listed_;
  std::shared_ptr<Outline> outline_ = std::make_shared<Outline>();
};

}  // namespace metamorphic
