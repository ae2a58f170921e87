import type { Labels } from './labels';

export const updates: Labels = {};
