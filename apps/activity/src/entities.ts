import { IdempotentRequestEntity } from '@huojia/platform/idempotency';
import { RevocationEntity } from '@huojia/platform/revocations';
import { BlockedAddressEntity } from './blocklist/blocked-address.entity';
import { OrderEntity } from './orders/order.entity';
import { OrderEventEntity } from './outbox/order-event.entity';
import { OutboxEntity } from './outbox/outbox.entity';
import { SaleEntity } from './sales/sale.entity';

export const entities = [
  BlockedAddressEntity,
  IdempotentRequestEntity,
  OrderEntity,
  OrderEventEntity,
  OutboxEntity,
  RevocationEntity,
  SaleEntity,
];
