import 'reflect-metadata';
import type { DynamicModule, Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { CustomTransportStrategy } from '@nestjs/microservices';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { setFlagsFromString } from 'node:v8';
import { collectDefaultMetrics } from 'prom-client';
import type { z } from 'zod';
import { guardRoutes } from '../auth/guard-routes';
import { untilConnected } from '../dependencies/health';
import { drain } from '../http/drain';
import { ESSENTIAL_DEPENDENCIES, OperationsController } from '../http/operations.controller';
import { EnvelopeFilter, setStatusFromCode } from '../http/envelope.filter';
import { createHttpServer } from '../http/http-server';
import { serveOpenApi } from '../http/open-api';
import { UnknownParametersGuard } from '../http/unknown-parameters.guard';
import { log, nestLog, stopWithError } from '../observing/log';
import { readSettings, SETTINGS, type ServiceSettings } from './settings';
import { onShutdown, shutDownOnSignals } from './shutdown';

interface ServiceDescription<S extends ServiceSettings> {
  name: string;
  module: Type;
  settings: z.ZodType<S>;
  /** The dependencies without which it is not ready. Others only degrade it. */
  essential: readonly string[];
  consumers?: (settings: S) => CustomTransportStrategy;
}

export function startService<S extends ServiceSettings>(service: ServiceDescription<S>): void {
  // On a large machine V8 lets the heap grow to four times what is live, which an import soon reaches.
  setFlagsFromString('--heap-growing-percent=50');
  log.setBindings({ service: service.name });
  process.on('uncaughtException', stopWithError);
  shutDownOnSignals();
  start(service).catch(stopWithError);
}

async function start<S extends ServiceSettings>(service: ServiceDescription<S>): Promise<void> {
  const settings = readSettings(service.settings, process.env);
  log.level = settings.LOG_LEVEL;
  collectDefaultMetrics();

  const root: DynamicModule = {
    module: service.module,
    controllers: [OperationsController],
    providers: [
      { provide: SETTINGS, useValue: settings },
      { provide: ESSENTIAL_DEPENDENCIES, useValue: service.essential },
    ],
  };
  const adapter = createHttpServer(settings);
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, {
    logger: nestLog,
    bodyParser: false,
    abortOnError: false,
  });
  app.useGlobalFilters(new EnvelopeFilter());
  app.useGlobalGuards(new UnknownParametersGuard());
  setStatusFromCode(adapter.getInstance());
  guardRoutes(adapter.getInstance(), app, settings);
  serveOpenApi(app, service.name);
  if (service.consumers) app.connectMicroservice({ strategy: service.consumers(settings) });

  await app.init();
  await app.startAllMicroservices();
  onShutdown(() => app.close());
  await untilConnected();
  await app.listen(settings.PORT, settings.HOST);
  onShutdown(() => drain(app.getHttpServer()));
  log.info({ port: settings.PORT }, 'Listening');
}
