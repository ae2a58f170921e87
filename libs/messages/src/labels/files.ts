import type { Labels } from './labels';

export const files: Labels = {};
