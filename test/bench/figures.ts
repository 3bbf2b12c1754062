export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

export const median = (values) => percentile(values, 0.5);

export function milliseconds(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export function report(name, figure) {
  console.log(`      ${name}: ${figure}`);
}

/** For a figure that can be wrong, and not only slow. */
export function check(name, figure, isRight) {
  console.log(`${isRight ? 'ok   ' : 'WRONG'} ${name}: ${figure}`);
  if (!isRight) process.exitCode = 1;
}

/** Ten times the input should take about ten times as much. A square would take a hundred, and noise never does. */
export function checkGrowth(name, short, long, unit) {
  const figure = `${(long / short).toFixed(1)} times, ${long.toFixed(1)} against ${short.toFixed(1)} ${unit}`;
  check(name, figure, long / short < 30);
}
