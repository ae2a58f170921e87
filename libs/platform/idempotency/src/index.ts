export { createIdempotentRequests } from './create-idempotent-requests.migration';
export { IdempotencyModule } from './idempotency.module';
export { IdempotentRequestEntity } from './idempotent-request.entity';
export { IdempotentRequests } from './idempotent-requests';
