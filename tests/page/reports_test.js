// Gives the reports of real sweeps to those who read them: Chromium, a Markdown renderer, the schema of SARIF.
// METAMORPHIC names the program, and NODE_PATH the packages of package.json.
'use strict';

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { after, afterEach, before, describe, it } = require('node:test');
const { pathToFileURL } = require('node:url');

const { Project } = require('./project.js');

const skipped = 77;
const browserPath = (process.env.PATH ?? '').split(':').map((folder) => path.join(folder, 'chromium')).find(fs.existsSync);
if (!browserPath) {
  console.log('chromium is not installed');
  process.exit(process.env.CI ? 1 : skipped);
}

const Ajv = require('ajv');
const draft4 = require('ajv/lib/refs/json-schema-draft-04.json');
const { chromium } = require('playwright-core');
const sarifSchema = require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');

const markup = '</script><img src=x><!-- ]]> ``` [a](b) **c** &lt; | ::error::{0}';
const awkwardName = '<img src=x> `100%` #é?.c';
const padding = Array.from({ length: 20 }, (_, at) => `int far${at};\r\n`).join('');
const seeds = {
  [awkwardName]: Buffer.concat([
    Buffer.from(`${padding}int grow(int a) {\r\n  int b = a < 1; /* fragile ${markup} \x1b`),
    Buffer.from([0xff]),
    Buffer.from(' */\r\n  return b; /* steady */\r\n}\r\n'),
  ]),
  'plain.c': 'int twice(int a) {\n  if (a > 9) a = 9;\n  return a * 2; /* steady */\n}\nvoid idle(void) {}\n',
};

