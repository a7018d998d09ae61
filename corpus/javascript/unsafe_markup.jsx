// The elements have attributes and children that cannot work, or are unsafe.
export function Card({ rows, html }) {
  const cells = rows.map((row, position) => <td key={position}>{row.text}</td>);
  return (
    <div tabindex="0" style={"color: red"} id="a" id="b">
      <a href={"https://example.org"} target={"_blank"}>more</a>
      <a href={"javascript:void(0)"}>less</a>
      <button type={"send"}>send</button>
      <iframe src="/preview" />
      <br children="text" />
      <p dangerouslySetInnerHTML={{ __html: html }}>text</p>
      <Missing cells={cells} />
    </div>
  );
}

export function Plain(React, text) {
  const rule = React.createElement("hr", { style: "thin" }, text);
  const send = React.createElement("button", { children: text });
  return [rule, send, React.createElement("iframe", { src: text })];
}
