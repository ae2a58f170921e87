/**
 * The benchmarks' baseline: Nest on Fastify, which responds to any request with the BODY setting and does nothing else.
 */
import 'reflect-metadata';
import { All, Controller, Header, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';

const body = process.env['BODY'] ?? '';

@Controller()
class BareController {
  @All('*')
  @Header('content-type', 'application/json; charset=utf-8')
  respond(): string {
    return body;
  }
}

@Module({ controllers: [BareController] })
class BareModule {}

void NestFactory.create(BareModule, new FastifyAdapter(), { logger: false }).then((app) =>
  app.listen(Number(process.env['PORT']), '127.0.0.1'),
);
