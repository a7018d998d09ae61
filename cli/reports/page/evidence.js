// What was checked and what was not: the functions, the gaps and the teeth.

/** @param {{status: string, reason: string}} result */
function statusOf({ status, reason }) {
  return make('span', 'badges', badge(status), make('span', 'faint', reason));
}

/** A square for each transform. @param {CodeObject} object */
function evidenceStrip(object) {
  const all = object.evidence.map((index) => data.evidence[index]);
  const squares = all.map(({ status, reason, steps }, at) =>
    make('i', { 'data-state': status, title: `${data.transforms[at]}: ${reason || counted(steps, 'step')}` }),
  );
  const measured = all.filter(({ status }) => status === 'measured').length;
  return make('span', { class: 'strip', role: 'img', 'aria-label': `${measured} of ${all.length} measured` }, ...squares);
}

/** @param {URLSearchParams} query */
function functionsView(query) {
  return pagedList(
    {
      items: data.objects,
      noun: 'row',
      text: (object) => `${object.key} ${placeOf(object)} ${object.reason}`,
      choices: {
        analyzer: (object) => [object.analyzer],
        status: (object) => [object.status],
        reason: (object) => [object.reason],
      },
      show: (objects) =>
        table(
          ['Function', 'Place', 'Analyzer', 'Status', '#Diagnostics', '#Steps', 'Transforms'],
          objects.map((object) => [
            itemLink(address('function', { file: object.file, key: object.key }), object.key),
            make('code', '', placeOf(object)),
            object.analyzer,
            statusOf(object),
            figure(object.diagnostics),
            figure(sum(object.evidence, (index) => data.evidence[index].steps)),
            evidenceStrip(object),
          ]),
        ),
      empty: 'No function was read.',
    },
    query,
  );
}

/** @param {CodeObject} object */
function objectSection(object) {
  const rows = object.evidence.map((index, at) => {
    const evidence = data.evidence[index];
    const groups = data.groups.flatMap((group, id) => {
      if (group.analyzer !== object.analyzer || group.transform !== data.transforms[at]) return [];
      const finding = group.findings.findIndex((one) => one.file === object.file && one.object === object.key);
      return finding < 0 ? [] : [itemLink(address('group', { id: String(id), finding: String(finding) }), group.what)];
    });
    return [data.transforms[at], statusOf(evidence), figure(evidence.steps), evidence.refused, make('span', 'links', ...groups)];
  });
  return make(
    'section',
    '',
    make('h3', '', `${object.analyzer}: ${counted(object.diagnostics, 'diagnostic')} `, statusOf(object)),
    table(['Transform', 'Status', '#Steps', 'Refused, by guard', 'Findings'], rows),
  );
}

/** @param {URLSearchParams} query */
function functionView(query) {
  const objects = data.objects.filter(({ file, key }) => file === query.get('file') && key === query.get('key'));
  if (objects.length === 0) return make('p', 'card empty', 'There is no such function.');
  const title = make('h2', '', `${objects[0].key} `, make('span', 'faint', `in ${placeOf(objects[0])}`));
  return make('div', '', title, ...objects.map(objectSection));
}

/** @param {URLSearchParams} query */
function gapsView(query) {
  /** @param {Gap} gap */
  const subjectOf = ({ of, file, subject }) =>
    of === 'function'
      ? itemLink(address('function', { file, key: subject }), subject)
      : make('span', { class: 'item', tabindex: '-1' }, subject || file);
  return pagedList(
    {
      items: data.gaps,
      noun: 'gap',
      text: (gap) => `${gap.subject} ${placeOf(gap)} ${gap.text}`,
      choices: { kind: (gap) => [gap.of], analyzer: (gap) => [gap.analyzer] },
      show: (gaps) =>
        table(
          ['Kind', 'Subject', 'Gap', 'Place', 'Analyzer'],
          gaps.map((gap) => [badge(gap.of), subjectOf(gap), gap.text, gap.subject && make('code', '', placeOf(gap)), gap.analyzer]),
        ),
      empty: data.obstacles.length > 0 ? 'No gap is listed, but the sweep is no pass.' : 'No gap is known.',
    },
    query,
  );
}

/** @param {Teeth} teeth */
function teethGrade({ score, problem, high, low, breaks, timedOut, unverifiable }) {
  if (score === null || problem || timedOut + unverifiable > 0 || score < Math.max(low, breaks)) return 'bad';
  return score >= high ? 'good' : 'fair';
}

/** @param {Mutant} mutant */
function mutantCard(mutant) {
  const where = make('span', 'faint', ` ${placeOf(mutant)} ${mutant.object} · ${mutant.mutation} ${mutant.detail && '·'} ${mutant.detail}`);
  const title = make('h4', { class: 'item', tabindex: '-1' }, badge(mutant.outcome), ` ${mutant.description}`, where);
  return make('article', '', title, sideBySide(rowsOf(mutant.diff), [], [], ['Seed', 'Mutant']));
}

/** @param {URLSearchParams} query */
function teethView(query) {
  const { teeth } = data;
  if (!teeth) return make('p', 'card empty', "Not measured. Run 'metamorphic teeth' with the same --out, then 'metamorphic report'.");
  const share = teeth.mutants.length > 0 ? ` (${((100 * teeth.unviable) / teeth.mutants.length).toFixed(1)}% of all)` : '';
  const caught = `of the changes of meaning were noticed: ${figure(teeth.caught)} caught, ${figure(teeth.missed)} missed`;
  /** @param {Mutant} mutant */
  const rank = ({ outcome }) => (outcome === 'missed' ? 0 : ['caught', 'unviable'].includes(outcome) ? 2 : 1);
  return make(
    'div',
    '',
    teeth.score === null
      ? make('h2', '', 'No score')
      : make('h2', '', make('span', { 'data-grade': teethGrade(teeth) }, `${teeth.score}% `), make('span', 'faint', caught)),
    teeth.problem && make('p', 'alert bad', teeth.problem),
    facts([
      ['judge', teeth.judge],
      ['thresholds', `high ${teeth.high}, low ${teeth.low}, break ${teeth.breaks}`],
      ['left out', `${figure(teeth.unviable)} unviable${share}, ${figure(teeth.timedOut)} timed out, ${figure(teeth.unverifiable)} unverifiable`],
      ['not checked', teeth.seedsUnchecked > 0 && counted(teeth.seedsUnchecked, 'seed')],
    ]),
    make('h3', '', 'Mutants, the survivors first'),
    pagedList(
      {
        items: [...teeth.mutants].sort((a, b) => rank(a) - rank(b)),
        noun: 'mutant',
        text: (mutant) => `${placeOf(mutant)} ${mutant.object} ${mutant.description}`,
        choices: { outcome: (mutant) => [mutant.outcome], mutation: (mutant) => [mutant.mutation] },
        show: (mutants) => make('div', '', ...mutants.map(mutantCard)),
        empty: 'No mutant was made.',
        pageSize: 20,
      },
      query,
    ),
  );
}
