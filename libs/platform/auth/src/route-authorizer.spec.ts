import 'reflect-metadata';
import { SETTINGS } from '@huojia/platform/runtime';
import { Controller, Get, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { AuthModule } from './auth.module';
import { ForServices, ForShoppers, Public } from './route-access';
import { StaffCredentials } from './staff.guard';

const secret = 'x'.repeat(32);
const settings = { INNER_KEY: secret, STAFF_JWT_SECRET: secret, SHOPPER_JWT_SECRET: secret };
const credentials = { provide: StaffCredentials, useValue: {} };

/** Starts a service with one route, and returns the code that an anonymous caller gets from it. */
async function codeForAnonymous(decorators, { providers = [credentials], hasShopperRoutes = false } = {}) {
  @Controller()
  class ReportController {
    @Get('api/report')
    report() {
      return { code: 200 };
    }
  }
  const { prototype } = ReportController;
  for (const decorate of decorators)
    decorate(prototype, 'report', Object.getOwnPropertyDescriptor(prototype, 'report'));

  const provided = [...providers, { provide: SETTINGS, useValue: settings }];
  @Module({ providers: provided, exports: provided })
  class CredentialsModule {}
  @Module({
    imports: [AuthModule.forRoot({ imports: [CredentialsModule], hasShopperRoutes })],
    controllers: [ReportController],
  })
  class ReportModule {}

  const app = await NestFactory.create(ReportModule, new FastifyAdapter(), {
    logger: false,
    abortOnError: false,
  });
  try {
    await app.init();
    return (await app.inject('/api/report')).json().code;
  } finally {
    await app.close();
  }
}

it('guards a route as it declares, whatever its path', async () => {
  expect(await codeForAnonymous([Public()])).toBe(200);
  expect(await codeForAnonymous([ForServices()])).toBe(209);
});

it('does not start with a route that declares nothing', async () => {
  await expect(codeForAnonymous([])).rejects.toThrow('GET /api/report does not declare who may call it.');
});

it('does not start without a way to check revocations', async () => {
  await expect(codeForAnonymous([Public()], { providers: [] })).rejects.toThrow('StaffCredentials');
  await expect(codeForAnonymous([ForShoppers()])).rejects.toThrow('hasShopperRoutes');
  await expect(codeForAnonymous([ForShoppers()], { hasShopperRoutes: true })).rejects.toThrow(
    'ShopperRevocations',
  );
});
