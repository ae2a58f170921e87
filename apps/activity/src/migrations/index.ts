import { createRevocations } from '@huojia/revocations';
import { createSales } from './create-sales';

export const migrations = [createRevocations, createSales];
