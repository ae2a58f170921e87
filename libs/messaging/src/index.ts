export { Consume, QueueTransport } from './queue-transport';
export { Publisher, type OutgoingEvent } from './publisher';
export { QueueAdmin } from './queue-admin';
export { ACCOUNTS_EXCHANGE, QUEUES, type Queue } from './topology';
