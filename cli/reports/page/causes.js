// The causes, one cause with its example, and what is no finding: rules that are by design, and what is fixed.

/** @param {Cause} cause */
function findingsOf(cause) {
  return cause.groups.flatMap((id) => data.groups[id].findings);
}

/** @param {Cause} cause */
function causeAddress(cause) {
  return address('cause', { number: String(cause.number) });
}

/** @param {Cause} cause */
function contrivedNote(cause) {
  return cause.contrived && make('span', 'faint', ' needs code that nobody writes');
}

/** @param {Cause} cause */
function rulesOf({ rules }) {
  const named = 3;
  return make('span', '', rules.slice(0, named).join(', '), rules.length > named && make('span', 'faint', ` and ${rules.length - named} more`));
}

/** @param {URLSearchParams} query */
function causesView(query) {
  return pagedList(
    {
      items: data.causes,
      noun: 'cause',
      text: (cause) => `${cause.analyzer} ${cause.title} ${cause.rules.join(' ')} ${findingsOf(cause).map(placeOf).join(' ')}`,
      choices: {
        analyzer: (cause) => [cause.analyzer],
        rule: (cause) => cause.groups.map((id) => data.groups[id].code),
        state: (cause) => findingsOf(cause).map(stateOf),
      },
      show: (causes) =>
        table(
          ['#No.', 'Likely cause', 'Analyzer', 'Rules hit', 'Findings'],
          causes.map((cause) => [
            String(cause.number),
            make('span', '', itemLink(causeAddress(cause), cause.title), contrivedNote(cause)),
            cause.analyzer,
            rulesOf(cause),
            stateBadges(findingsOf(cause)),
          ]),
        ),
      empty: noFinding(),
    },
    query,
  );
}

/** @param {URLSearchParams} query */
function causeView(query) {
  const cause = data.causes.find(({ number }) => String(number) === query.get('number'));
  if (!cause) return make('p', 'card empty', 'There is no such cause.');
  const group = data.groups[cause.groups[0]];
  const [example] = group.findings;
  const accept = `metamorphic gate --accepted FILE --accept REASON --cause ${cause.number}`;
  return make(
    'div',
    '',
    make('h2', '', `${cause.number}. ${cause.title} `, stateBadges(findingsOf(cause)), contrivedNote(cause)),
    facts([
      ['example', `${group.analyzer} ${group.what} under ${group.transform}`],
      ['from', make('code', '', placeOf(example))],
      ...accountOf(example, group.steps),
      ['replay', inOutputFolder(group.replay)],
      ['issue', inOutputFolder(cause.issue)],
      ['accept', example.state === 'new' && make('code', '', accept)],
    ]),
    groupDiff(group, example, true),
    make('h3', '', 'All that it hits'),
    groupList(cause.groups, query),
  );
}

/** @param {ByDesign} rule */
function byDesignCard(rule) {
  const extent = make('span', 'faint', ` ${counted(rule.differences, 'difference')} under ${rule.transforms.join(', ')}`);
  return make(
    'article',
    '',
    make('h4', { class: 'item', tabindex: '-1' }, `${rule.analyzer} ${rule.code}`, extent),
    facts([
      ...rule.evidence.map((sentence) => /** @type {[string, Child]} */ (['evidence', sentence])),
      ['example', make('span', '', make('code', '', rule.file), ` ${rule.message}`)],
    ]),
    make('pre', 'card', make('code', '', rule.entry)),
  );
}

/** @param {URLSearchParams} query */
function byDesignView(query) {
  const explanation =
    'These rules behave like ones that are meant to react to a rewrite, so they fail nothing. ' +
    'To settle one, copy its entry into metamorphic.toml.';
  return make(
    'div',
    '',
    make('p', 'faint', explanation),
    pagedList(
      {
        items: data.byDesign,
        noun: 'rule',
        text: (rule) => `${rule.analyzer} ${rule.code} ${rule.message}`,
        choices: { analyzer: (rule) => [rule.analyzer], transform: (rule) => rule.transforms },
        show: (rules) => make('div', '', ...rules.map(byDesignCard)),
        empty: 'No rule was taken for one of them.',
        pageSize: 20,
      },
      query,
    ),
  );
}

/** @param {URLSearchParams} query */
function fixedView(query) {
  return pagedList(
    {
      items: data.fixed ?? [],
      noun: 'finding',
      text: (fixed) => `${fixed.title} ${placeOf(fixed)} ${fixed.message}`,
      choices: {},
      show: (findings) =>
        table(
          ['What is fixed', 'Place', 'Message'],
          findings.map((fixed) => [make('span', { class: 'item', tabindex: '-1' }, fixed.title), make('code', '', placeOf(fixed)), fixed.message]),
        ),
      empty: 'No finding of a previous build is known to be fixed.',
    },
    query,
  );
}
