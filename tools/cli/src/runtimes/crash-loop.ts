/** A process that has stayed up for this long has recovered, and its next crash counts as the first. */
export const RECOVERED_AFTER_MS = 60_000;

/** After this many crashes in a row, `status` reports a crash loop. */
export const CRASH_LOOP_THRESHOLD = 3;
