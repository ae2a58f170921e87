/** The charts use blue and red, because colour-blind readers can tell them apart. */
export const COLOURS = { searches: '#5b7fb5', misses: '#c8321f' } as const;
