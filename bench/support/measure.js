export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median of each figure over several runs. */
export function medians(runs) {
  return Object.fromEntries(
    Object.keys(runs[0]).map((name) => [
      name,
      median(runs.map((run) => run[name]).filter((value) => value !== undefined)),
    ]),
  );
}

export function ratio(value, base) {
  return Number((value / base).toFixed(2));
}

export async function milliseconds(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

export function report(heading, rows) {
  console.log(`\n${heading}`);
  console.table(rows);
}
