import { StaffCredentials } from '@huojia/platform/auth';
import { Module } from '@nestjs/common';
import { ListClient } from './list-client';
import { ProductClient } from './product-client';
import { ProductCredentials } from './product-credentials';

/** The service's settings must include `PRODUCT_URL`. */
@Module({ providers: [ProductClient], exports: [ProductClient] })
export class ProductClientModule {}

/** The service's settings must include `LIST_URL`. */
@Module({ providers: [ListClient], exports: [ListClient] })
export class ListClientModule {}

/** For `AuthModule`, in a service that asks product about API keys and revoked staff tokens. */
@Module({
  imports: [ProductClientModule],
  providers: [{ provide: StaffCredentials, useClass: ProductCredentials }],
  exports: [StaffCredentials],
})
export class ProductCredentialsModule {}
