import { accounts } from './accounts';
import { catalogue } from './catalogue';
import { command } from './command';
import { files } from './files';
import { goods } from './goods';
import { imports } from './imports';
import { input } from './input';
import { merchandising } from './merchandising';
import { orders } from './orders';
import { platform } from './platform';
import { sales } from './sales';
import { search } from './search';
import { updates } from './updates';
import type { Labels } from './labels';

export const LABELS: Labels = {
  ...accounts,
  ...catalogue,
  ...command,
  ...files,
  ...goods,
  ...imports,
  ...input,
  ...merchandising,
  ...orders,
  ...platform,
  ...sales,
  ...search,
  ...updates,
};
