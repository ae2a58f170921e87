import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { sendProtocolErrors } from './protocol-errors';

/** What the routes for Algolia's clients have in common: InstantSearch's searches, and Insights events. */
@Module({})
export class AlgoliaProtocolModule implements NestModule {
  constructor(private readonly adapterHost: HttpAdapterHost) {}

  configure(): void {
    sendProtocolErrors(this.adapterHost.httpAdapter.getInstance<FastifyInstance>());
  }
}
