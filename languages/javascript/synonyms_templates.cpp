// Strings and templates. Between their quotes both read the same text alike, but for the quotes themselves,
// `${`, octal escapes and line breaks. `+` asks an object for its value and a template asks for its text, so
// only plain values are joined in the other way: they have one text, and giving it runs no code.

#include "languages/javascript/synonyms.hpp"

namespace metamorphic::javascript {
namespace {

Span inside_quotes(Node literal) {
  return {literal.span().begin + 1, literal.span().end - 1};
}

/// Whether the text means the same, and needs the same escapes, in a string and in a template.
bool reads_alike(std::string_view text) {
  if (text.find_first_of("`\r\n") != std::string_view::npos || has_part(text, "${")) return false;
  for (std::size_t at = text.find('\\'); at != std::string_view::npos; at = text.find('\\', at + 2)) {
    if (has_part("0123456789'\"${", text.substr(at + 1, 1))) return false;
  }
  return true;
}

/// Empty if the text holds both.
std::string_view quote_for(std::string_view text) {
  if (!has_part(text, "\"")) return "\"";
  return has_part(text, "'") ? "" : "'";
}

void vouch_for_text(const Voucher& file, const Construct& site, std::string argument, bool is_alike,
                    bool is_primitive, std::function<void(Pen&)> write) {
  // There a string may be a directive, and a template may take the line above for its tag.
  const bool is_fixed = !is_alike || starts_statement(site.node);
  const Guard* objection = first_objection({{is_fixed, guards::fixed_form},
                                            {!is_primitive, guards::unknown_type},
                                            {file.is_es5(), guards::language_version},
                                            {file.may_be_shown(site.node), guards::spelling_observed}});
  const std::string_view description =
      site.node.is("template_string"_k) ? "write $1 without a template" : "write $1 as a template";
  file.outline.vouch(site,
                     {SynonymKind::template_, std::move(argument), description, objection, std::move(write)});
}

void requote(const Voucher& file, const Construct& site) {
  const std::string_view text = inside_quotes(site.node).of(file.unit.tree.text());
  const bool is_string = site.node.is("string"_k);
  const std::string_view quote = is_string ? "`" : quote_for(text);
  vouch_for_text(file, site, is_string ? "template" : "string", reads_alike(text) && !quote.empty(), true,
                 [&site, text, quote](Pen& pen) {
                   // In one piece, since the editor would part a quote from a word.
                   pen.replace(site.span, std::string(quote).append(text).append(quote));
                 });
}

/// The checker may give a template a narrower type than `string`.
bool is_joined_alike(const Voucher& file, const Construct* part) {
  return !file.unit.is_type_checked && is_plain(file.unit, part->node);
}

void join_in_template(const Voucher& file, const Construct& site) {
  std::vector<const Construct*> parts;
  const Construct* rest = &site;
  for (; rest->is(Form::binary) && rest->op == Operator::add; rest = rest->children.front())
    parts.push_back(rest->children.back());
  parts.push_back(rest);
  std::ranges::reverse(parts);
  const auto is_string = [](const Construct* part) { return part->node.is("string"_k); };
  // Before the first string, `+` may add numbers.
  if ((!is_string(parts[0]) && !is_string(parts[1])) || std::ranges::all_of(parts, is_string)) return;
  const bool is_alike = std::ranges::all_of(parts, [&](const Construct* part) {
    const std::string_view text = is_string(part) ? inside_quotes(part->node).of(file.unit.tree.text()) : "";
    return reads_alike(text) && !text.starts_with('{');
  });
  const bool is_primitive =
      std::ranges::all_of(parts, [&](const Construct* part) { return is_joined_alike(file, part); });
  vouch_for_text(file, site, "join", is_alike, is_primitive, [&site, parts, is_string](Pen& pen) {
    std::string text = "`";
    for (const Construct* part : parts) {
      const std::string_view code = part->node.text();
      is_string(part) ? text.append(code.substr(1, code.size() - 2))
                      : text.append("${").append(code).append("}");
    }
    pen.rewrite(site, {text + "`"});
  });
}

void split_into_sum(const Voucher& file, const Construct& site) {
  const std::string_view whole = site.node.text();
  std::vector<std::string> texts;
  Offset done = site.span.begin + 1;
  for (const Node hole : site.node.children_of_kind("template_substitution"_k)) {
    texts.emplace_back(Span{done, hole.span().begin}.of(file.unit.tree.text()));
    done = hole.span().end;
  }
  texts.emplace_back(Span{done, site.span.end - 1}.of(file.unit.tree.text()));
  const bool is_alike = !has_part(whole, "\"") && std::ranges::all_of(texts, reads_alike);
  const bool is_primitive =
      std::ranges::all_of(site.children, [&](const Construct* part) { return is_joined_alike(file, part); });
  vouch_for_text(file, site, "split", is_alike, is_primitive, [&site, texts](Pen& pen) {
    Text sum = "\"" + texts.front() + "\"";
    for (const Construct* part : site.children) {
      sum += " + " + pen.fit({pen.copy(part->span), part->precedence}, brace_precedence::product);
      if (const std::string& text = texts[part->rank + 1]; !text.empty()) sum += " + \"" + text + "\"";
    }
    pen.rewrite(site, {sum, brace_precedence::sum});
  });
}

}  // namespace

void add_templates(const Voucher& file) {
  for (const Construct& site : file.outline.constructs) {
    const Node node = site.node;
    if (!site.is_expression() || node.field() == "arguments"_f) continue;
    if (node.is("string"_k, "template_string"_k))
      site.children.empty() ? requote(file, site) : split_into_sum(file, site);
    const bool goes_on = site.part == Part::left && site.parent->op == Operator::add;
    if (site.is(Form::binary) && site.op == Operator::add && !goes_on) join_in_template(file, site);
  }
}

}  // namespace metamorphic::javascript
