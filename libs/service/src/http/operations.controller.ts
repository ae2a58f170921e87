import { ROUTE_SCOPES, Code, ReadinessProgress, ServiceHealth, toResult, type Result } from '@huojia/model';
import { Controller, Get, Header, Inject, Res } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { register } from 'prom-client';
import { z } from 'zod';
import { ForStaff, Public } from '../auth/route-access';
import { currentProgress, dependencyStates } from '../dependencies/health';
import { Endpoint } from './endpoint';

export const ESSENTIAL_DEPENDENCIES = Symbol('essential dependencies');

@Controller()
export class OperationsController {
  constructor(@Inject(ESSENTIAL_DEPENDENCIES) private readonly essential: readonly string[]) {}

  @Get('health/live')
  @Public()
  @Endpoint('Answers while the process runs', { data: z.null() })
  live(): Result<null> {
    return toResult(null);
  }

  @Get('health/ready')
  @Public()
  @Endpoint('503 while an essential dependency is down', {
    data: z.object({
      dependencies: z.record(z.string(), z.enum(['up', 'down'])),
      progress: ReadinessProgress.optional(),
    }),
  })
  async ready(@Res() reply: FastifyReply): Promise<void> {
    const dependencies = await dependencyStates();
    const missing = this.essential.filter((name) => dependencies[name] !== 'up');
    const ok = missing.length === 0;
    const code = ok ? Code.ok : Code.unavailable;
    const message = ok ? 'Ready' : `Waiting for ${missing.join(', ')}`;
    const progress = ok ? undefined : await currentProgress();
    await reply.status(code).send({ code, message, data: { dependencies, progress }, ok });
  }

  @Get('admin/health')
  @ForStaff('viewer', ROUTE_SCOPES, { answersDuringOutage: true })
  @Endpoint('The state of this service and its dependencies, for staff', { data: ServiceHealth })
  async health(): Promise<Result<ServiceHealth>> {
    const dependencies = await dependencyStates();
    const ready = this.essential.every((name) => dependencies[name] === 'up');
    return toResult({ ready, uptimeSeconds: Math.floor(process.uptime()), dependencies });
  }

  @Get('metrics')
  @Public()
  @Header('content-type', register.contentType)
  @ApiOperation({ summary: 'Prometheus metrics' })
  metrics(): Promise<string> {
    return register.metrics();
  }
}
