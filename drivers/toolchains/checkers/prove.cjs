// A checker that proves, as checker.hpp describes. Its arguments are the paths of the seed, of terser and, for
// TypeScript, of tsc. The last two may be empty.
"use strict";
const fs = require("node:fs");
const { createRequire } = require("node:module");
const { inputTexts, javaScriptJudge, projectOf } = require("./check.cjs");

/** Its message is a reason why a variant is only argued. */
class Refusal extends Error {}

/**
 * Each works on the output of the one before.
 * @typedef {{method?: string, command?: string, apply: (text: string) => string}} Stage
 */

const packageBeside = (program, name) => createRequire(fs.realpathSync(program))(name);

/** @type {(seed: string) => Stage} */
function checking(seed) {
  const judge = javaScriptJudge(seed);
  const apply = (text) => {
    const verdict = judge(text);
    if (verdict !== "valid") throw new Refusal(verdict === "unknown" ? "no-compiler" : "does-not-compile");
    return text;
  };
  return { apply };
}

/**
 * Errors of types do not stop tsc's output, and seeds hold them on purpose.
 * @type {(seed: string, ts: any) => Stage}
 */
function transpiling(seed, ts) {
  const { options } = projectOf(seed, ts);
  const compilerOptions = {
    ...options, removeComments: true, sourceMap: false, inlineSourceMap: false, newLine: ts.NewLineKind.LineFeed,
    // terser reads no JSX, and it knows the names of a module only by its imports and exports.
    jsx: ts.JsxEmit.React, module: ts.ModuleKind.Preserve ?? ts.ModuleKind.ESNext,
  };
  const apply = (text) => {
    if (/\.d\.[cm]?ts$/.test(seed)) throw new Refusal("optimised-away");
    const { outputText, diagnostics } = ts.transpileModule(text, { compilerOptions, fileName: seed, reportDiagnostics: true });
    if (diagnostics.some((one) => one.file)) throw new Refusal("does-not-compile");
    if (/^\s*("use strict";\s*)?(export \{\};\s*)?$/.test(outputText)) throw new Refusal("optimised-away");
    return outputText;
  };
  return { method: "output of tsc", apply };
}

/** The names that functions and classes have or get from a variable, which their `name` shows. */
function namesOfFunctions(tree) {
  const names = new Set();
  const isFunction = (node) => /^(Arrow)?Function|^Class(Expression|Declaration)/.test(node?.type ?? "");
  for (const pending = [tree]; pending.length > 0; ) {
    const node = pending.pop();
    if (isFunction(node) || isFunction(node.init)) names.add(node.id?.name);
    if (/^Assignment/.test(node.type ?? "") && isFunction(node.right)) names.add(node.left.name);
    for (const [key, part] of Object.entries(node)) if (key !== "loc" && part && typeof part === "object") pending.push(part);
  }
  return [...names].filter(Boolean);
}

/** terser prints `{ __proto__ }` as a prototype, and `(f) = () => {}` so that the function gets a name. */
const misprinted = /[{,]\s*__proto__\s*[,}]|\(\s*[\w$]+[\s)]*\)\s*[|&?]*=(?![=>])[\s(]*(function\b|class\b|async\b|[^;]{0,200}=>)/;

/**
 * It only prints and renames, so no code is dropped. Its compressor stays off: whatever the options, that regroups
 * `a + ("b" + c)` and assumes that `valueOf` has no effect.
 * @type {(terser: any, isOfTheFiles: boolean) => Stage[]}
 */
function minifying(terser, isOfTheFiles) {
  const minify = (text, options) => {
    const plain = { compress: false, mangle: false, parse: { bare_returns: true }, format: { comments: false, braces: true } };
    if (misprinted.test(text)) throw new Refusal("no-compiler");
    try {
      return terser.minify_sync(text, { ...plain, ...options });
    } catch {
      // The text has compiled, so it is newer than terser.
      throw new Refusal("no-compiler");
    }
  };
  const withNumberedLocals = (text) => {
    const { ast } = minify(text, { format: { spidermonkey: true, code: false } });
    const toplevel = ast.body.some((node) => /^(Import|Export)/.test(node.type));
    // terser's own names depend on how often each letter occurs.
    const mangle = { toplevel, reserved: namesOfFunctions(ast), nth_identifier: { get: (number) => `$${number}` } };
    return minify(text, { mangle }).code;
  };
  const printed = (file) => `$(terser --parse bare_returns --format comments=false,braces -- {${file}})`;
  const command = `a=${printed("seed")} && b=${printed("variant")} && [ "$a" = "$b" ]`;
  return [
    { method: "output of terser", command: isOfTheFiles ? command : undefined, apply: (text) => minify(text).code },
    { method: "output of terser, with locals renamed", apply: withNumberedLocals },
  ];
}

/** @type {(stages: Stage[], seed: string) => (variant: string) => string} */
function prover(stages, seed) {
  const ofSeed = [seed];
  return (variant) => {
    let text = variant;
    for (const [index, { method, command, apply }] of stages.entries()) {
      ofSeed[index + 1] ??= apply(ofSeed[index]);
      text = apply(text);
      if (method && text === ofSeed[index + 1]) return ["same", method, command].filter(Boolean).join("\t");
    }
    return "code-differs";
  };
}

function main(seed, terserProgram, tsc) {
  const ts = tsc && packageBeside(tsc, "typescript");
  // From version 7 the package has no compiler in it.
  if (ts && !ts.transpileModule) return;
  const terser = terserProgram && packageBeside(terserProgram, "terser");
  const missing = { apply() { throw new Refusal("no-compiler"); } };
  const stages = [ts ? transpiling(seed, ts) : checking(seed), ...(terser ? minifying(terser, !ts) : [missing])];
  const texts = inputTexts();
  const answer = prover(stages, texts.next().value);
  console.log("ready");
  for (const variant of texts) {
    try {
      console.log(answer(variant));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      console.log(error.message);
    }
  }
}

main(...process.argv.slice(2));
