import { SETTINGS } from '@huojia/platform/runtime';
import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { HealthController } from './health/health.controller';
import { HealthService } from './health/health.service';
import { EnvelopeFilter } from './http/envelope.filter';
import { UnknownParametersGuard } from './http/unknown-parameters.guard';
import { MetricsController } from './metrics/metrics.controller';
import { MetricsService } from './metrics/metrics.service';
import { SERVICE_OPTIONS, type ServiceOptions } from './service-options';
import { WorkerRegistry } from './workers/worker-registry';

/** What every service has: its settings, health checks, metrics, background workers and error envelope. */
@Module({})
export class ServiceModule {
  static forRoot(options: ServiceOptions): DynamicModule {
    return {
      module: ServiceModule,
      global: true,
      controllers: [HealthController, MetricsController],
      providers: [
        { provide: SERVICE_OPTIONS, useValue: options },
        { provide: SETTINGS, useValue: options.settings },
        { provide: APP_FILTER, useClass: EnvelopeFilter },
        { provide: APP_GUARD, useClass: UnknownParametersGuard },
        HealthService,
        MetricsService,
        WorkerRegistry,
      ],
      exports: [SETTINGS, HealthService, MetricsService, WorkerRegistry],
    };
  }
}
