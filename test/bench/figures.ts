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

/** Prints a figure beside its target. A miss fails the run. */
export function report(name, figure, target, isMet) {
  console.log(`${isMet ? 'ok  ' : 'MISS'} ${name}: ${figure} (target: ${target})`);
  if (!isMet) process.exitCode = 1;
}
