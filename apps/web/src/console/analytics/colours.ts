/** The charts use blue and red, which colour-blind readers can also tell apart. */
export const COLOURS = { searches: '#5b7fb5', misses: '#c8321f' } as const;
