import 'reflect-metadata';
import {
  APPLICATION_OPTIONS,
  createHttpAdapter,
  startApplication,
  stopApplication,
  WorkerRegistry,
} from '@huojia/platform/nest';
import { log, readSettings } from '@huojia/platform/runtime';
import { HttpAdapterHost } from '@nestjs/core';
import { Test } from '@nestjs/testing';
import { useStaffToken } from './api';
import { eventually } from './eventually';
import { settings } from './home';
import { signStaffToken } from './tokens';

/** Cuts short the pauses of the service's workers. Returns a function that stops doing so. */
function hurryWorkers(app) {
  const { workers } = app.get(WorkerRegistry);
  // `wake` would ignore a worker whose last run failed, as most first runs do, since no connection is open yet.
  const timer = setInterval(() => workers.forEach((worker) => worker.endPause?.()), 100).unref();
  return () => clearInterval(timer);
}

/**
 * Boots a service in this process, on the test shop's servers, and waits until it reaches them all.
 * @param options.settings what to change in the shop's settings
 * @param options.providers pairs of a token and the value that replaces its provider, such as a fake of another service
 * @param options.hurry whether the workers skip their pauses until the service is ready
 */
export async function bootService(
  rootModule,
  schema,
  { settings: changed = {}, providers = [], hurry = false } = {},
) {
  log.level = process.env.LOG_LEVEL ?? 'silent';
  const parsed = { ...readSettings(schema, { ...settings, PORT: '1', ...changed }), PORT: 0 };
  const builder = Test.createTestingModule({ imports: [rootModule.forRoot(parsed)] });
  for (const [token, value] of providers) builder.overrideProvider(token).useValue(value);
  const app = (await builder.compile()).createNestApplication(createHttpAdapter(parsed), APPLICATION_OPTIONS);
  const stopHurrying = hurry ? hurryWorkers(app) : undefined;
  await startApplication(app);

  const url = await app.getUrl();
  try {
    await eventually(async () => {
      const { data } = await (await fetch(`${url}/health/ready`)).json();
      expect(Object.entries(data.dependencies).filter(([, state]) => state !== 'up')).toEqual([]);
    });
  } catch (error) {
    await stopApplication(app);
    throw error;
  } finally {
    stopHurrying?.();
  }
  return { url, get: (token) => app.get(token), stop: () => stopApplication(app) };
}

/**
 * Runs a service for the tests of one file or `describe` block. `call`, `asStaff` and the other helpers then send
 * their requests to it, and not to the gateway.
 */
export function useService(name, rootModule, schema, options = {}) {
  const service = {};
  beforeAll(async () => {
    Object.assign(service, await bootService(rootModule, schema, options));
    settings.HUOJIA_URL = service.url;
    settings[`${name.toUpperCase()}_URL`] = service.url;
    // Only the user service can sign staff in.
    if (name !== 'user') useStaffToken(signStaffToken());
  });
  afterAll(async () => {
    if (!service.stop) return;
    // No more requests will come, so the shutdown need not wait for any on the tests' keep-alive connections.
    service.get(HttpAdapterHost).httpAdapter.getHttpServer().closeIdleConnections();
    await service.stop();
  });
  return service;
}
