import { createIdempotentRequests } from '@huojia/platform/idempotency';
import { createRevocations } from '@huojia/platform/revocations';
import { addOrderAddresses } from './add-order-addresses';
import { addWebhooksDestination } from './add-webhooks-destination';
import { createOrderEvents } from './create-order-events';
import { createSales } from './create-sales';
import { linkSalesToSkus } from './link-sales-to-skus';

export const migrations = [
  createRevocations,
  createSales,
  linkSalesToSkus,
  createOrderEvents,
  addWebhooksDestination,
  createIdempotentRequests,
  addOrderAddresses,
];
