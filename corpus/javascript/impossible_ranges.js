// The ranges are empty or redundant, or are written as in mathematics.
export function grade(answers) {
  const score = answers.length | 0;
  let mark = "none";
  if (score > 90 && score < 10) mark = "odd";
  if (score >= 50 && score >= 40) mark = "pass";
  if (score < 5 || score === 5) mark = "poor";
  if (0 < score < 100) mark += "!";
  return mark;
}

export function overlap(first, second) {
  const start = first.start | 0;
  const end = second.end | 0;
  if (start === end || start < end) return end - start;
  if (start < end && start > end) return 0;
  return start === end === true;
}
