import type { Labels } from './labels';

export const sales: Labels = {};
