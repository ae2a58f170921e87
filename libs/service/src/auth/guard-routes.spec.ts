import 'reflect-metadata';
import { Controller, Get, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { guardRoutes } from './guard-routes';
import { ForServices, ForShoppers, Public } from './route-access';
import { StaffCredentials } from './staff-access';

const secret = 'x'.repeat(32);
const settings = { INNER_KEY: secret, STAFF_JWT_SECRET: secret, SHOPPER_JWT_SECRET: secret };
const credentials = { provide: StaffCredentials, useValue: {} };

/** Starts a service with one route, and gives the code that a stranger gets from it. */
async function codeForStranger(decorators, providers = [credentials]) {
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
  @Module({ controllers: [ReportController], providers })
  class ReportModule {}

  const adapter = new FastifyAdapter();
  const app = await NestFactory.create(ReportModule, adapter, { logger: false, abortOnError: false });
  try {
    guardRoutes(adapter.getInstance(), app, settings);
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
  await expect(codeForStranger([Public()], [])).rejects.toThrow('StaffCredentials');
  await expect(codeForStranger([ForShoppers()])).rejects.toThrow('ShopperSignOuts');
});
