import { Injectable } from '@nestjs/common';
import type { Action } from './attribution/action';

/** These take about 50 MB. */
const MAX_ACTIONS = 200_000;
/** Keeps one address from filling the queue. */
const MAX_ACTIONS_PER_CLIENT = 1000;

/** Holds actions in memory, in order of arrival, until they are stored. */
@Injectable()
export class ActionQueue {
  private readonly entries: { action: Action; receivedAt: number }[] = [];
  private readonly countsByClient = new Map<string, number>();

  get size(): number {
    return this.entries.length;
  }

  /** Returns false, and adds nothing, if there is no room. What an address sends beyond its share is dropped. */
  add(actions: readonly Action[]): boolean {
    if (this.entries.length + actions.length > MAX_ACTIONS) return false;
    const receivedAt = performance.now();
    for (const action of actions) {
      if (action.client !== undefined) {
        const count = this.countsByClient.get(action.client) ?? 0;
        if (count >= MAX_ACTIONS_PER_CLIENT) continue;
        this.countsByClient.set(action.client, count + 1);
      }
      this.entries.push({ action, receivedAt });
    }
    return true;
  }

  /** Returns the oldest actions, of those that were received up to a time on the clock of `performance.now()`. */
  peek(receivedBy: number, limit: number): Action[] {
    return this.entries
      .slice(0, limit)
      .filter(({ receivedAt }) => receivedAt <= receivedBy)
      .map(({ action }) => action);
  }

  removeOldest(count: number): void {
    for (const { action } of this.entries.splice(0, count)) {
      if (action.client === undefined) continue;
      const left = (this.countsByClient.get(action.client) ?? 0) - 1;
      if (left > 0) this.countsByClient.set(action.client, left);
      else this.countsByClient.delete(action.client);
    }
  }
}
