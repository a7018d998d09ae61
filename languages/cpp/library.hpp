#pragma once

// What is taken for granted of the standard library.

#include <string_view>

#include "languages/cpp/typing.hpp"

namespace metamorphic::cpp {

/// A class, a class template or an object of `std`. No argument makes a lookup find another.
bool is_library_class_or_object(std::string_view word);
/// A function of `std` that no class of the library has a namesake of as a friend.
bool is_library_algorithm(std::string_view word);
/// A function of C's library that C++ does not overload.
bool is_plain_c_function(std::string_view word);

/// Whether the seed leaves `std` to the library.
bool has_real_library(const Unit& unit, const NameTypes& types);
/// The declarator of a local that is a string or a container of `std`, or a reference to one. Else none.
Node container_declarator(const Unit& unit, const NameTypes& types, const Construct& name);
/// The result of `c.empty()`, `c.size()` or `c.length()` for such a local, or else an unknown type.
c::Type type_of_measure(const Unit& unit, const NameTypes& types, const Construct& call);
/// The result of some functions of C's library, by their bare name.
c::Type result_of_c_function(std::string_view word);

}  // namespace metamorphic::cpp
