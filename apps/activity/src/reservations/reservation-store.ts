import { RedisConnection, type Script } from '@huojia/platform/redis';
import { Injectable } from '@nestjs/common';
import { chunk, mapValues } from 'es-toolkit';
import type { SaleEntity } from '../sales/sale.entity';
import { buyersKey, saleKeys } from './redis-keys';
import type { Buyer, ReservationId } from './reservation';
import * as stateScripts from './state-scripts';

const BUYERS_PER_CALL = 1000;

/** A summary of a sale's state in Redis, to compare with its row in MySQL. */
export interface ReservationState {
  /** False if the state is missing, half built, or from before a restart or a failover of Redis. */
  isUsable: boolean;
  epoch: number;
  remaining: number;
  endTime: number;
  isWithdrawn: boolean;
  /** The number of reservations that have not yet been published to RabbitMQ. */
  unpublished: number;
}

type StateReply = [unpublished: number, ...fields: (string | null)[]];

/**
 * Maintains each sale's stock reservation state in Redis: its terms, its remaining units and its buyers. That state
 * decides attempts to buy without MySQL. It may be lost or wrong, so MySQL checks each reservation again.
 */
@Injectable()
export class ReservationStore {
  private readonly scripts: Record<keyof typeof stateScripts, Script<unknown>>;

  constructor(private readonly redis: RedisConnection) {
    this.scripts = mapValues({ ...stateScripts }, (lua, name) =>
      redis.defineScript(`reservation_${name}`, lua),
    );
  }

  /** Replaces the sale's state, unless a build of a later epoch has begun. */
  async build(sale: SaleEntity, buyers: readonly Buyer[]): Promise<void> {
    const keys = saleKeys(sale.id);
    const fields = {
      // The run id is read first, so that the state is unusable if Redis restarts during the build.
      run: this.redis.runId,
      remaining: sale.remaining,
      captcha: Number(sale.captcha),
      withdrawn: Number(sale.isWithdrawn),
      start: sale.startTime.getTime(),
      end: sale.endTime.getTime(),
    };
    if (!(await this.scripts.BEGIN_BUILD(keys, sale.epoch))) return;
    for (const batch of chunk(buyers, BUYERS_PER_CALL))
      await this.scripts.ADD_BUYERS(keys, sale.epoch, ...toArguments(batch));
    await this.scripts.FINISH_BUILD(keys, sale.epoch, buyers.length, ...Object.entries(fields).flat());
  }

  /** Copies an earlier end time and the SKU's shelf state, which need no new epoch. */
  async update({ id, endTime, isWithdrawn }: SaleEntity): Promise<void> {
    await this.scripts.UPDATE(saleKeys(id), endTime.getTime(), Number(isWithdrawn));
  }

  /**
   * Puts the buyers' units back on sale. Returns false if it must be tried again later.
   * @param epoch the sale's epoch at the time that MySQL freed the units
   */
  async release(saleId: number, epoch: number, buyers: readonly Buyer[]): Promise<boolean> {
    return (
      (await this.scripts.RELEASE(saleKeys(saleId), this.redis.runId, epoch, ...toArguments(buyers))) === 1
    );
  }

  /** Finds the reservation of the shopper's queued or live order. */
  async findReservationId(saleId: number, shopperId: string): Promise<ReservationId | undefined> {
    return (await this.redis.call((client) => client.hget(buyersKey(saleId), shopperId))) ?? undefined;
  }

  async getState(saleId: number): Promise<ReservationState> {
    const reply = (await this.scripts.READ_STATE(saleKeys(saleId))) as StateReply;
    const [unpublished, runId, epoch, remaining, endTime, withdrawn] = reply;
    return {
      isUsable: runId === this.redis.runId,
      epoch: Number(epoch),
      remaining: Number(remaining),
      endTime: Number(endTime),
      isWithdrawn: withdrawn === '1',
      unpublished,
    };
  }

  async delete(saleId: number): Promise<void> {
    await this.redis.call((client) => client.unlink(saleKeys(saleId)));
  }
}

function toArguments(buyers: readonly Buyer[]): string[] {
  return buyers.flatMap(({ shopperId, reservationId }) => [shopperId, reservationId]);
}
