import { createCatalogue } from './create-catalogue';

export const migrations = [createCatalogue];
