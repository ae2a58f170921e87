import type { Labels } from './labels';

export const accounts: Labels = {};
