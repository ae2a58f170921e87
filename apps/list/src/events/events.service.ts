import { Code, Rejection, type InsightsEvent, type ViewBatch } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Injectable } from '@nestjs/common';
import { ActionQueue } from './action-queue';
import type { Action } from './attribution/action';
import { toActions, type Sender } from './to-actions';

const QUEUE_FULL = new Rejection(problem('searchLimit.eventsWaiting', {}), Code.rateLimited);

/** Takes what shoppers did, and queues it. No request waits for it to be stored. */
@Injectable()
export class EventsService {
  constructor(private readonly queue: ActionQueue) {}

  addEvents(events: readonly InsightsEvent[], sender: Sender): Rejection | undefined {
    const now = Date.now();
    return this.queue.add(events.flatMap((event) => toActions(event, sender, now))) ? undefined : QUEUE_FULL;
  }

  /** A view of an item page is a click on the visitor's last search that showed it, if there is one. */
  addItemViews(views: ViewBatch['views']): void {
    const time = Date.now();
    this.queue.add(
      views.flatMap(({ skuId, visitor }): Action[] =>
        visitor && visitor.id !== visitor.client
          ? [{ kind: 'click', time, client: visitor.client, visitorId: visitor.id, skuId }]
          : [],
      ),
    );
  }
}
