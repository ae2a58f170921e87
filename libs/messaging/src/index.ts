export { Consume, QueueTransport } from './queue-transport';
export { Publisher, type OutgoingEvent } from './publisher';
export { QueueAdmin } from './queue-admin';
export {
  ACCOUNTS_EXCHANGE,
  FEED_EXCHANGE,
  ORDERS_EXCHANGE,
  QUEUES,
  SALES_EXCHANGE,
  type Queue,
} from './topology';
