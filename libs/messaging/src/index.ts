export { Consume, QueueTransport } from './queue-transport';
export { Publisher, type OutgoingEvent } from './publisher';
export { QueueAdmin } from './queue-admin';
export { QUEUES, type Queue } from './topology';
