/** The inner calls by which the activity service moves units between a SKU's stock and a flash sale. */
import { z } from 'zod';

const Units = z.int().nonnegative();

/** The units of a SKU that product holds for a sale. */
export const Allotment = z.object({
  saleId: z.int().positive(),
  skuId: z.int().positive(),
  units: Units.describe("The sale's share: what it has sold, and what it may still sell"),
  taken: Units.describe(
    "How many of the units count against the SKU's stock: all, unless the sale is from a release without allotments",
  ),
  sold: Units.describe("Paid orders that have been added to the SKU's saleCount"),
  version: z.int(),
});
export type Allotment = z.infer<typeof Allotment>;

/** Raises an allotment to at least `units`. */
export const AllotmentRequest = Allotment.pick({ saleId: true, skuId: true, units: true }).extend({
  setAside: Units.describe(
    'Units that the sale had before product knew of it. They are not taken from stock',
  ),
});
export type AllotmentRequest = z.infer<typeof AllotmentRequest>;

/** Creates the allotment of a sale from a release without allotments. It changes no stock. */
export const AllotmentAdoption = AllotmentRequest.omit({ setAside: true });
export type AllotmentAdoption = z.infer<typeof AllotmentAdoption>;

/** Lowers an allotment to at most `units`, and raises its sold count, if it is still at `version`. */
export const AllotmentSettlement = Allotment.omit({ taken: true }).extend({
  isFinal: z.boolean().describe('Nothing more can change, so the SKU may be deleted'),
});
export type AllotmentSettlement = z.infer<typeof AllotmentSettlement>;

/** Raises an allotment's sold count to at least `sold`. */
export const AllotmentSoldCount = Allotment.pick({ saleId: true, skuId: true, sold: true });
export type AllotmentSoldCount = z.infer<typeof AllotmentSoldCount>;

/** The name, picture, price and shelf state of a SKU, which a sale copies. */
export const SkuOffer = z.object({
  id: z.int(),
  skuName: z.string(),
  image: z.string().nullable(),
  price: z.int().describe('In cents'),
  isSale: z.literal([0, 1]),
});
export type SkuOffer = z.infer<typeof SkuOffer>;

export const AllotmentOutcome = z.discriminatedUnion('outcome', [
  z.object({ outcome: z.literal('reserved'), sku: SkuOffer }),
  z.object({ outcome: z.literal(['no-such-sku', 'off-sale']) }),
  z.object({ outcome: z.literal('short'), available: Units }),
]);
export type AllotmentOutcome = z.infer<typeof AllotmentOutcome>;
