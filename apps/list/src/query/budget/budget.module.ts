import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { SearchBudget } from './search-budget';

/** Shares the engine and this process fairly among the clients of the public search routes. */
@Module({ providers: [SearchBudget], exports: [SearchBudget] })
export class BudgetModule implements NestModule {
  constructor(
    private readonly adapterHost: HttpAdapterHost,
    private readonly budget: SearchBudget,
  ) {}

  configure(): void {
    this.budget.installHooks(this.adapterHost.httpAdapter.getInstance<FastifyInstance>());
  }
}
