/** The Redis keys of a sale. They share the hash tag `{sale:ID}`, so that one script can use them all on a cluster. */

/** A hash of the sale's terms, its epoch and its remaining units. */
const stateKey = (saleId: number): string => `{sale:${saleId}}:gate`;

/** A hash from shopper id to reservation id, for each shopper who holds a unit. */
export const buyersKey = (saleId: number): string => `{sale:${saleId}}:buyers`;

/** A stream of the reservations that have not yet been published to RabbitMQ. */
export const streamKey = (saleId: number): string => `{sale:${saleId}}:intents`;

/** The first three keys of every script. */
export const saleKeys = (saleId: number): string[] => [
  stateKey(saleId),
  buyersKey(saleId),
  streamKey(saleId),
];

/** A shopper's rate-limit bucket, and the solution of their current captcha. */
export const shopperKeys = (saleId: number, shopperId: string): string[] => [
  `{sale:${saleId}}:bucket:${shopperId}`,
  `{sale:${saleId}}:captcha:${shopperId}`,
];
