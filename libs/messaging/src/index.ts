export { Consume, QueueTransport } from './queue-transport';
export { OrderQueueUpgrade } from './order-queue-upgrade';
export { Publisher, type OutgoingEvent } from './publisher';
export { QueueAdmin } from './queue-admin';
export {
  ACCOUNTS_EXCHANGE,
  FEED_EXCHANGE,
  ORDERS_EXCHANGE,
  ORDERS_QUEUE,
  QUEUES,
  SALES_EXCHANGE,
  type Queue,
} from './topology';
