import { ProductClientModule } from '@huojia/platform/clients';
import { PublisherModule } from '@huojia/platform/messaging';
import { ShopperRevocationsModule } from '@huojia/platform/revocations';
import { Module } from '@nestjs/common';
import { RevocationStream } from './revocation-stream';
import { ShopperRevoker } from './shopper-revoker';
import { StaffRevoker } from './staff-revoker';

/** Revokes tokens before their expiry, and delivers the revocations to the other services. */
@Module({
  imports: [ProductClientModule, PublisherModule, ShopperRevocationsModule],
  providers: [RevocationStream, ShopperRevoker, StaffRevoker],
  exports: [ShopperRevoker, StaffRevoker],
})
export class RevokersModule {}
