import type { Cents } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import type { Action, CreditedAction } from './attribution/action';
import { Attributor } from './attribution/attributor';
import { InteractionWriter } from './attribution/interaction-writer';
import { SearchTracker } from './search-tracker';

const BATCH_SIZE = 1000;

/** One line of an order. */
export interface Purchase {
  orderId: string;
  time: number;
  queryId?: string;
  userToken?: string;
  spuId: number;
  cents: Cents;
}

/** Credits the revenue of orders to the searches that led to them. */
@Injectable()
export class PurchaseRecorder {
  constructor(
    private readonly tracker: SearchTracker,
    private readonly attributor: Attributor,
    private readonly writer: InteractionWriter,
  ) {}

  /** Returns a function for the transaction that stores the orders. It takes the ids of those that are new. */
  async prepare(
    purchases: readonly Purchase[],
  ): Promise<(sql: Sql, orderIds: ReadonlySet<string>) => Promise<void>> {
    if (purchases.length > 0) await this.tracker.flush();
    const batches: CreditedAction[][] = [];
    for (const batch of chunk(purchases, BATCH_SIZE))
      batches.push(await this.attributor.credit(batch.map(toAction)));
    return async (sql, orderIds) => {
      for (const batch of batches)
        await this.writer.write(
          sql,
          batch.filter(({ action }) => orderIds.has(action.orderId ?? '')),
        );
    };
  }
}

function toAction({ userToken, ...purchase }: Purchase): Action {
  return { ...purchase, kind: 'order', visitorId: userToken };
}
