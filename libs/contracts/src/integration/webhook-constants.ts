/** These are apart from the schemas, so that the console can import them without zod. */

export const ORDER_EVENT_TYPES = ['order.placed', 'order.paid', 'order.cancelled'] as const;

export const WEBHOOK_EVENT_TYPES = [
  'sku.created',
  'sku.updated',
  'sku.deleted',
  ...ORDER_EVENT_TYPES,
] as const;

export const DELIVERY_STATES = ['pending', 'delivered', 'failed'] as const;

/** The counts of deliveries stop here, so that a long log costs no more to list. */
export const MAX_DELIVERIES_COUNTED = 10_000;
