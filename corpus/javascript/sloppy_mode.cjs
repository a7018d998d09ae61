// Features that strict mode forbids.
function permissions(file, file) {
  var mode = 0644;
  var banner = "\251 2001 \8";
  delete mode;
  if (file.shared) {
    function widen(bits) {
      return bits | 2;
    }
    mode = widen(mode);
  }
  return [mode, banner];
}

function factorial(count) {
  const rest = arguments.slice(1);
  return count < 2 ? rest.length + 1 : count * arguments.callee(count - 1);
}

module.exports = { permissions, factorial };
