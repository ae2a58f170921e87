import { Module } from '@nestjs/common';
import { IdempotentRequests } from './idempotent-requests';

/** The service's database needs `createIdempotentRequests` and `IdempotentRequestEntity`. */
@Module({ providers: [IdempotentRequests], exports: [IdempotentRequests] })
export class IdempotencyModule {}
