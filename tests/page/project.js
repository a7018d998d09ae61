// A user's folder with a small analyzer that loses its diagnostics on any line with a parenthesis.
'use strict';

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

// Its message is the line itself, so that awkward text in a seed becomes an awkward message.
const analyzer = `#!/bin/sh
[ "$1" = --version ] && echo 1.0 && exit
exec awk '
  function report(code) { print FNR "\\t" match($0, /[^ ]/) "\\t" code "\\t" FILENAME "\\t" $0 }
  /steady/ { report("steady") }
  { code = $0; sub(/\\/\\*.*/, "", code) }
  code ~ /[(]/ { next }
  /fragile/ { report("fragile") }
  /hundred/ { for (n = 0; n < 100; n++) report("rule" n) }
' "$@"
`;

const configuration = `[analyzers.fake]
languages = ["c"]
command = ["./fake", "{files}"]
report.format = "lines"
report.pattern = '^(?P<line>\\d+)\\t(?P<column>\\d+)\\t(?P<code>\\S+)\\t(?P<file>[^\\t]*)\\t(?P<message>.*)'
canary.c.text = "/* steady */\\n"
canary.c.code = "steady"
`;

class Project {
  /** @param {Record<string, string | Buffer>} seeds */
  constructor(seeds) {
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), 'reports-test-'));
    process.on('exit', () => fs.rmSync(this.folder, { recursive: true }));
    fs.mkdirSync(path.join(this.folder, 'seeds'));
    for (const [name, text] of Object.entries(seeds)) fs.writeFileSync(path.join(this.folder, 'seeds', name), text);
    fs.writeFileSync(path.join(this.folder, 'fake'), analyzer, { mode: 0o755 });
    fs.writeFileSync(path.join(this.folder, 'metamorphic.toml'), configuration);
  }

  /** @param {number} status What it must exit with. @param {...string} words */
  run(status, ...words) {
    const env = { ...process.env, GITHUB_STEP_SUMMARY: '' };
    const result = spawnSync(process.env.METAMORPHIC ?? '', words, { cwd: this.folder, env, encoding: 'utf8', maxBuffer: 1e8 });
    assert.equal(result.status, status, `${result.error ?? ''}${result.stdout}${result.stderr}`);
  }

  /** @param {number} status @param {...string} options */
  sweep(status, ...options) {
    this.run(status, 'sweep', 'seeds', '--analyzer', 'fake', '--transform', 'parenthesize', '--jobs', '1', ...options);
  }

  /** @param {(record: any) => void} change */
  changeRecord(change) {
    const record = JSON.parse(this.read('report.json'));
    change(record);
    fs.writeFileSync(this.output('report.json'), JSON.stringify(record));
  }

  writeReports() {
    this.run(0, 'report', ...['sarif', 'junit', 'github', 'html'].flatMap((format) => ['--format', format]));
  }

  /** @param {string} name */
  output(name) {
    return path.join(this.folder, 'metamorphic.out', name);
  }

  /** @param {string} name */
  read(name) {
    return fs.readFileSync(this.output(name), 'utf8');
  }
}

module.exports = { Project };
