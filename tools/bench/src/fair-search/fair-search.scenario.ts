import { withScratchShop } from '@huojia/testkit/scratch-shop';
import type { Scenario } from '../scenario';
import { CatalogueGenerator, loadTitles } from '../search/catalogue-generator';
import { measureFairness } from './measure-fairness';

/** Grouped searches cost most where some of a product's variants are sold out. */
const VARIANTS = 3;

/** Measures how much one client's most expensive requests slow down another shopper, through the gateway. */
export const fairSearch: Scenario = {
  defaultSize: 100_000,
  run: (size, signal, texts) =>
    withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      await new CatalogueGenerator(loadTitles(texts), VARIANTS).growTo(size, shop);
      return measureFairness(shop.setting('HUOJIA_URL'), signal);
    }),
};
