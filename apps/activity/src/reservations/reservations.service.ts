import { RedisConnection, type Script } from '@huojia/platform/redis';
import { Injectable } from '@nestjs/common';
import { saleKeys, shopperKeys } from './redis-keys';
import type { AttemptReply, CaptchaReply } from './reservation';
import { CHECK_CAPTCHA_REQUEST, RESERVE, SAVE_CAPTCHA } from './shopper-scripts';

const ATTEMPTS_PER_CALL = 200;

interface PendingAttempt {
  shopperId: string;
  address: string;
  captchaSolution: string;
  resolve: (reply: AttemptReply) => void;
  reject: (error: unknown) => void;
}

/** An attempt was sent to Redis and got no reply, so it may have reserved a unit, or may still reserve one. */
export class OutcomeUnknownError extends Error {}

/** Decides shoppers' requests in Redis alone: it reserves units, and checks and saves captchas. */
@Injectable()
export class ReservationsService {
  private readonly reserveScript: Script<AttemptReply[]>;
  private readonly checkCaptchaRequestScript: Script<CaptchaReply>;
  private readonly saveCaptchaScript: Script<unknown>;
  private readonly openBatchBySaleId = new Map<number, PendingAttempt[]>();

  constructor(private readonly redis: RedisConnection) {
    this.reserveScript = redis.defineScript('reservation_RESERVE', RESERVE);
    this.checkCaptchaRequestScript = redis.defineScript(
      'reservation_CHECK_CAPTCHA_REQUEST',
      CHECK_CAPTCHA_REQUEST,
    );
    this.saveCaptchaScript = redis.defineScript('reservation_SAVE_CAPTCHA', SAVE_CAPTCHA);
  }

  /**
   * Attempts that arrive in one iteration of the event loop share one call to Redis, since the round trip costs more
   * than deciding an attempt.
   */
  reserve(
    saleId: number,
    shopperId: string,
    address: string,
    captchaSolution: string,
  ): Promise<AttemptReply> {
    const open = this.openBatchBySaleId.get(saleId);
    const batch = open && open.length < ATTEMPTS_PER_CALL ? open : this.openBatch(saleId);
    return new Promise((resolve, reject) =>
      batch.push({ shopperId, address, captchaSolution, resolve, reject }),
    );
  }

  checkCaptchaRequest(saleId: number, shopperId: string): Promise<CaptchaReply> {
    const keys = [...saleKeys(saleId), ...shopperKeys(saleId, shopperId)];
    return this.checkCaptchaRequestScript(keys, this.redis.runId, shopperId);
  }

  /** Replaces the shopper's previous captcha for this sale. */
  async saveCaptcha(saleId: number, shopperId: string, solution: string): Promise<void> {
    await this.saveCaptchaScript([...saleKeys(saleId), ...shopperKeys(saleId, shopperId)], solution);
  }

  private openBatch(saleId: number): PendingAttempt[] {
    const batch: PendingAttempt[] = [];
    this.openBatchBySaleId.set(saleId, batch);
    setImmediate(() => void this.sendBatch(saleId, batch));
    return batch;
  }

  private async sendBatch(saleId: number, batch: readonly PendingAttempt[]): Promise<void> {
    if (this.openBatchBySaleId.get(saleId) === batch) this.openBatchBySaleId.delete(saleId);
    const keys = saleKeys(saleId);
    const values: string[] = [];
    for (const { shopperId, address, captchaSolution } of batch) {
      keys.push(...shopperKeys(saleId, shopperId));
      values.push(shopperId, captchaSolution, address);
    }
    try {
      // Reading the run id throws while Redis is disconnected. Nothing has been sent then, so the outcome is known.
      const { runId } = this.redis;
      const replies = await this.reserveScript(keys, runId, ...values).catch((cause: unknown) => {
        throw new OutcomeUnknownError('Redis did not reply to an attempt', { cause });
      });
      replies.forEach((reply, index) => batch[index]?.resolve(reply));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }
}
