// The ways in which front ends add the parts of a construct.

#include "languages/common/outliner.hpp"

namespace metamorphic {

void Outliner::add_children(Construct& parent, Part part) {
  add_all(parent, parent.node.children(), part);
}

void Outliner::add_all(Construct& parent, NodeRange nodes, Part part) {
  for (const Node node : nodes) add(parent, node, part);
}

Construct* Outliner::add_operand(Construct& parent, Node node, Precedence slot, Part part) {
  Construct* child = add(parent, node, part);
  if (child == nullptr) return nullptr;
  child->slot = slot;
  child->is_eager = true;
  return child;
}

Construct* Outliner::add_eager(Construct& parent, Node node, Part part) {
  return add_operand(parent, node, phrases().whole, part);
}

Construct* Outliner::add_lazy(Construct& parent, Node node, Part part) {
  Construct* child = add_eager(parent, node, part);
  if (child != nullptr) child->is_eager = false;
  return child;
}

void Outliner::shape_call(Construct& call, Node callee, Node arguments) {
  call.form = Form::call;
  add(call, callee, Part::callee);
  add_all(call, arguments.children(), Part::argument);
}

void Outliner::shape_selection(Construct& member, Node object, Node name) {
  member.form = Form::member;
  member.token = name.span();
  add(member, object, Part::object);
}

void Outliner::shape_index(Construct& element, Node object, Node index) {
  element.form = Form::index;
  add(element, object, Part::object);
  add(element, index, Part::value);
}

void Outliner::shape_declaration(Construct& statement, Node type, NodeRange declarators) {
  statement.form = Form::declaration;
  add(statement, type, Part::type);
  add_all(statement, declarators, Part::declarator);
}

void Outliner::shape_named_value(Construct& construct, Form form, Node name, Node value) {
  construct.form = form;
  construct.token = name.span();
  add(construct, value, Part::value);
}

}  // namespace metamorphic
