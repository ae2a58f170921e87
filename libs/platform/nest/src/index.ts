export { MESSAGE_TRANSPORT, startApplication, stopApplication, type MessageTransport } from './application';
export { HealthService } from './health/health.service';
export { clientOf } from './http/client-of';
export {
  BadInputError,
  DescribedBody,
  Endpoint,
  LenientBody,
  problemsOf,
  ValidBody,
  ValidParam,
  ValidQuery,
} from './http/endpoint';
export { APPLICATION_OPTIONS, createHttpAdapter } from './http/http-adapter';
export { TakesIdempotencyKey } from './http/idempotency-key';
export { LenientQuery } from './http/known-parameters';
export { unknownFields } from './http/unknown-fields';
export { visitorOf, WithVisitorId } from './http/visitor-of';
export { MetricsService } from './metrics/metrics.service';
export { describeApplication, type Operation } from './open-api/describe-application';
export { runService } from './run-service';
export { ServiceModule } from './service.module';
export type { PollingWorker } from './workers/polling-worker';
export { WorkerRegistry } from './workers/worker-registry';
export { raiseBodyLimit } from './http/body-limit';
