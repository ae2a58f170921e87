import { RedisConnection, type Script } from '@huojia/platform/redis';
import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import type { StoredSale } from '../sales/stored-sale';
import * as scripts from './gate-scripts';

const BUYERS_PER_CALL = 1000;
const ATTEMPTS_PER_CALL = 200;

/** `epoch-number`: the part of an order's id that the gate gives out. */
type Ticket = string;

export interface Buyer {
  shopperId: string;
  ticket: Ticket;
}

export type Turned = 'rate-limited' | 'not-started' | 'ended' | 'withdrawn' | 'sold-out' | 'wrong-captcha';
export type Verdict<Good> = [Good | 'no-gate' | Turned] | ['queued' | 'already-ordered', Ticket];

export interface GateState {
  isOpen: boolean;
  epoch: number;
  remaining: number;
  endTime: number;
  isWithdrawn: 0 | 1;
  unrelayed: number;
}

interface Attempt {
  shopperId: string;
  proof: string;
  resolve: (verdict: Verdict<never>) => void;
  reject: (error: unknown) => void;
}

const buyersOf = (saleId: number): string => `{sale:${saleId}}:buyers`;
const intentsOf = (saleId: number): string => `{sale:${saleId}}:intents`;
const keysOf = (saleId: number): string[] => [`{sale:${saleId}}:gate`, buyersOf(saleId), intentsOf(saleId)];
const shopperKeys = (saleId: number, shopperId: string): string[] => [
  `{sale:${saleId}}:bucket:${shopperId}`,
  `{sale:${saleId}}:captcha:${shopperId}`,
];
const keysFor = (saleId: number, shopperId: string): string[] => [
  ...keysOf(saleId),
  ...shopperKeys(saleId, shopperId),
];

/** The attempt was sent to Redis and got no reply, so it may have taken a unit, or may still take one. */
export class OutcomeUnknown extends Error {}

/** A sale's state in Redis. It is fast, and may be lost or wrong: MySQL has the last word. */
@Injectable()
export class Gate {
  private readonly run: Record<keyof typeof scripts, Script<unknown>>;
  private readonly gathering = new Map<number, Attempt[]>();

  constructor(private readonly redis: RedisConnection) {
    const defined = Object.entries(scripts).map(([name, lua]) => [
      name,
      redis.defineScript(`gate_${name}`, lua),
    ]);
    this.run = Object.fromEntries(defined) as typeof this.run;
  }

  /** Those of one turn of the event loop share a call, which costs more than judging them does. */
  attempt(saleId: number, shopperId: string, proof: string): Promise<Verdict<never>> {
    let batch = this.gathering.get(saleId);
    if (!batch || batch.length >= ATTEMPTS_PER_CALL) {
      const opened: Attempt[] = [];
      this.gathering.set(saleId, opened);
      setImmediate(() => void this.judge(saleId, opened));
      batch = opened;
    }
    return new Promise((resolve, reject) => batch.push({ shopperId, proof, resolve, reject }));
  }

  admitToCaptcha(saleId: number, shopperId: string): Promise<Verdict<'admitted'>> {
    return this.run.ADMIT_TO_CAPTCHA(keysFor(saleId, shopperId), this.redis.runId, shopperId) as Promise<
      Verdict<'admitted'>
    >;
  }

  /** A shopper has one at a time. */
  async keepCaptcha(saleId: number, shopperId: string, proof: string): Promise<void> {
    await this.run.KEEP_CAPTCHA(keysFor(saleId, shopperId), proof);
  }

  /** False when it must be tried again. The epoch is the sale's at the time that the units came back. */
  async giveBack(saleId: number, epoch: number, buyers: readonly Buyer[]): Promise<boolean> {
    return (await this.run.GIVE_BACK(keysOf(saleId), this.redis.runId, epoch, ...flat(buyers))) === 1;
  }

  /** Does nothing where a later epoch has got there first. */
  async build(
    { id, epoch, remaining, startTime, endTime, captcha, isWithdrawn }: StoredSale,
    buyers: readonly Buyer[],
  ): Promise<void> {
    const [keys, run] = [keysOf(id), this.redis.runId];
    if (!(await this.run.BEGIN_BUILD(keys, epoch))) return;
    for (const some of chunk(buyers, BUYERS_PER_CALL)) await this.run.ADD_BUYERS(keys, epoch, ...flat(some));
    const fields = {
      run,
      remaining,
      captcha,
      withdrawn: isWithdrawn,
      start: startTime.getTime(),
      end: endTime.getTime(),
    };
    await this.run.OPEN(keys, epoch, buyers.length, ...Object.entries(fields).flat());
  }

  async update({ id, endTime, isWithdrawn }: StoredSale): Promise<void> {
    await this.run.UPDATE(keysOf(id), endTime.getTime(), isWithdrawn);
  }

  /** The ticket of the shopper's attempt or live order, if the gate has one. */
  async ticketOf(saleId: number, shopperId: string): Promise<Ticket | undefined> {
    return (await this.redis.call((client) => client.hget(buyersOf(saleId), shopperId))) ?? undefined;
  }

  async inspect(saleId: number): Promise<GateState> {
    const [unrelayed, run, epoch, remaining, endTime, withdrawn] = (await this.run.INSPECT(
      keysOf(saleId),
    )) as [number, ...(string | null)[]];
    return {
      isOpen: run === this.redis.runId,
      epoch: Number(epoch),
      remaining: Number(remaining),
      endTime: Number(endTime),
      isWithdrawn: withdrawn === '1' ? 1 : 0,
      unrelayed,
    };
  }

  async remove(saleId: number): Promise<void> {
    await this.redis.call((client) => client.unlink(keysOf(saleId)));
  }

  async oldestIntents(
    saleId: number,
    count: number,
  ): Promise<(Buyer & { entryId: string; acceptedAt: number })[]> {
    const entries = await this.redis.call((client) =>
      client.xrange(intentsOf(saleId), '-', '+', 'COUNT', count),
    );
    return entries.map(([entryId, [ticket = '', shopperId = '']]) => ({
      entryId,
      ticket,
      shopperId,
      acceptedAt: parseInt(entryId),
    }));
  }

  async dropIntents(saleId: number, entryIds: readonly string[]): Promise<void> {
    await this.redis.call((client) => client.xdel(intentsOf(saleId), ...entryIds));
  }

  private async judge(saleId: number, attempts: readonly Attempt[]): Promise<void> {
    if (this.gathering.get(saleId) === attempts) this.gathering.delete(saleId);
    const [keys, values] = [keysOf(saleId), new Array<string>()];
    for (const { shopperId, proof } of attempts) {
      keys.push(...shopperKeys(saleId, shopperId));
      values.push(shopperId, proof);
    }
    try {
      // This throws while Redis is disconnected, when nothing is sent and the outcome is certain.
      const { runId } = this.redis;
      const verdicts = (await this.run.ATTEMPTS(keys, runId, ...values).catch((cause: unknown) => {
        throw new OutcomeUnknown('Redis did not reply to an attempt', { cause });
      })) as Verdict<never>[];
      verdicts.forEach((verdict, at) => attempts[at]?.resolve(verdict));
    } catch (error) {
      for (const { reject } of attempts) reject(error);
    }
  }
}

const flat = (buyers: readonly Buyer[]): string[] =>
  buyers.flatMap(({ shopperId, ticket }) => [shopperId, ticket]);
