#pragma once

#include <string_view>

#include "core/model/model.hpp"

namespace metamorphic {

/// The guard that forbids giving a binding this name, or null.
const Guard* objection_to_renaming(const Model& model, BindingId id, std::string_view name);
/// Only those that keep each name of the file bound as it is.
const Guard* objection_of_scopes(const NameTable& names, BindingId id, std::string_view name);

}  // namespace metamorphic
