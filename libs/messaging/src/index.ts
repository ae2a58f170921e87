export { Consume, QueueTransport } from './queue-transport';
export { Publisher, type OutgoingEvent } from './publisher';
export { QUEUES } from './topology';
