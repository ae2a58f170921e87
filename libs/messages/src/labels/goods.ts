import type { Labels } from './labels';

export const goods: Labels = {};
