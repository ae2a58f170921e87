import { log } from '@huojia/platform/runtime';
import { ModulesContainer } from '@nestjs/core';
import type { CustomTransportStrategy } from '@nestjs/microservices';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { HealthService } from './health/health.service';
import { drain } from './http/drain';
import { serveOpenApi } from './open-api/serve-open-api';
import { SERVICE_OPTIONS, type ServiceOptions } from './service-options';

/** The injection token of the transport that delivers queue messages to the service's consumers. */
export const MESSAGE_TRANSPORT = Symbol('message transport');

export interface MessageTransport extends CustomTransportStrategy {
  /** Waits for the messages that are being handled. It is idempotent. */
  close(): Promise<void>;
}

/**
 * Connects, starts the workers and consumers, and listens. `runService` and the service tests both boot with it.
 * @param stopping ends the start-up before the port is opened. The caller must still call `stopApplication`.
 */
export async function startApplication(app: NestFastifyApplication, stopping?: AbortSignal): Promise<void> {
  const { name, settings } = app.get<ServiceOptions>(SERVICE_OPTIONS);
  serveOpenApi(app, name);
  const strategy = findTransport(app);
  if (strategy) app.connectMicroservice({ strategy });
  await app.init();
  await app.startAllMicroservices();
  await app.get(HealthService).waitUntilConnected(stopping);
  if (stopping?.aborted) return;
  await app.listen(settings.PORT, settings.HOST);
  log.info({ port: settings.PORT }, 'Listening');
}

/**
 * Requests and messages finish first, since they may wait for a worker. Nest's hooks then run in this order:
 * `onModuleDestroy`, in which features cancel long work; `beforeApplicationShutdown`, in which the workers stop; and
 * `onApplicationShutdown`, in which connections close.
 */
export async function stopApplication(app: NestFastifyApplication): Promise<void> {
  await drain(app.getHttpServer());
  await findTransport(app)?.close();
  await app.close();
}

/** An instance that consumes no messages has no transport. */
function findTransport(app: NestFastifyApplication): MessageTransport | undefined {
  const isProvided = [...app.get(ModulesContainer).values()].some((module) =>
    module.hasProvider(MESSAGE_TRANSPORT),
  );
  return isProvided ? app.get<MessageTransport>(MESSAGE_TRANSPORT) : undefined;
}
