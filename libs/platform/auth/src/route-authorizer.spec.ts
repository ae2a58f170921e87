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

/** Starts a service with one route, and gives the code that a stranger gets from it. */
async function codeForStranger(decorators, { providers = [credentials], hasShopperRoutes = false } = {}) {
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

it('goes by what a route declares, whatever its path', async () => {
  expect(await codeForStranger([Public()])).toBe(200);
  expect(await codeForStranger([ForServices()])).toBe(209);
});

it('does not start with a route that declares nothing', async () => {
  await expect(codeForStranger([])).rejects.toThrow('GET /api/report does not declare who may call it.');
});

it('does not start without a way to check revocations', async () => {
  await expect(codeForStranger([Public()], { providers: [] })).rejects.toThrow('StaffCredentials');
  await expect(codeForStranger([ForShoppers()])).rejects.toThrow('hasShopperRoutes');
  await expect(codeForStranger([ForShoppers()], { hasShopperRoutes: true })).rejects.toThrow(
    'ShopperRevocations',
  );
});
