#include "languages/javascript/words.hpp"

#include "core/support/pattern.hpp"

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

const WordSet& standard_globals() {
  static const WordSet words(
      "globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt decodeURI "
      "decodeURIComponent "
      "encodeURI encodeURIComponent Object Function Array String Number Boolean Symbol BigInt Math JSON "
      "Reflect "
      "Proxy Promise RegExp Date Map Set WeakMap WeakSet WeakRef Error TypeError RangeError SyntaxError "
      "ReferenceError EvalError URIError AggregateError ArrayBuffer DataView Uint8Array Iterator Intl "
      "structuredClone");
  return words;
}

bool may_be_of_host(std::string_view name) {
  static const WordSet words(
      "arguments Atomics Temporal FinalizationRegistry DisposableStack AsyncDisposableStack atob btoa "
      "queueMicrotask setImmediate clearImmediate clearInterval requestAnimationFrame cancelAnimationFrame "
      "requestIdleCallback getComputedStyle getSelection matchMedia postMessage addEventListener "
      "removeEventListener dispatchEvent localStorage sessionStorage indexedDB caches customElements "
      "cookieStore "
      "reportError Blob Headers FormData Crypto CryptoKey Navigator Document Window Audio Notification "
      "Worker "
      "FileReader Storage describe it test expect assert suite before after beforeAll afterAll beforeEach "
      "afterEach fit xit xtest fdescribe xdescribe expectTypeOf assertType onTestFailed onTestFinished jest "
      "vi "
      "vitest jasmine spyOn fail pending cy Cypress chai sinon _ $ jQuery React ReactDOM Vue angular Ember "
      "Deno "
      "Bun chrome browser defineProps defineEmits defineExpose defineOptions defineSlots defineModel "
      "withDefaults AsyncIterator Attr CustomElementRegistry DocumentFragment FileList History ImageData "
      "Location OffscreenCanvas Path2D Screen Selection ShadowRoot SubtleCrypto bench cancelIdleCallback "
      "context "
      "createImageBitmap devicePixelRatio importScripts innerHeight innerWidth pageXOffset pageYOffset "
      "scheduler "
      "scrollTo scrollX scrollY specify xcontext");
  static const Pattern families(
      "^(HTML|SVG|CSS|DOM|URL|XML|Web|Text|Node|Abort|Message|Performance|Event|Media)|"
      "(Array|Buffer|Error|Event|Observer|Stream|Strategy|Channel|Controller|Reader|Writer)$");
  const bool is_capitalised = name[0] >= 'A' && name[0] <= 'Z';
  return words.contains(name) || library_names().contains(name) || host_names().contains(name) ||
         commonjs_names().contains(name) || reserved_words().contains(name) ||
         (is_capitalised && families.found_in(name));
}

}  // namespace metamorphic::javascript
