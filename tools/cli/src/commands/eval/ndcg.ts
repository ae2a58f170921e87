const DEPTH = 10;

const dcg = (gains: readonly number[]): number =>
  gains.slice(0, DEPTH).reduce((sum, gain, rank) => sum + gain / Math.log2(rank + 2), 0);

/** Computes nDCG@10 with linear gains. Unjudged goods gain nothing, and a code that several SKUs share counts once. */
export function ndcg10(shownCodes: readonly (string | null)[], gains: ReadonlyMap<string, number>): number {
  const gained = shownCodes.map((code, rank) =>
    code === null || shownCodes.indexOf(code) < rank ? 0 : (gains.get(code) ?? 0),
  );
  return dcg(gained) / dcg([...gains.values()].sort((a, b) => b - a));
}
