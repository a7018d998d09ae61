#include "languages/javascript/words.hpp"

namespace metamorphic::javascript {

const WordSet& reserved_words() {
  static const WordSet words(
      "break case catch class const continue debugger default delete do else enum export extends false "
      "finally "
      "for function if import in instanceof new null return super switch this throw true try typeof var void "
      "while with implements interface let package private protected public static yield await async of get "
      "set "
      "using arguments eval undefined");
  return words;
}

const WordSet& typescript_words() {
  static const WordSet words(
      "type namespace declare module abstract readonly override accessor any unknown never number boolean "
      "string "
      "symbol object bigint keyof infer is as asserts satisfies unique global");
  return words;
}

const WordSet& emitted_names() {
  static const WordSet words(
      "Object Reflect Symbol WeakMap WeakSet Promise globalThis require exports _this _super _newTarget");
  return words;
}

const WordSet& commonjs_names() {
  static const WordSet words("require module exports __dirname __filename");
  return words;
}

const WordSet& library_names() {
  static const WordSet words(
      "Math Object Array String Number Boolean Symbol Promise RegExp Date Error Map Set JSON Reflect "
      "Function NaN "
      "Infinity parseInt isNaN console process require window document setTimeout alert");
  return words;
}

const WordSet& host_names() {
  static const WordSet words(
      "globalThis global self top parent opener frames length name status event location history origin "
      "screen "
      "navigator closed external open close stop print focus blur scroll fetch crypto performance confirm "
      "prompt "
      "escape unescape parseFloat isFinite setInterval clearTimeout toString constructor Buffer URL Node "
      "Text "
      "Range Request Response Event Element Image Option Comment File");
  return words;
}

}  // namespace metamorphic::javascript
