// A checker, as checker.hpp describes. Its arguments are the seed's path and, for TypeScript, that of tsc.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

/** @typedef {(text: string) => string} Judge */

/** @type {(folder: string) => string | undefined} */
function packageType(folder) {
  const file = path.join(folder, "package.json");
  if (fs.existsSync(file)) return require(file).type;
  return folder === path.dirname(folder) ? undefined : packageType(path.dirname(folder));
}

/** @type {(compile: () => unknown) => string} */
function attempt(compile) {
  try {
    compile();
    return "valid";
  } catch (error) {
    return String(error);
  }
}

/** @type {(seed: string) => Judge} */
function javaScriptJudge(seed) {
  const byEnding = { ".mjs": "module", ".cjs": "commonjs" }[path.extname(seed)];
  const type = byEnding ?? packageType(path.dirname(seed));
  return (text) => {
    const verdicts = [];
    if (type !== "module") verdicts.push(attempt(() => vm.compileFunction(text)));
    // Bundlers read a .js file with imports as a module, whatever its package says.
    if (byEnding !== "commonjs" && verdicts[0] !== "valid") verdicts.push(attempt(() => new vm.SourceTextModule(text)));
    if (verdicts.includes("valid")) return "valid";
    const stoppedAtJsx = !byEnding && verdicts.some((verdict) => verdict.endsWith("Unexpected token '<'"));
    return stoppedAtJsx ? "unknown" : verdicts.at(-1);
  };
}

/** @type {(seed: string, tsc: string) => Judge} */
function typeScriptJudge(seed, tsc) {
  const ts = require(require.resolve("typescript", { paths: [path.dirname(fs.realpathSync(tsc))] }));
  const file = ts.findConfigFile(path.dirname(seed), ts.sys.fileExists);
  const defaults = { target: "esnext", module: "preserve", moduleDetection: "force", jsx: "preserve", strict: false };
  const project = file
    ? ts.getParsedCommandLineOfConfigFile(file, {}, { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} })
    : ts.convertCompilerOptionsFromJson({ ...defaults, allowImportingTsExtensions: true }, path.dirname(seed));
  const options = { ...project.options, noEmit: true, noUnusedLocals: false, noUnusedParameters: false };
  const roots = [seed, ...(project.fileNames ?? []).filter((name) => name.endsWith(".d.ts"))];
  const disk = ts.createCompilerHost(options);
  const parsed = new Map();
  return (text) => {
    const getSourceFile = (name, version) => {
      if (name === seed) return ts.createSourceFile(name, text, version);
      if (!parsed.has(name)) parsed.set(name, disk.getSourceFile(name, version));
      return parsed.get(name);
    };
    const program = ts.createProgram(roots, options, { ...disk, getSourceFile });
    const source = program.getSourceFile(seed);
    const error = program.getSyntacticDiagnostics(source)[0] ?? program.getSemanticDiagnostics(source)[0];
    return error ? ts.formatDiagnostic(error, { ...disk, getCurrentDirectory: () => path.dirname(seed) }) : "valid";
  };
}

const [seed, tsc] = process.argv.slice(2);
const judge = tsc ? typeScriptJudge(seed, tsc) : javaScriptJudge(seed);
const input = fs.readFileSync(0);
console.log("ready");
for (let start = 0; start < input.length; ) {
  const body = input.indexOf("\n", start) + 1;
  start = body + Number(input.toString("utf8", start, body));
  console.log(judge(input.toString("utf8", body, start)).replace(/\s+/gu, " ").trim());
}
