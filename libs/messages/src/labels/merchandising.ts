import type { Labels } from './labels';

export const merchandising: Labels = {};
