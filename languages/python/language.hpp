#pragma once

#include <memory>
#include <string>

#include "languages/common/front_end.hpp"

namespace metamorphic::python {

std::unique_ptr<FrontEnd> make_language();

/// Throws Unverifiable.
std::shared_ptr<const Tree> parse(std::string text);

}  // namespace metamorphic::python
