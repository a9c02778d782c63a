/** For each of `count` cards, how many share its row. Rows differ by one card at most, and the fuller come first. */
export function evenRows(count: number, mostInRow: number): number[] {
  const rows = Math.ceil(count / mostInRow);
  const sizes = Array.from({ length: rows }, (_, row) => Math.ceil((count - row) / rows));
  return sizes.flatMap((size) => Array<number>(size).fill(size));
}
