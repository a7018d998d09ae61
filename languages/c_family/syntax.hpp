#pragma once

// What can be asked of a node of C or C++, without names or macros.

#include "core/model/construct.hpp"
#include "languages/common/nodes.hpp"

namespace metamorphic::c {

/// An `#if`, or one of its later branches.
bool is_conditional(Node node);
/// The part of an `#if` up to its `#else`.
Span branch_of(Node conditional);

/// What a declarator holds inside its outermost star or suffix.
Node inner_declarator(Node node);
bool is_in_a_function(Node node);
/// The `b` of `a::b` and of `b<c>`.
Node last_part_of(Node name);

/// What a whole declarator holds inside its stars, suffixes and initialiser.
Node core_of(Node declarator);

/// The value of a plain integer literal, in parentheses or not, or -1.
long literal_value_of(Node expression);
/// Division faults on zero, and a shift is undefined past the width of its type. The statements and the
/// outline both ask here.
Effect effect_of_operator(Node operation);

}  // namespace metamorphic::c
