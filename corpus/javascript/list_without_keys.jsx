// The items of the list have no keys, and `spare` is never used.
export function Menu({ entries: choices, icon: Icon }) {
  let columns = 1;
  const spare = choices.length;
  while (columns < 3) columns++;
  const items = choices.map((choice) => (
    <li>
      <Icon /> {choice.label}
    </li>
  ));
  return <ul data-columns={columns}>{items}</ul>;
}
