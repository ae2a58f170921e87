import type { KeyHolder } from '@huojia/model';
import type { StaffCredentials } from '@huojia/service';
import { Injectable } from '@nestjs/common';
import { ProductClient } from './product-client';

/**
 * Asks product, which keeps the API keys and the staff's revoked sign-ins. Nothing is cached, so a revocation takes
 * effect at once, and staff routes give 503 while product is down.
 */
@Injectable()
export class ProductCredentials implements StaffCredentials {
  constructor(private readonly product: ProductClient) {}

  isRevoked(subjects: readonly string[]): Promise<boolean> {
    return this.product.isRevoked(subjects);
  }

  holderOfKey(key: string): Promise<KeyHolder | null> {
    return this.product.holderOfKey(key);
  }
}
