export interface SendOutcome<Message> {
  /** These stay in the outbox, and are offered again. */
  unsent: readonly Message[];
  /** Set when an unsent message was partly sent, so that the relay continues with no pause. */
  madeProgress?: boolean;
}

/**
 * Delivers a batch that is not empty, oldest first. Resolving to nothing means that all of it was delivered. If it
 * throws, the whole batch is offered again, so receivers must be idempotent.
 */
export type Send<Message, Context> = (
  batch: Message[],
  context: Context,
) => Promise<SendOutcome<Message> | undefined> | Promise<void>;

export interface BatchOutcome {
  sent: number;
  hasMore: boolean;
}

/** Messages that were stored atomically with a change, and wait to be delivered at least once. */
export interface Outbox<Message, Context = void> {
  /** Offers up to `limit` messages to `send`, and removes those that it delivered. */
  sendBatch(limit: number, send: Send<Message, Context>): Promise<BatchOutcome>;
}
