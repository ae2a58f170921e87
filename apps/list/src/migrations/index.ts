import { createIndexState } from './create-index-state';

export const migrations = [createIndexState];
