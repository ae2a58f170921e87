import {
  Code,
  ReadinessProgress,
  ROUTE_SCOPES,
  ServiceHealth,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForStaff, Public } from '@huojia/platform/auth';
import { Controller, Get, Inject, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Endpoint } from '../http/endpoint';
import { SERVICE_OPTIONS, type ServiceOptions } from '../service-options';
import { HealthService, type DependencyStates } from './health.service';

@Controller()
export class HealthController {
  constructor(
    private readonly health: HealthService,
    @Inject(SERVICE_OPTIONS) private readonly service: ServiceOptions,
  ) {}

  @Get('health/live')
  @Public()
  @Endpoint('Responds while the process runs', { data: z.null() })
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
    const dependencies = await this.health.dependencyStates();
    const missing = this.missingAmong(dependencies);
    const ok = missing.length === 0;
    const code = ok ? Code.ok : Code.unavailable;
    const message = ok ? 'Ready' : `Waiting for ${missing.join(', ')}`;
    const progress = ok ? undefined : await this.health.progress();
    await reply.status(code).send({ code, message, data: { dependencies, progress }, ok });
  }

  @Get('admin/health')
  @ForStaff('viewer', ROUTE_SCOPES, { worksDuringOutage: true })
  @Endpoint('The state of this service and its dependencies, for staff', { data: ServiceHealth })
  async status(): Promise<Result<ServiceHealth>> {
    const dependencies = await this.health.dependencyStates();
    const ready = this.missingAmong(dependencies).length === 0;
    return toResult({ ready, uptimeSeconds: Math.floor(process.uptime()), dependencies });
  }

  private missingAmong(dependencies: DependencyStates): string[] {
    return this.service.essentialDependencies.filter((name) => dependencies[name] !== 'up');
  }
}
