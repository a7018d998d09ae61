// The groups of findings, and one group with its diff.

/** @param {Finding} finding */
function stateOf(finding) {
  return finding.state;
}

/** @param {Finding} finding */
function searchTextOf(finding) {
  return `${placeOf(finding)} ${finding.object} ${finding.message}`;
}

/** @param {Finding[]} findings */
function stateBadges(findings) {
  const badges = ['new', 'old', 'accepted'].map((state) => {
    const count = findings.filter((finding) => stateOf(finding) === state).length;
    return count > 0 && badge(state, `${figure(count)} ${state}`);
  });
  return make('span', 'badges', ...badges);
}

function noFinding() {
  return data.verdict === 'HELD' ? 'No finding.' : 'No finding, but the sweep is no pass.';
}

/** @param {URLSearchParams} query */
function findingsView(query) {
  return groupList([...data.groups.keys()], query);
}

/** @param {number[]} ids @param {URLSearchParams} query */
function groupList(ids, query) {
  return pagedList(
    {
      items: ids.map((id) => ({ ...data.groups[id], id })),
      noun: 'group',
      text: (group) => `${group.analyzer} ${group.what} ${group.transform} ${group.findings.map(searchTextOf).join(' ')}`,
      choices: {
        analyzer: (group) => [group.analyzer],
        rule: (group) => [group.code],
        transform: (group) => [group.transform],
        kind: (group) => [group.kind],
        state: (group) => group.findings.map(stateOf),
      },
      show: (groups) =>
        table(
          ['What happens', 'Under', 'First in', '#Cause', 'Findings'],
          groups.map((group) => [
            itemLink(address('group', { id: String(group.id) }), `${group.analyzer} ${group.what}`),
            group.transform,
            make('code', '', placeOf(group.findings[0])),
            make('a', { href: address('cause', { number: String(group.cause) }) }, String(group.cause)),
            stateBadges(group.findings),
          ]),
        ),
      empty: noFinding(),
    },
    query,
  );
}

/** The example's whole texts, with all that the analyzer said of each. @param {Group} group @param {Side} seed @param {Side} variant */
function exampleDiff(group, seed, variant) {
  const rows = rowsOf(group.diff, seed.lines);
  const lostCode = group.kind === 'lost' ? group.code : '';
  const gainedCode = group.kind === 'lost' ? group.movedTo : group.code;
  /**
   * Marks the diagnostics with this code that have no twin on the other side.
   * @param {Note[]} own @param {Note[]} other @param {'left' | 'right'} side @param {string} code @param {string} change
   */
  const marked = (own, other, side, code, change) => {
    const [mine, theirs] = [own, other].map((notes) => notes.filter((note) => note.code === code));
    const alone = mine.filter((note) => {
      const twinLine = rows.find((row) => row[side]?.number === note.line)?.[side === 'left' ? 'right' : 'left']?.number;
      const twin = theirs.findIndex((candidate) => candidate.line === twinLine);
      return twin < 0 || theirs.splice(twin, 1).length === 0;
    });
    // The rest of the other side moved with their lines, and are known by their messages.
    const differing = alone.filter((note) => {
      const twin = theirs.findIndex((candidate) => candidate.message === note.message);
      return twin < 0 || theirs.splice(twin, 1).length === 0;
    });
    const changed = differing.length > 0 ? differing : alone;
    return own.map((note) => (changed.includes(note) ? { ...note, change } : note));
  };
  const left = marked(seed.notes, variant.notes, 'left', lostCode, 'lost');
  const right = marked(variant.notes, seed.notes, 'right', gainedCode, group.kind === 'lost' ? 'gained' : group.kind);
  if (!['lost', 'gained'].includes(group.kind) && !right.some((note) => note.change))
    right.push({ line: 0, code: group.code, message: group.findings[0].message, change: group.kind });
  return sideBySide(rows, left, right, [group.reduced ? 'Seed, reduced' : 'Seed', 'Variant']);
}

/** Only the hunks are known. @param {string} diff @param {Finding} finding @param {number} line In the seed, or 0. */
function hunksDiff(diff, { kind, code, message }, line) {
  const rows = rowsOf(diff);
  const note = { line, code, message, change: kind };
  if (kind === 'lost') return sideBySide(rows, [note], [], ['Seed', 'Variant']);
  if (kind.startsWith('fix-')) return sideBySide(rows, [], [{ ...note, line: 0 }], ['Before the fix', 'After the fix']);
  const opposite = rows.find((row) => row.left?.number === line)?.right?.number ?? 0;
  return sideBySide(rows, [], [{ ...note, line: opposite }], ['Seed', 'Variant']);
}

/** @param {Group} group @param {Finding} finding @param {boolean} asExample */
function groupDiff(group, finding, asExample) {
  if (asExample && group.seed && group.variant) return exampleDiff(group, group.seed, group.variant);
  if (asExample && group.reduced) return hunksDiff(group.diff, finding, 0);
  // The diff of a chain need not start from the seed, in which the line is counted.
  const isChained = finding.account.some((line) => line.startsWith('after: '));
  return hunksDiff(finding.diff, finding, isChained ? 0 : finding.line);
}

/** @param {Finding} finding */
function objectLink(finding) {
  return finding.object && make('a', { href: address('function', { file: finding.file, key: finding.object }) }, finding.object);
}

/** @param {Finding} finding @param {string} steps Those of the reduced example, if that is shown. @returns {[string, Child][]} */
function accountOf(finding, steps) {
  return finding.account.map((line) => {
    const [label] = line.split(': ', 1);
    return [label, (label === 'step' && steps) || line.slice(label.length + 2)];
  });
}

/** @param {string} text */
function inOutputFolder(text) {
  return text && make('span', '', make('code', '', text), make('span', 'faint', ' in the output folder'));
}

/** @param {URLSearchParams} query */
function groupView(query) {
  const id = query.get('id') ?? '';
  const group = data.groups[Number(id)];
  if (!group) return make('p', 'card empty', 'There is no such group.');
  const chosen = query.has('finding') ? group.findings[Number(query.get('finding'))] : undefined;
  const finding = chosen ?? group.findings[0];
  const cause = data.causes.find(({ number }) => number === group.cause);
  const members = pagedList(
    {
      items: group.findings.map((one, index) => ({ ...one, index })),
      noun: 'finding',
      text: searchTextOf,
      choices: { state: (one) => [stateOf(one)] },
      show: (findings) =>
        table(
          ['Place', 'Function', 'Message', '#Sites', 'State'],
          findings.map((one) => [
            itemLink(address('group', { id, finding: String(one.index) }), make('code', '', placeOf(one))),
            objectLink(one),
            one.message,
            figure(one.sites),
            badge(stateOf(one)),
          ]),
        ),
      empty: '',
    },
    query,
  );
  return make(
    'div',
    '',
    make('h2', '', `${group.analyzer} ${group.what} `, make('span', 'faint', `under ${group.transform} `), stateBadges(group.findings)),
    facts([
      [chosen ? 'in' : 'from', make('code', '', placeOf(finding))],
      ...accountOf(finding, chosen ? '' : group.steps),
      ['cause', cause && make('a', { href: causeAddress(cause) }, `${cause.number}. ${cause.title}`)],
      ['replay', !chosen && inOutputFolder(group.replay)],
      ['see also', chosen && make('a', { href: address('group', { id }) }, "the group's smallest example")],
    ]),
    groupDiff(group, finding, !chosen),
    make('h3', '', 'Where it occurs'),
    members,
  );
}
