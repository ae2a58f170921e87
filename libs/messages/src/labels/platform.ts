import type { Labels } from './labels';

export const platform: Labels = {};
