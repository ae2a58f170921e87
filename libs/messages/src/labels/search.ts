import type { Labels } from './labels';

export const search: Labels = {};
