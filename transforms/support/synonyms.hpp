#pragma once

#include "core/model/synonym_kinds.hpp"
#include "transforms/support/rewriter.hpp"

namespace metamorphic {

/// Offers, or refuses, each synonym of a kind that the front end has for a site.
void offer_synonyms(const Construct& site, SynonymKind kind, Rewriter& rewriter);

/// A transform that does nothing else.
std::unique_ptr<Transform> make_synonym_rewrite(TransformInfo info, SynonymKind kind);

}  // namespace metamorphic
