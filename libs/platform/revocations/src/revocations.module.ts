import { ShopperRevocations } from '@huojia/platform/auth';
import { Module } from '@nestjs/common';
import { RevocationPruner } from './revocation-pruner';
import { RevocationsRepository } from './revocations.repository';
import { RevokedShopperTokens } from './revoked-shopper-tokens';

/** Stores revoked tokens. The service's database needs `createRevocations` and `RevocationEntity`. */
@Module({ providers: [RevocationPruner, RevocationsRepository], exports: [RevocationsRepository] })
export class RevocationsModule {}

/** Adds what `AuthModule` needs for shoppers' routes. */
@Module({
  imports: [RevocationsModule],
  providers: [RevokedShopperTokens, { provide: ShopperRevocations, useExisting: RevokedShopperTokens }],
  exports: [RevocationsModule, RevokedShopperTokens, ShopperRevocations],
})
export class ShopperRevocationsModule {}
