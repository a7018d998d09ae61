// Callbacks ignore their errors or run twice, and `exports` is replaced.
"use strict";
const files = require("fs");

function loadTemplate(name, callback) {
  const path = __dirname + "/templates/" + name;
  files.readFile(path, "utf8", (err, text) => {
    if (text === "") {
      callback(new Error("empty template"));
    }
    callback(null, text);
  });
}

function openLog() {
  const emitter = new require("node:events");
  const level = process.env.LOG_LEVEL;
  return [emitter, level, files.readFileSync("log.txt", "UTF-8")];
}

exports = { loadTemplate, openLog };
