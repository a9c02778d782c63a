/** Up to `count` items that follow the one at `index`, going round past the end. */
function following<Item>(ring: Item[], index: number, count: number): Item[] {
  const after = ring.slice(index + 1, index + 1 + count);
  return [...after, ...ring.slice(0, Math.min(index, count - after.length))];
}

/** For each item, `count` others: its own category first, then any. Taking neighbours keeps the work linear. */
export function relate<Item extends { category: string }>(items: Item[], count: number): Map<Item, Item[]> {
  const categories = new Map<string, Item[]>();
  const placed = items.map((item) => {
    const alike = categories.getOrInsert(item.category, []);
    return { item, alike, place: alike.push(item) - 1 };
  });
  return new Map(
    placed.map(({ item, alike, place }, index) => {
      const candidates = new Set([...following(alike, place, count), ...following(items, index, count)]);
      return [item, [...candidates].slice(0, count)];
    }),
  );
}
