#include "cli/reports/markdown_text.hpp"

#include <fmt/core.h>

#include "cli/reports/inert_text.hpp"

namespace metamorphic {
namespace {

// With the limits on its lists, they keep the summary below the 1 MiB that GitHub takes from a step.
constexpr std::size_t max_span_bytes = 400;
constexpr std::size_t max_block_bytes = 4000;

/// More backticks than stand in a row anywhere in the text, and at least `least`.
std::string fence_for(std::string_view text, std::size_t least) {
  std::string fence(least, '`');
  while (text.find(fence) != std::string_view::npos) fence += '`';
  return fence;
}

}  // namespace

std::string code_span(std::string_view raw) {
  const std::string text = clipped(inert_line(raw), max_span_bytes);
  const std::string fence = fence_for(text, 1);
  const bool needs_room = fence.size() > 1 || text.empty() || text.starts_with(' ');
  return fmt::format("{0}{1}{2}{1}{0}", fence, needs_room ? " " : "", text);
}

std::string code_block(std::string_view language, std::string_view raw) {
  const std::string text = clipped(inert_lines(raw), max_block_bytes);
  return fmt::format("{0}{1}\n{2}{3}{0}\n\n", fence_for(text, 3), language, text,
                     text.ends_with('\n') ? "" : "\n");
}

}  // namespace metamorphic
