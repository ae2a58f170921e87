export type { BatchOutcome, Outbox, Send, SendOutcome } from './outbox';
export { OutboxRelay } from './outbox-relay';
export { TableOutbox } from './table-outbox';
