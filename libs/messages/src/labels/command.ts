import type { Labels } from './labels';

export const command: Labels = {};
