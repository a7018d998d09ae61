#pragma once

#include <optional>

#include "core/model/model.hpp"
#include "core/model/outline.hpp"

namespace metamorphic {

bool is_operation(const Construct& construct, Form form, Operator op);
bool is_comparison(const Construct& construct);
/// `and` or `or`.
bool is_junction(const Construct& construct);
/// A statement that holds no other.
bool is_simple(const Construct& statement);

/// The comparison that gives the same with its operands exchanged. Any other operator stays.
Operator mirrored(Operator op);
/// The comparison that gives the opposite in a total order.
Operator opposite(Operator comparison);

/// The assignment without an operator that makes up a statement, or null.
const Construct* plain_assignment_in(const Construct& statement);
/// The declarator of a declaration that has only one, or null.
const Construct* only_declarator_of(const Construct& statement);
/// The one statement of a body, with or without a block around it. Null if there are more, or none.
const Construct* only_statement_of(const Construct& body);

/// Whether two expressions give and do the same in either order.
bool may_change_order(const NameTable& names, const Construct& first, const Construct& second);
/// Whether a name in `code` is spelled like a binding that `declaring` declares outside it.
bool mentions_name_declared_in(const NameTable& names, Span code, Span declaring);

/// The guard that forbids evaluating `moved` just before the statement of `place` and not at `place`, or the
/// other way round. Null if none does.
const Guard* objection_to_hoisting(const Model& model, const Construct& place, const Construct& moved);

}  // namespace metamorphic
