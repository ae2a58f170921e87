import 'reflect-metadata';
import { AuthModule, StaffCredentials } from '@huojia/platform/auth';
import { log, readSettings, serviceSettings } from '@huojia/platform/runtime';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Server } from '@nestjs/microservices';
import { MESSAGE_TRANSPORT, startApplication, stopApplication } from './application';
import { HealthService } from './health/health.service';
import { APPLICATION_OPTIONS, createHttpAdapter } from './http/http-adapter';
import { ServiceModule } from './service.module';
import { WorkerRegistry } from './workers/worker-registry';

log.level = 'silent';

const secret = 'x'.repeat(32);
const environment = { PORT: '1', INNER_KEY: secret, STAFF_JWT_SECRET: secret };
const settings = { ...readSettings(serviceSettings, environment), PORT: 0 };

let app;
let steps;

class RecordingTransport extends Server {
  private isClosed = false;

  listen(onListening) {
    steps.push('consume');
    onListening();
  }

  async close() {
    if (!this.isClosed) steps.push('stop consuming');
    this.isClosed = true;
  }
}

@Module({
  providers: [
    { provide: StaffCredentials, useValue: {} },
    { provide: MESSAGE_TRANSPORT, useClass: RecordingTransport },
  ],
  exports: [StaffCredentials],
})
class FeatureModule {
  onModuleInit() {
    steps.push('connect');
  }

  onModuleDestroy() {
    steps.push('cancel');
  }

  onApplicationShutdown() {
    steps.push('disconnect');
  }
}

@Module({
  imports: [
    ServiceModule.forRoot({ name: 'shop', settings, essentialDependencies: ['broker'] }),
    AuthModule.forRoot({ imports: [FeatureModule] }),
  ],
})
class ShopModule {}

const START_STEPS = ['connect', 'work', 'consume'];
const STOP_STEPS = ['stop consuming', 'cancel', 'stop working', 'disconnect'];

beforeEach(async () => {
  steps = [];
  app = await NestFactory.create(ShopModule, createHttpAdapter(settings), APPLICATION_OPTIONS);
  const job = async () => void steps.push('work');
  app.get(WorkerRegistry).register('Job', 60_000, job, { onStop: async () => steps.push('stop working') });
});

it('runs each step once, and disconnects only after the consumers and workers have stopped', async () => {
  await startApplication(app);
  await stopApplication(app);

  expect(steps).toEqual([...START_STEPS, ...STOP_STEPS]);
});

it('stops waiting for its dependencies, and never opens its port, when it is stopped during start-up', async () => {
  const stopping = new AbortController();
  const check = jest.fn(async () => {
    stopping.abort();
    throw new Error('down');
  });
  app.get(HealthService).addCheck('broker', check);

  await startApplication(app, stopping.signal);
  const isListening = app.getHttpServer().listening;
  await stopApplication(app);

  expect(isListening).toBe(false);
  expect(check).toHaveBeenCalledTimes(1);
  expect(steps).toEqual([...START_STEPS, ...STOP_STEPS]);
});

it('is not ready while one of several connections to an essential dependency is down', async () => {
  let isUp = true;
  app.get(HealthService).addCheck('broker', async () => expect(isUp).toBe(true));
  app.get(HealthService).addCheck('broker', async () => undefined);
  await startApplication(app);
  const before = await app.inject('/health/ready');
  isUp = false;
  const after = await app.inject('/health/ready');
  await stopApplication(app);

  expect([before.statusCode, after.statusCode]).toEqual([200, 503]);
  expect(after.json().data.dependencies).toEqual({ broker: 'down' });
});
