export { AMQP_URL } from './broker-connection';
export { inspectBroker, type BrokerReport } from './inspect-broker';
export { MessagingModule, PublisherModule, QueueAdminModule } from './messaging.module';
export { OrderQueueUpgrade } from './order-queue-upgrade';
export { Publisher, type OutgoingMessage } from './publisher';
export { QueueAdmin } from './queue-admin';
export { Consume } from './queue-transport';
export {
  ACCOUNTS_EXCHANGE,
  CATALOGUE_EXCHANGE,
  FEED_EXCHANGE,
  ORDERS_EXCHANGE,
  ORDERS_QUEUE,
  QUEUES,
  type Queue,
} from './topology';
