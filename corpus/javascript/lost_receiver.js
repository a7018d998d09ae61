// `this` has no value here, or is bound and passed for nothing.
export function describeOwner(prefix) {
  const self = this;
  return prefix + self.owner;
}

export function wire(panel, rows) {
  const format = function (row) {
    return row.title;
  }.bind(panel);
  panel.view.show.call(panel.view, rows);
  panel.view.hide.apply(panel.view, rows);
  format.apply(null, [rows[0]]);
  panel.removeEventListener("resize", format.bind(panel));
  panel.onclick = format;
  return rows.map((row) => format(row), panel);
}
