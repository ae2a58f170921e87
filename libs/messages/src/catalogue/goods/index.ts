import { editor } from './editor';
import { skus } from './skus';
import { usage } from './usage';

/** Products and their SKUs. */
export const goods = { ...editor, ...skus, ...usage };
