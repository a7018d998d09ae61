// What the words of a construct do that the tree does not show: macros, jumps and line numbers.

#include <algorithm>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"
#include "languages/c_family/outline.hpp"

namespace metamorphic::c {

/// Each token is scanned once, by the innermost construct that holds it.
void FamilyOutliner::scan_own_text(Construct& construct) {
  std::vector<Span> inner{{construct.span.end, construct.span.end}};
  for (Construct* child : construct.children) {
    if (child->pin == &guards::not_understood) scan_own_text(*child);
    inner.push_back(child->span);
  }
  std::ranges::sort(inner);
  Offset from = construct.span.begin;
  for (const Span next : inner) {
    for (std::size_t index = unit_.index_at(from);
         index < unit_.code.size() && unit_.code[index].begin < next.begin; ++index) {
      if (unit_.macros.defines(unit_.code[index].text)) {
        index = scan_macro(construct, index, next.begin);
      } else {
        scan_word(construct, unit_.code[index].text);
        // It would matter in which block, and after which operand, the type is defined.
        if (construct.is_expression() && opens_named_type(unit_.code, index) &&
            !unit_.says({construct.span.begin, unit_.code[index].begin}, "{"))
          pin_statement(construct, guards::fixed_form);
      }
    }
    if (!construct.is(Form::other) && unit_.undeclared.any_in({from, next.begin})) {
      facts_of(construct).has_undeclared = true;
      construct.set(Trait::breaks);
      construct.set(Trait::continues);
    }
    from = next.end;
  }
  for (const Construct* child : construct.children) {
    if (facts_of(*child).has_undeclared && child->part != Part::statement && !construct.is(Form::other))
      facts_of(construct).has_undeclared = true;
  }
  if (facts_of(construct).has_undeclared) with_undeclared_.push_back(&construct);
  if (construct.parent == nullptr || construct.is_expression()) return;
  // A pragma or an annotation applies to what comes after it.
  const Construct* previous = construct.previous();
  if (unit_.is_blanked(unit_.index_at(construct.span.begin) - 1) ||
      (previous != nullptr && previous->node.is("preproc_call"_k) &&
       has_part(text_of(previous->span), "pragma")))
    pin_statement(construct, guards::in_macro);
}

/// These pins come last, since they are not handed down as others are: new code may still stand beside such a
/// statement, and a condition that has no undeclared name is what it seems.
std::shared_ptr<const Outline> FamilyOutliner::finish() {
  std::shared_ptr<const Outline> outline = build();
  const auto may_be_quoted = [&](const Construct& construct) {
    for (const Construct* around = construct.parent; around != nullptr; around = around->parent) {
      const Construct* callee = around->is_expression() ? around->child(Part::callee) : nullptr;
      if (callee != nullptr && facts_of(*callee).has_undeclared) return true;
    }
    return false;
  };
  for (std::vector<Construct*> waiting = std::move(with_undeclared_); !waiting.empty();) {
    Construct& construct = *waiting.back();
    waiting.pop_back();
    if (construct.pin != nullptr) continue;
    construct.pin = &guards::in_macro;
    construct.set(Trait::open, false);
    const bool is_quoted = may_be_quoted(construct);
    if (is_quoted) construct.set(Trait::admits_locals, false);
    if (construct.is(Form::block) && !is_quoted) continue;
    for (Construct* child : construct.children) {
      if (is_quoted || child->part != Part::condition || !construct.is(Form::if_, Form::while_))
        waiting.push_back(child);
    }
  }
  return outline;
}

/// An `#if` may test its own line.
void FamilyOutliner::scan_conditions(Construct& file) {
  for (const Directive& directive : unit_.directives) {
    if (!is_any_of(directive.name(), {"if", "elif"})) continue;
    for (const Token& token : directive.tokens) {
      const MacroTraits* macro = unit_.macros.traits(token.text);
      if (token.text == "__LINE__" || (macro != nullptr && std::ranges::count(macro->pieces, "__LINE__") > 0))
        observes_line(file);
    }
  }
}

bool FamilyOutliner::changes_statements() const {
  static const WordSet written("break case default do else for if switch typedef while");
  return std::ranges::any_of(written.list(),
                             [&](std::string_view word) { return unit_.macros.changes(word); });
}

/// The locals of new code may be integers of any width.
bool FamilyOutliner::changes_int() const {
  return std::ranges::any_of(unit_.macros.definitions("int"), [](const Directive* definition) {
    const auto body = std::span(definition->tokens).subspan(2);
    return body.empty() || std::ranges::any_of(body, [](const Token& token) {
             return !is_any_of(token.text, {"int", "long", "short", "signed", "unsigned"});
           });
  });
}

/// Where `const` is defined away, it is so in the seed's types too.
bool FamilyOutliner::changes_type(std::string_view spelling) const {
  return std::ranges::any_of(words_in(spelling), [&](std::string_view word) {
    return word != "const" && unit_.macros.changes(word);
  });
}

void FamilyOutliner::knows_its_line(Construct& construct) {
  observes_line(construct);
  facts_of(construct).is_placed = true;
}

void FamilyOutliner::scan_word(Construct& construct, std::string_view word) {
  if (word == "break") construct.set(Trait::breaks);
  if (word == "continue") construct.set(Trait::continues);
  if (position_words().contains(word)) knows_its_line(construct);
  // The standard lists the few forms that such a call may stand in.
  if (returns_twice(word)) pin_statement(construct, guards::fixed_form);
}

/// Returns the last token of the macro's call.
std::size_t FamilyOutliner::scan_macro(Construct& construct, std::size_t index, Offset end) {
  const Token& name = unit_.code[index];
  const std::size_t last = end_of_call(unit_.code, index, *unit_.macros.traits(name.text));
  const Tokens call = Tokens(unit_.code).subspan(index, last + 1 - index);
  const Span span{name.begin, call.back().span().end};
  keep_verbatim(span);

  bool pastes = false;
  const auto scan_expansion = [&](const MacroTraits& macro) {
    for (const std::string_view piece : macro.pieces) scan_word(construct, piece);
    facts_of(construct).has_label |= macro.has_labels;
    pastes |= macro.pastes;
    if (macro.has_compound_literal) construct.set(Trait::lingers);
  };
  for (const Token& token : call) {
    scan_word(construct, token.text);
    if (const MacroTraits* macro = unit_.macros.traits(token.text)) scan_expansion(*macro);
  }
  if (pastes) scan_expansion(unit_.pasted.traits());
  if (pastes && unit_.pasted.may_be("__LINE__")) knows_its_line(construct);

  const MacroShape shape = macro_shapes_.of(name.text);
  const bool is_whole = construct.is_expression() && construct.span == span;
  bool is_plain = shape.kind == MacroShape::Kind::type && !is_whole;
  if (shape.is_operand()) {
    const std::string_view before = text_at(unit_.code, index - 1);
    // In `a ? b :c` and in `A::c` alike, a colon comes first.
    const bool is_qualified = is_any_of(before, {".", "->"}) || (before == ":" && !is_whole && is_cpp_);
    is_plain =
        !is_qualified && !unit_.macros.traits(name.text)->defines_type && (last == index || shape.is_called);
  } else if (shape.kind == MacroShape::Kind::statement) {
    is_plain = is_whole && construct.parent->is(Form::expression_statement);
    construct.set(Trait::groupable, false);
  }
  if (is_plain && !unit_.is_blanked(index) && span.end <= end && shape.is_called == (last > index))
    return last;
  // An annotation between two statements is left to the second, and one of a function does no harm.
  const bool is_harmless = construct.is(Form::block) || construct.node.is("function_definition"_k);
  if (!is_harmless || !unit_.is_blanked(index)) pin_statement(construct, guards::in_macro);
  return span.end <= end ? last : index;
}

/// A macro that is an operand, or one that is pinned.
void FamilyOutliner::judge_macro(Construct& macro) {
  const std::string_view name = unit_.tokens(macro.span).front().text;
  const MacroTraits& traits = *unit_.macros.traits(name);
  const MacroShape::Kind kind = macro_shapes_.of(name).kind;
  if (kind == MacroShape::Kind::tight) macro.precedence = brace_precedence::postfix;
  if (kind == MacroShape::Kind::prefixed) macro.precedence = brace_precedence::unary;
  const bool is_of_library = !unit_.macros.of_seed().all().contains(name);
  if (name == "NULL" && is_of_library) {
    macro.effect = Effect::none;
    macro.set(Trait::lingers, false);
    return set_type(macro, {ValueType::null});
  }
  // Above its definition, or after an `#undef`, the word means what the file declares.
  if (types_.index().declarators.contains(name) || types_.index().other_names.contains(name)) return;
  const bool may_name_variable = std::ranges::any_of(names().uses_in(macro.span), [&](const Use& use) {
    return names().binding(use.binding).holds_value();
  });
  if (traits.computes || traits.takes_arguments || may_name_variable || !traits.quoted.empty()) return;
  macro.effect = Effect::none;
  macro.set(Trait::lingers, false);

  const std::vector<const Directive*> definitions = unit_.macros.definitions(name);
  const std::vector<Token>& only = definitions.front()->tokens;
  if (definitions.size() == 1 && only.size() == 3 && only[2].kind == Token::Kind::number)
    return set_type(macro, type_of_number(only[2].text));
  const auto is_whole = [](std::string_view piece) {
    return is_digit(piece[0]) && type_of_number(piece).is_whole();
  };
  const auto is_harmless = [&](std::string_view piece) {
    return is_whole(piece) || unit_.macros.defines(piece);
  };
  if (std::ranges::any_of(traits.pieces, is_whole) && std::ranges::all_of(traits.pieces, is_harmless))
    set_type(macro, {ValueType::integer});
}

}  // namespace metamorphic::c
