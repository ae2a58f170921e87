/** These three are list's defaults. */
const STEP = 10;
export const FLUSH_SECONDS = 60;
const MIN_REINDEX_SECONDS = 10;

interface Score {
  views: number;
  indexedAt: number;
  /** Infinity while the index has all the views. */
  dueAt: number;
}

/** Decides when a rival's hot scores reach its index, by the rules that list follows for ours. Times are in seconds. */
export class HotScores {
  private readonly scores = new Map<number, Score>();

  addView(id: number, now: number): void {
    const score = this.scores.get(id) ?? { views: 0, indexedAt: -Infinity, dueAt: Infinity };
    this.scores.set(id, score);
    score.views += 1;
    score.dueAt = Math.min(score.dueAt, score.views % STEP === 0 ? now : now + FLUSH_SECONDS);
  }

  takeDue(now: number): { id: number; hotScore: number }[] {
    return [...this.scores].flatMap(([id, score]) => {
      if (now < Math.max(score.dueAt, score.indexedAt + MIN_REINDEX_SECONDS)) return [];
      score.indexedAt = now;
      score.dueAt = Infinity;
      return { id, hotScore: score.views };
    });
  }
}
