const DEPTH = 10;

const discounted = (gains: readonly number[]): number =>
  gains.slice(0, DEPTH).reduce((sum, gain, place) => sum + gain / Math.log2(place + 2), 0);

/** nDCG@10 with linear gains. Unjudged goods gain nothing, and a code that several SKUs share gains once. */
export function ndcg10(shownCodes: readonly (string | null)[], gains: ReadonlyMap<string, number>): number {
  const gained = shownCodes.map((code, place) =>
    code === null || shownCodes.indexOf(code) < place ? 0 : (gains.get(code) ?? 0),
  );
  return discounted(gained) / discounted([...gains.values()].sort((a, b) => b - a));
}
