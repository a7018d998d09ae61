// A checker, as checker.hpp describes. Its arguments are the seed's path and, for TypeScript, that of tsc.
"use strict";
const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");

/** @typedef {(text: string) => string} Judge */

/** @type {(name: string, folder: string) => string | undefined} */
function nearest(name, folder) {
  const file = path.join(folder, name);
  if (fs.existsSync(file)) return file;
  // A test case in a folder of our results belongs to no project.
  const isLast = folder === path.dirname(folder) || fs.existsSync(path.join(folder, ".metamorphic-output"));
  return isLast ? undefined : nearest(name, path.dirname(folder));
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
  const manifest = nearest("package.json", path.dirname(seed));
  const type = byEnding ?? (manifest && require(manifest).type);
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

const withoutProject = {
  target: "esnext", module: "preserve", moduleDetection: "force", jsx: "preserve", strict: false,
  allowImportingTsExtensions: true,
};

/** The project that lists the seed, among one and those that it refers to, or else that one. */
function projectListing(seed, file, parse) {
  const candidates = new Set([file]);
  for (const candidate of candidates) {
    const project = parse(candidate);
    if (project?.fileNames?.includes(seed)) return project;
    for (const { path: other } of project?.projectReferences ?? []) {
      candidates.add(other.endsWith(".json") ? other : path.join(other, "tsconfig.json"));
    }
  }
  return parse(file);
}

/** What to compile a seed with, given its parsed project. */
function programFor(seed, { fileNames = [], options }) {
  const isGlobal = (name) =>
    /\.d\.[cm]?ts$/.test(name) || /\bdeclare\s+(global|module)\b/.test(fs.readFileSync(name, "utf8"));
  return [
    [seed, ...fileNames.filter((name) => name !== seed && fs.existsSync(name) && isGlobal(name))],
    { ...options, noEmit: true, composite: false, noUnusedLocals: false, noUnusedParameters: false },
  ];
}

function projectOf(seed, ts) {
  const file = nearest("tsconfig.json", path.dirname(seed));
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
  return file
    ? projectListing(seed, file, (name) => ts.getParsedCommandLineOfConfigFile(name, {}, host))
    : ts.convertCompilerOptionsFromJson(withoutProject, path.dirname(seed));
}

/** @type {(seed: string, ts: any) => Judge} */
function typeScriptJudge(seed, ts) {
  const [roots, options] = programFor(seed, projectOf(seed, ts));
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

/**
 * From version 7 the compiler is a program of its own, which the package talks to.
 * @type {(seed: string, client: any, files: any) => Judge}
 */
function nativeTypeScriptJudge(seed, { API }, { createFileSystemLayer }) {
  const folder = path.dirname(seed);
  const api = new API({ cwd: folder });
  process.on("beforeExit", () => api.close());
  const file = nearest("tsconfig.json", folder);
  const project = file
    ? projectListing(seed, file, (name) => api.parseConfigFile(name))
    : api.parseCommandLine(Object.entries(withoutProject).flatMap(([name, value]) => [`--${name}`, `${value}`]));
  const [rootFiles, compilerOptions] = programFor(seed, project);
  return (text) => {
    const fileSystem = createFileSystemLayer([[seed, text]]);
    const snapshot = api.createSnapshot({ fileSystem, createPrograms: [{ rootFiles, compilerOptions }] });
    const [program] = snapshot.operation.createdPrograms;
    const error = program.getSyntacticDiagnostics(seed)[0] ?? program.getSemanticDiagnostics(seed)[0];
    snapshot.dispose();
    if (!error) return "valid";
    const { line, character } = error.startPosition;
    return `${path.basename(seed)}(${line + 1},${character + 1}): error TS${error.code}: ${error.text}`;
  };
}

/**
 * `satisfies unknown` always holds and keeps the type, so an error that it brings is the compiler's own fault.
 * @type {(judge: Judge) => Judge}
 */
const withoutIdleChecks = (judge) => (text) =>
  judge(text.replace(/ satisfies unknown(?=[,;)\]}]|$)/gmu, (words) => " ".repeat(words.length)));

/** @type {(seed: string, tsc?: string) => Promise<Judge>} */
async function judgeFor(seed, tsc) {
  if (!tsc) return javaScriptJudge(seed);
  const besideTsc = createRequire(fs.realpathSync(tsc));
  const ts = besideTsc("typescript");
  if (ts.createProgram) return withoutIdleChecks(typeScriptJudge(seed, ts));
  const load = (name) => import(pathToFileURL(besideTsc.resolve(name)).href);
  return withoutIdleChecks(nativeTypeScriptJudge(seed, await load("typescript/sync"), await load("typescript/fs")));
}

function* inputTexts() {
  const input = fs.readFileSync(0);
  for (let start = 0; start < input.length; ) {
    const body = input.indexOf("\n", start) + 1;
    start = body + Number(input.toString("utf8", start, body));
    yield input.toString("utf8", body, start);
  }
}

module.exports = { inputTexts, javaScriptJudge, projectOf };

if (require.main === module) {
  judgeFor(...process.argv.slice(2)).then((judge) => {
    console.log("ready");
    for (const text of inputTexts()) console.log(judge(text).replace(/\s+/gu, " ").trim());
  });
}
