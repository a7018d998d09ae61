// The header, the views by their addresses, and the keys.

/** @param {string} selector */
function part(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
}

function drawHeader() {
  const grade = { FAILED: 'bad', 'NO PASS': 'fair', HELD: 'good' }[data.verdict];
  const extent = `${figure(data.filesMeasured)} of ${counted(data.files, 'file')} measured, in ${counted(data.steps, 'step')}`;
  part('header').append(
    button('Theme', switchTheme, { 'data-key': 't' }),
    make('h1', '', make('span', { class: 'verdict', 'data-grade': grade }, data.verdict), ` ${data.headline}`),
    make('p', 'faint', [extent, ...data.origin].join(' · ')),
    ...data.obstacles.map((text) => make('p', 'alert bad', make('b', '', 'No pass: '), text)),
    ...data.cautions.map((text) => make('p', 'alert', text)),
  );
}

function drawTabs() {
  const functions = data.objects.filter(({ key }) => key !== '(top level)');
  const measured = functions.filter(({ status }) => status === 'measured').length;
  const score = data.teeth?.score ?? null;
  const tabs = [
    ['causes', 'Causes', figure(data.causes.length)],
    ['map', 'Heat map', counted(data.rules.length, 'rule')],
    ['findings', 'Findings', counted(data.groups.length, 'group')],
    ['functions', 'Functions', `${figure(measured)} of ${figure(functions.length)}`],
    ['gaps', 'Gaps', figure(data.gaps.length)],
    ['teeth', 'Mutation score', score === null ? 'none' : `${score}%`],
  ];
  if (data.byDesign.length > 0) tabs.push(['by-design', 'Probably by design', counted(data.byDesign.length, 'rule')]);
  if (data.fixed) tabs.push(['fixed', 'Fixed', figure(data.fixed.length)]);
  part('footer kbd + kbd').textContent = String(tabs.length);
  part('nav').append(
    ...tabs.map(([view, label, note], at) =>
      make('a', { href: address(view), 'data-key': String(at + 1) }, `${label} `, make('small', '', note)),
    ),
  );
}

/** @type {Map<string, {tab: string, draw: (query: URLSearchParams) => Node}>} */
const views = new Map([
  ['causes', { tab: 'causes', draw: causesView }],
  ['cause', { tab: 'causes', draw: causeView }],
  ['map', { tab: 'map', draw: mapView }],
  ['findings', { tab: 'findings', draw: findingsView }],
  ['group', { tab: 'findings', draw: groupView }],
  ['functions', { tab: 'functions', draw: functionsView }],
  ['function', { tab: 'functions', draw: functionView }],
  ['gaps', { tab: 'gaps', draw: gapsView }],
  ['teeth', { tab: 'teeth', draw: teethView }],
  ['by-design', { tab: 'by-design', draw: byDesignView }],
  ['fixed', { tab: 'fixed', draw: fixedView }],
]);
const firstView = data.causes.length > 0 ? { tab: 'causes', draw: causesView } : { tab: 'map', draw: mapView };

/** @returns {HTMLElement[]} */
function itemsInView() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('main .item'))];
}

/** How many entries of the history before this one are the page's own. */
let depth = -1;

function drawView() {
  const [name, query] = location.hash.slice(1).split('?');
  const { tab, draw } = views.get(name) ?? firstView;
  depth = history.state?.depth ?? depth + 1;
  history.replaceState({ ...history.state, depth }, '');
  for (const link of part('nav').children)
    link.setAttribute('aria-current', link.getAttribute('href') === address(tab) ? 'page' : 'false');
  part('main').replaceChildren(draw(new URLSearchParams(query)));
  scrollTo(0, 0);
  // On the way back, the reader goes on from the item that was opened.
  const opened = itemsInView()[history.state.item];
  (opened ?? part('main')).focus({ preventScroll: !opened });
}

/** @param {number} by */
function moveAmongItems(by) {
  const items = itemsInView();
  const at = items.findIndex((item) => item === document.activeElement);
  items[Math.max(0, at + by)]?.focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isInFilter = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
  const control = [...document.querySelectorAll('[data-key]')].find((one) => one.getAttribute('data-key') === event.key);
  if (isInFilter) {
    if (event.key !== 'Escape' && !(event.key === 'Enter' && event.target instanceof HTMLInputElement)) return;
    (itemsInView()[0] ?? part('main')).focus();
  } else if (control instanceof HTMLElement) {
    control.click();
  } else if (event.key === 'j' || event.key === 'k') {
    moveAmongItems(event.key === 'j' ? 1 : -1);
  } else if (event.key === '/') {
    document.querySelector('input')?.select();
  } else if (event.key === 'Escape' && depth > 0) {
    history.back();
  } else {
    return;
  }
  event.preventDefault();
}

drawHeader();
drawTabs();
drawView();
addEventListener('hashchange', drawView);
addEventListener('keydown', onKey);
part('main').addEventListener('click', ({ target }) => {
  const item = itemsInView().findIndex((one) => target instanceof Node && one.contains(target));
  history.replaceState({ ...history.state, item }, '');
});
