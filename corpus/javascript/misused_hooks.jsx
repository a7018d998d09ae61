// Hooks run conditionally or miss their dependencies, and state is changed in place.
const { Component, useEffect, useMemo, useState } = globalThis.React;

export function Clock({ zone, paused, marks = [] }) {
  const [time, setTime] = useState(0);
  if (paused) {
    useEffect(() => setTime(0), []);
  }
  const text = useMemo(() => zone.name + time, [time]);
  const Hand = () => <i>{text}</i>;
  return <Hand marks={marks} owner={this.props.owner} />;
}

export class Counter extends Component {
  componentDidMount() {
    this.setState({ count: 0 });
  }

  componentDidUpdate() {
    const step = 1;
    this.state.count = step;
    if (this.isMounted()) this.refs.field.focus();
  }

  render() {
    <b>{this.state.count}</b>;
  }
}
