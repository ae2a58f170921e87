import 'reflect-metadata';
import {
  APPLICATION_OPTIONS,
  createHttpAdapter,
  startApplication,
  stopApplication,
} from '@huojia/platform/nest';
import { log, readSettings } from '@huojia/platform/runtime';
import { Test } from '@nestjs/testing';
import { useStaffToken } from './api';
import { eventually } from './eventually';
import { settings } from './home';
import { signStaffToken } from './tokens';

/**
 * Boots a service in this process, on the test shop's servers, and waits until it reaches them all.
 * @param options.settings what to change in the shop's settings
 * @param options.providers pairs of a token and the value that replaces its provider, such as a fake of another service
 */
export async function bootService(rootModule, schema, { settings: changed = {}, providers = [] } = {}) {
  log.level = process.env.LOG_LEVEL ?? 'silent';
  const parsed = { ...readSettings(schema, { ...settings, PORT: '1', ...changed }), PORT: 0 };
  const builder = Test.createTestingModule({ imports: [rootModule.forRoot(parsed)] });
  for (const [token, value] of providers) builder.overrideProvider(token).useValue(value);
  const app = (await builder.compile()).createNestApplication(createHttpAdapter(parsed), APPLICATION_OPTIONS);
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
  afterAll(() => service.stop?.());
  return service;
}
