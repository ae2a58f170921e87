import { LockBusyError, LockLostError, Locks } from '@huojia/platform/lock';
import { QueueAdmin, QUEUES } from '@huojia/platform/messaging';
import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError, log, runInBackground, withTimeout } from '@huojia/platform/runtime';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Counter } from 'prom-client';
import { parseOrderId } from '../orders/order-ids';
import { readSale, readSales, type StoredSale } from '../sales/stored-sale';
import { Gate, type GateState } from './gate';
import { IntentRelay } from './intent-relay';

const ROUND_MS = 500;
const LATER_ROUND_MS = 3000;
const LEASE_MS = 2000;
/** With nothing on its way and nothing changing for this long, a difference is no longer lag. */
const DISAGREEMENT_MS = 10_000;
/** How long after a sale's end its accepted attempts may still become orders. */
const SETTLING_MS = 10 * 60_000;
/** Sales that start later than this are tended less often. */
const LOOKAHEAD_MS = 10 * 60_000;

const rebuilds = new Counter({ name: 'huojia_gate_builds_total', help: 'Gates built from MySQL' });

/** Keeps each sale's gate in line with MySQL. */
@Injectable()
export class GateKeeper implements OnApplicationBootstrap {
  private readonly ensuring = new Map<number, Promise<void>>();
  private readonly disagreements = new Map<number, { about: string; since: number }>();

  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly locks: Locks,
    private readonly queues: QueueAdmin,
    private readonly relay: IntentRelay,
    private readonly workers: WorkerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    this.workers.register('Keeping the gates', ROUND_MS, async () => {
      await this.tendAll('<');
      return false;
    });
    // A sale that was put off while Redis could not be told would otherwise open at its old time.
    this.workers.register('Keeping later gates', LATER_ROUND_MS, async () => {
      await this.tendAll('>=');
      return false;
    });
  }

  /** For a sale that has just changed. */
  ensure(saleId: number): Promise<void> {
    const update = async (): Promise<void> => {
      await this.rebuildIf(saleId, isOutdated);
      const sale = await readSale(this.database, saleId);
      if (sale) await this.closeIfDrained(sale);
    };
    return withTimeout('redis', () => runInBackground(update));
  }

  /** For the many attempts that all find no gate at once. */
  reopen(saleId: number): Promise<void> {
    const ensuring =
      this.ensuring.get(saleId) ??
      runInBackground(() => this.rebuildIf(saleId, isOutdated)).finally(() => this.ensuring.delete(saleId));
    this.ensuring.set(saleId, ensuring);
    ensuring.catch(() => undefined);
    return withTimeout('redis', () => ensuring);
  }

  /** One sale that fails does not keep the others waiting for their turn. */
  private async tendAll(starting: '<' | '>='): Promise<void> {
    const sales = await readSales(
      this.database,
      `WHERE is_settled = 0 AND LEAST(start_time, end_time) ${starting} ?`,
      [new Date(Date.now() + LOOKAHEAD_MS)],
    );
    const failures: unknown[] = [];
    for (const sale of sales) await this.tend(sale).catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }

  private async tend(sale: StoredSale): Promise<void> {
    if (Date.now() > sale.endTime.getTime() + SETTLING_MS) return this.settle(sale.id);
    const state = await this.gate.inspect(sale.id);
    if (!isCurrent(sale, state)) return this.reopen(sale.id);
    if (state.unrelayed > 0) this.relay.wake(sale.id);
    await this.closeIfDrained(sale);
    if (await this.hasLongDisagreed(sale, state))
      await this.rebuildIf(sale.id, ({ version }) => version === sale.version);
  }

  /**
   * After the end, a gate that agrees with MySQL has no attempt on its way, since each would leave it a unit short.
   * The unsold units can then go back without waiting for the sale to be settled.
   */
  private async closeIfDrained(sale: StoredSale): Promise<void> {
    if (sale.isClosed || sale.endTime > new Date()) return;
    const state = await this.gate.inspect(sale.id);
    if (!isCurrent(sale, state) || state.remaining !== sale.remaining) return;
    await this.database.execute(
      'UPDATE sale SET is_closed = 1, version = version + 1 WHERE id = ? AND version = ?',
      [sale.id, sale.version],
    );
  }

  private async hasLongDisagreed({ id, remaining, version }: StoredSale, state: GateState): Promise<boolean> {
    const [about, earlier] = [`${version} ${state.remaining}`, this.disagreements.get(id)];
    if (state.remaining === remaining || state.unrelayed > 0) this.disagreements.delete(id);
    else if (earlier?.about !== about) this.disagreements.set(id, { about, since: performance.now() });
    else if (performance.now() - earlier.since > DISAGREEMENT_MS) {
      // A broker that is down or backed up may still hold the difference, and gets as long again once it is not.
      if ((await this.queues.countWaiting(QUEUES.reservations).catch(() => Infinity)) === 0) return true;
      this.disagreements.delete(id);
    }
    return false;
  }

  /** The lock only saves work. Of two builds at once, the later epoch wins, and MySQL refuses the other's attempts. */
  private async rebuildIf(
    saleId: number,
    isNeeded: (sale: StoredSale, state: GateState) => boolean,
  ): Promise<void> {
    const rebuild = async (): Promise<void> => {
      const [sale, state] = [await readSale(this.database, saleId), await this.gate.inspect(saleId)];
      if (!sale || sale.isSettled) return;
      if (isNeeded(sale, state)) await this.build(saleId, state.epoch);
      else await this.gate.update(sale);
    };
    await this.locks
      .reentrant(`gate:${saleId}`, LEASE_MS)
      .withLock(rebuild, { waitMs: 2 * LEASE_MS })
      .catch((error: unknown) => {
        throw error instanceof LockBusyError || error instanceof LockLostError
          ? new DependencyUnavailableError('redis', error)
          : error;
      });
  }

  /** From what is left, never from the opening stock. */
  private async build(saleId: number, gateEpoch: number): Promise<void> {
    const { sale, orders } = await this.database.transaction(async (sql) => {
      // Past the gate's too, which is ahead after MySQL is restored from a backup.
      await sql.execute(
        'UPDATE sale SET epoch = GREATEST(epoch, ?) + 1, version = version + 1 WHERE id = ?',
        [gateEpoch, saleId],
      );
      return {
        sale: await readSale(sql, saleId),
        orders: await sql.rows<{ orderId: string; shopperId: Buffer }>(
          'SELECT order_id AS orderId, shopper_id AS shopperId FROM sale_order WHERE sale_id = ? AND is_live = 1',
          [saleId],
        ),
      };
    });
    if (!sale) return;
    await this.gate.build(
      sale,
      orders.map(({ orderId, shopperId }) => ({
        shopperId: shopperId.toString(),
        ticket: parseOrderId(orderId)?.ticket ?? '',
      })),
    );
    rebuilds.inc();
    log.info({ saleId, epoch: sale.epoch, remaining: sale.remaining }, 'Built a gate');
  }

  /** The last epoch has no gate, so whatever has not arrived by now reads as failed. */
  private async settle(saleId: number): Promise<void> {
    await this.gate.remove(saleId);
    await this.database.transaction(async (sql) => {
      await readSale(sql, saleId, 'FOR UPDATE');
      // Counted again, because an instance of the first release takes payments during an upgrade and counts none.
      await sql.execute(
        `UPDATE sale SET is_settled = 1, is_closed = 1, epoch = epoch + 1, version = version + 1,
           paid = (SELECT COUNT(*) FROM sale_order WHERE sale_id = sale.id AND state = 'paid')
         WHERE id = ?`,
        [saleId],
      );
    });
    this.disagreements.delete(saleId);
  }
}

const isOutdated = (sale: StoredSale, state: GateState): boolean =>
  !state.isOpen || state.epoch !== sale.epoch;

const isCurrent = (sale: StoredSale, state: GateState): boolean =>
  !isOutdated(sale, state) &&
  state.endTime === sale.endTime.getTime() &&
  state.isWithdrawn === sale.isWithdrawn;
