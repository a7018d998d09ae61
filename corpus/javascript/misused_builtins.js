// Built-in objects are called, constructed or extended in ways that they do not support.
export function identify(record) {
  const tag = new Symbol("tag");
  const anonymous = Symbol();
  const serial = new BigInt(record.serial);
  const flag = new Boolean(record.active);
  const parsed = JSON(record.text);
  const slots = Array(record.first, record.second);
  return [tag, anonymous, serial, flag, parsed, slots, Map(), Math()];
}

export function install(plugin) {
  let known = 0;
  String.prototype.shout = plugin.shout;
  Object.defineProperty(Array.prototype, "last", plugin.last);
  if (plugin.hasOwnProperty("name")) known += 1;
  if (plugin.__proto__ == null) known += 2;
  plugin.__iterator__ = plugin.walk;
  for (const key in plugin) plugin.register(key);
  return known;
}
