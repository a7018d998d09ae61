#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/model/construct.hpp"
#include "core/sweep/seed.hpp"

namespace metamorphic::testing::of_conformance {

/// The program in a row of the conformance suite.
struct Sample {
  const Language* language = nullptr;
  std::string text;
  /// What stood between `«` and `»`, in the order of their starts. Marks may nest.
  std::vector<Span> marks;
};

/// Throws if the marks do not pair up.
Sample sample_of(const Language& language, const std::string& marked);

/// No toolchain is asked, so nothing is known of other files.
Seed seed_in(const Language& language, std::string text);
bool is_understood(const Model& model);
/// Throws if a part of the sample is not.
Seed understood(const Sample& sample);

std::string text_at(const Sample& sample, std::size_t mark);
/// The innermost of those with this span. Throws if there is none.
const Construct& construct_at(const Model& model, Span mark);

/// The answers, with spaces between them.
std::string for_each_mark(const Sample& sample, const auto& answer) {
  std::string all;
  for (const Span mark : sample.marks) all += (all.empty() ? "" : " ") + std::string(answer(mark));
  return all;
}

}  // namespace metamorphic::testing::of_conformance
