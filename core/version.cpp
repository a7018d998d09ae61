#include "core/version.hpp"

namespace metamorphic {

std::string_view version() {
  return METAMORPHIC_VERSION;
}

}  // namespace metamorphic
