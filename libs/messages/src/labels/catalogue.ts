import type { Labels } from './labels';

export const catalogue: Labels = {};
