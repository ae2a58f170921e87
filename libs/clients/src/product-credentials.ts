import type { KeyHolder } from '@huojia/model';
import { DependencyDown, Repeater, withTimeLimit, type StaffCredentials } from '@huojia/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { hash } from 'node:crypto';
import { ProductClient } from './product-client';

const COPY_KEYS_EVERY_MS = 1000;
/** A request whose key is in the copy waits only this long for a frozen product. */
const KNOWN_KEY_WAIT_MS = 500;

/**
 * Asks product, which keeps the API keys and the staff's revoked sign-ins, so that a revocation takes effect at once.
 *
 * While product is down, a staff token gets 503, since its account may be deleted meanwhile. Keys cannot change then,
 * so they are checked against the last copy of them, and a payment system can go on confirming orders.
 */
@Injectable()
export class ProductCredentials implements StaffCredentials, OnApplicationBootstrap {
  private holderByKeyHash = new Map<string, KeyHolder>();

  constructor(private readonly product: ProductClient) {}

  onApplicationBootstrap(): void {
    new Repeater('Copying the API keys', COPY_KEYS_EVERY_MS, async () => {
      this.holderByKeyHash = new Map(Object.entries(await this.product.holdersByKeyHash()));
      return false;
    }).start();
  }

  isRevoked(subjects: readonly string[]): Promise<boolean> {
    return this.product.isRevoked(subjects);
  }

  async holderOfKey(key: string): Promise<KeyHolder | null> {
    const known = this.holderByKeyHash.get(hash('sha256', key));
    if (!known) return this.product.holderOfKey(key);
    try {
      return await withTimeLimit(KNOWN_KEY_WAIT_MS, () => this.product.holderOfKey(key));
    } catch (error) {
      if (error instanceof DependencyDown) return known;
      throw error;
    }
  }
}