describe('the reports', () => {
  /** @type {import('playwright-core').Browser} */
  let browser;
  /** @type {string[]} */
  const complaints = [];
  const small = new Project(seeds);
  const compared = new Project({ ...seeds, 'old.c': 'int old(int a) {\n  return a < 1; /* fragile */\n}\n' });
  const empty = new Project({ 'idle.c': 'void idle(void) {}\n' });

  /** @param {Project} project @param {string} hash @param {import('playwright-core').BrowserContextOptions} options */
  async function open(project, hash = '', options = {}) {
    const page = await browser.newPage({ offline: true, ...options });
    const url = pathToFileURL(project.output('report.html')).href;
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => complaints.push(message.text()));
    page.on('request', (request) => request.url().startsWith(url) || complaints.push(request.url()));
    await page.goto(url + hash);
    return page;
  }

  /** @param {import('playwright-core').Page} page @param {string} view */
  const visit = (page, view) =>
    page.evaluate((hash) => {
      location.hash = hash;
      return new Promise((resolve) => addEventListener('hashchange', () => resolve(true)));
    }, view);

  before(async () => {
    small.sweep(1, '--transform', 'swap-operands', '--no-reduce');
    small.run(0, 'teeth', 'seeds/plain.c', '--analyzer', 'fake', '--jobs', '1');
    small.writeReports();
    compared.sweep(1, '--no-reduce');
    compared.changeRecord((record) => {
      record.analyzers[0].against = '0.9';
      for (const finding of record.findings) finding.since = finding.file === 'seeds/old.c' ? 'old' : 'new';
      const difference = { transform: 'parenthesize', code: 'style', kind: 'gained', message: markup };
      record.fixed = [{ ...difference, analyzer: 'fake', file: 'seeds/plain.c', line: 2 }];
      record.files[0].checks[0].expected = [{ ...difference, reason: 'It always reacts.', count: 4, is_note: false, is_learned: true }];
    });
    compared.writeReports();
    empty.sweep(3);
    empty.writeReports();
    const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
    browser = await chromium.launch({ executablePath: browserPath, args });
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(complaints.splice(0), []);
  });
  after(() => browser?.close());

  it('SARIF fits its schema, with a finding, an accepted, an old or a fixed one, or no pass', () => {
    const accepting = new Project(seeds);
    accepting.sweep(1, '--no-reduce');
    accepting.run(0, 'gate', '--update', '--accept', 'known', '--accepted', 'accepted.toml');
    accepting.sweep(0, '--no-reduce', '--accepted', 'accepted.toml', '--format', 'sarif');
    assert.equal(JSON.parse(accepting.read('report.sarif')).runs[0].results[0].suppressions[0].justification, 'known');

    const validate = new Ajv({ schemaId: 'auto', format: 'full' }).addMetaSchema(draft4).compile(sarifSchema);
    for (const project of [small, accepting, compared, empty])
      assert.ok(validate(JSON.parse(project.read('report.sarif'))), JSON.stringify(validate.errors));
    assert.ok(!validate({ version: '2.1.0', runs: [{}] }));
  });

  it('JUnit is well-formed, and keeps awkward text', async () => {
    const page = await browser.newPage();
    const [name, text] = await page.evaluate((xml) => {
      const tree = new DOMParser().parseFromString(xml, 'application/xml');
      const failure = tree.querySelector('parsererror') ? null : tree.querySelector('failure');
      return [failure?.parentElement?.getAttribute('name'), failure?.textContent];
    }, small.read('junit.xml'));
    assert.equal(name, `seeds/${awkwardName}`);
    assert.ok(text?.includes(markup));
  });

  it('Markdown renders awkward text as code', async () => {
    const { default: markdown } = await import(require.resolve('markdown-it'));
    const page = await browser.newPage({ offline: true });
    await page.setContent(markdown({ html: true, linkify: true }).render(small.read('summary.md')));
    assert.equal(await page.locator('img, a, script, code *').count(), 0);
    const code = await page.locator('code').allTextContents();
    assert.ok(code.includes(`seeds/${awkwardName}:22`));
    assert.equal(code.filter((text) => text.includes(markup)).length, 2);
    assert.deepEqual(await page.locator('h3').allTextContents(), ['Causes of new findings', 'Gaps', 'Mutation score']);
  });

  it('the page opens on the causes, and each leads to its example', async () => {
    const page = await open(small);
    assert.equal(await page.textContent('h1'), 'FAILED 1 cause of 1 new finding');
    assert.match(await page.innerText('tbody'), /^1\s+Misled by parentheses\s+fake\s+fragile\s+1 new/);
    for (const key of ['j', 'Enter']) await page.keyboard.press(key);
    await page.waitForSelector('.diff');
    assert.match(await page.innerText('dl'), /causes\/1-fake-parentheses\/issue\.md[^]*--cause 1/);
  });

  it('the page tells new from old, and has what is fixed and what is by design', async () => {
    const page = await open(compared);
    assert.equal(await page.textContent('h1'), 'FAILED 1 cause of 1 new finding, 1 old, 1 fixed');
    assert.deepEqual(await page.locator('.badge').allTextContents(), ['1 new', '1 old']);
    await page.keyboard.press('7');
    assert.match(await page.innerText('pre'), /^\[\[analyzers\.fake\.expected]]\nrules = \["style"]\n/);
    assert.ok((await page.innerText('dl')).includes(markup));
    await page.keyboard.press('8');
    assert.match(await page.innerText('tbody'), /fake no longer gains style under parenthesize\s+seeds\/plain\.c:2/);
  });

  it('the heat map has a cell for each rule and transform', async () => {
    const page = await open(small, '#map');
    assert.deepEqual(await page.locator('.map tbody th').allTextContents(), ['fake fragile', 'fake steady']);
    const states = await page.locator('.map .heat').evaluateAll((cells) => cells.map((cell) => cell.dataset.state));
    assert.deepEqual(states, ['new', 'held', 'held', 'held']);
  });

  it('a cell leads to the diff, with the diagnostics in place and all text as text', async () => {
    const page = await open(small, '#map');
    await page.click('.map a');
    const lost = page.locator('td.left', { has: page.locator('.differs') });
    assert.equal(await lost.locator('code').textContent(), `  int b = a < 1; /* fragile ${markup} \\x1b\uFFFD */`);
    assert.equal(await lost.locator('u').textContent(), 'int');
    assert.ok((await lost.locator('.differs').textContent())?.includes(markup));
    assert.deepEqual(await page.locator('.added mark').allTextContents(), ['(', ')']);
    assert.deepEqual(await page.locator('.right .note b').allTextContents(), ['steady']);
    assert.equal(await page.locator('img').count(), 0);

    await page.click('.fold button');
    assert.equal(await page.locator('td.left').count(), 24);
    await page.click('.list a.item');
    await page.waitForSelector('text=smallest example');
    assert.equal(await lost.count(), 1);
  });

  it('the keyboard reaches a diff, and comes back', async () => {
    const page = await open(small, '#map');
    for (const key of ['Tab', 'Tab', 'Tab', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
    assert.match((await page.textContent('.readout')) ?? '', /^fake steady under swap-operands: no difference/);
    await page.keyboard.press('3');
    await page.waitForSelector('.list');
    for (const key of ['j', 'Enter']) await page.keyboard.press(key);
    await page.waitForSelector('.diff');
    await page.keyboard.press('Escape');
    await page.waitForSelector('.diff', { state: 'detached' });
    assert.equal(await page.textContent(':focus'), 'fake loses fragile');
  });

  it('filters narrow the functions, and survive a reload', async () => {
    const page = await open(small, '#functions');
    const names = () => page.locator('.list .item').allTextContents();
    await page.selectOption('select[name=status]', 'measured');
    assert.deepEqual(await names(), ['grow(int a)', 'twice(int a)']);
    await page.focus('main');
    await page.keyboard.type('/100% GROW');
    await page.reload();
    assert.deepEqual(await names(), ['grow(int a)']);
    await page.click('.list .item');
    await page.waitForSelector('h2');
    assert.match(await page.innerText('tbody tr'), /^parenthesize\s+measured\s+\d+\s[^]*loses fragile/);
  });

  it('the page has the gaps, the teeth score and the survivors', async () => {
    const page = await open(small, '#gaps');
    assert.match(await page.innerText('tbody'), /idle\(void\)\s+got no step/);
    await page.keyboard.press('6');
    assert.match(await page.innerText('h2'), /^0% .* 0 caught, [1-9]\d* missed/);
    assert.match(await page.innerText('article h4'), /^missed/);
    assert.match(await page.innerText('article .removed code'), /if \(a > 9\)/);
  });

  it('the page of a sweep that measured nothing is no pass in any view', async () => {
    const page = await open(empty);
    for (const view of ['causes', 'cause', 'map', 'findings', 'functions', 'gaps', 'teeth', 'by-design', 'fixed', 'group?id=7', 'function', 'nowhere']) {
      await visit(page, view);
      assert.match(await page.innerText('header'), /NO PASS[^]*fake measured nothing/);
      assert.notEqual(await page.innerText('main'), '');
    }
  });

  it('the page follows the colour scheme, and t switches it', async () => {
    const page = await open(small, '', { colorScheme: 'dark' });
    const redness = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    assert.ok((await redness()) < 60);
    await page.keyboard.press('t');
    assert.ok((await redness()) > 200);
  });

  it('the policy allows no other style or image', async () => {
    const page = await open(small);
    const refused = await page.evaluate(() => {
      const elements = [
        Object.assign(document.createElement('style'), { textContent: 'body { display: none }' }),
        Object.assign(document.createElement('img'), { src: 'data:,' }),
      ];
      const directives = [];
      return new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => {
          if (directives.push(event.effectiveDirective) === elements.length) resolve(directives.sort());
        });
        document.body.append(...elements);
      });
    });
    assert.deepEqual(refused, ['img-src', 'style-src-elem']);
    await page.close();
    complaints.length = 0;
  });

  it('only one page of 10,000 findings is in the document', async () => {
    const seed = (_, at) => [`f${at}.c`, `int f${at}(int a) {\n  return a < 1; /* hundred */\n}\n`];
    const large = new Project(Object.fromEntries(Array.from({ length: 100 }, seed)));
    large.sweep(1, '--no-confirm', '--no-reduce', '--no-cache', '--format', 'html');
    const page = await open(large);
    for (const view of ['map', 'findings', 'cause?number=1', 'group?id=0', 'functions']) {
      await visit(page, view);
      assert.equal(await page.textContent('h1'), 'FAILED 1 cause of 10,000 new findings');
      assert.equal(await page.locator(':is(.map, .list) tbody tr').count(), 50);
      await page.keyboard.press('n');
      assert.match(await page.innerText('[role=status]'), /^51–100 of/);
    }
  });

  it("the page's scripts agree with their types", () => {
    const folder = path.join(__dirname, '../../cli/reports/page');
    const scripts = fs.readdirSync(folder).filter((name) => name.endsWith('.js'));
    const options = ['--allowJs', '--checkJs', '--noEmit', '--strict', '--skipLibCheck', '--target', 'es2022'];
    const result = spawnSync('tsc', [...options, ...scripts], { cwd: folder, encoding: 'utf8' });
    assert.equal(result.status, 0, result.stdout ?? result.error?.message);
  });
});
