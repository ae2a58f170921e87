import type { Goods } from '@huojia/contracts';
import type { ScratchShop } from '@huojia/testkit/scratch-shop';
import type { Query } from './queries';
import type { Rival } from './rivals/rivals';

/** What the parts of the search scenario share, at one size of the catalogue. */
export interface Workload {
  shop: ScratchShop;
  rivals: readonly Rival[];
  skus: number;
  /** Some of the goods, as they were imported. */
  sample: readonly Goods[];
  queries: readonly Query[];
  isProfiled: boolean;
}
