import type { KeyHolder } from '@huojia/contracts';
import type { StaffCredentials } from '@huojia/platform/auth';
import { WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError, withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';
import { ProductClient } from './product-client';

const RELOAD_KEYS_MS = 1000;
/** A request whose API key is cached waits only this long for the product service. */
const KNOWN_KEY_WAIT_MS = 500;

/**
 * Asks the product service, which keeps the API keys and the staff's revoked tokens, so that a revocation takes effect
 * at once.
 *
 * While that service is down, a staff token gets 503, since its account may be deleted meanwhile. Keys cannot change
 * then, so they are checked against a cached list, and a payment system can go on confirming orders.
 */
@Injectable()
export class ProductCredentials implements StaffCredentials {
  private holderByKeyHash = new Map<string, KeyHolder>();

  constructor(
    private readonly product: ProductClient,
    workers: WorkerRegistry,
  ) {
    workers.register('Caching the API keys', RELOAD_KEYS_MS, async () => {
      this.holderByKeyHash = new Map(Object.entries(await product.holdersByKeyHash()));
    });
  }

  isRevoked(subjects: readonly string[]): Promise<boolean> {
    return this.product.isRevoked(subjects);
  }

  async holderOfKey(key: string): Promise<KeyHolder | null> {
    const known = this.holderByKeyHash.get(hash('sha256', key));
    if (!known) return this.product.holderOfKey(key);
    try {
      return await withDeadline(KNOWN_KEY_WAIT_MS, () => this.product.holderOfKey(key));
    } catch (error) {
      if (error instanceof DependencyUnavailableError) return known;
      throw error;
    }
  }
}
