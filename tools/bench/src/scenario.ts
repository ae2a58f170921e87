export interface Measurement {
  measure: string;
  ours: number;
  /** The figure that ours is compared with, in the same unit. */
  baseline: number | null;
  /** How many times better than the baseline ours is. */
  ratio: number | null;
  /**
   * The target for the ratio if there is one, and otherwise for our figure. Like `met`, it is null if there is no
   * target.
   */
  target: number | null;
  met: boolean | null;
}

export interface Scenario {
  defaultSize: number;
  /** @param texts a CSV file of real texts, for a scenario that can use them in place of its own */
  run(size: number, signal: AbortSignal, texts?: string): Promise<Measurement[]>;
}

const rounded = (value: number): number => Number(value.toFixed(2));

export function atMost(measure: string, ours: number, target: number | null = null): Measurement {
  const met = target === null ? null : ours <= target;
  return { measure, ours: rounded(ours), baseline: null, ratio: null, target, met };
}

export function atLeast(measure: string, ours: number, target: number | null = null): Measurement {
  return { ...atMost(measure, ours, target), met: target === null ? null : ours >= target };
}

export function timesFaster(
  measure: string,
  ours: number,
  baseline: number,
  target: number | null = null,
): Measurement {
  const ratio = baseline / ours;
  const met = target === null ? null : ratio >= target;
  return {
    measure,
    ours: rounded(ours),
    baseline: rounded(baseline),
    ratio: Number(ratio.toPrecision(3)),
    target: target && Number(target.toPrecision(3)),
    met,
  };
}

export function timesMore(
  measure: string,
  ours: number,
  baseline: number,
  target: number | null = null,
): Measurement {
  return {
    ...timesFaster(measure, baseline, ours, target),
    ours: rounded(ours),
    baseline: rounded(baseline),
  };
}

/** Uses the nearest-rank method, so the result is always a value that was measured. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}
