import { Public } from '@huojia/platform/auth';
import { Controller, Get, Header } from '@nestjs/common';
import { prometheusContentType } from 'prom-client';
import { Endpoint } from '../http/endpoint';
import { MetricsService } from './metrics.service';

@Controller()
export class MetricsController {
  constructor(private readonly metrics: MetricsService) {}

  @Get('metrics')
  @Public()
  @Header('content-type', prometheusContentType)
  @Endpoint('Prometheus metrics', { mediaType: 'text/plain' })
  scrape(): Promise<string> {
    return this.metrics.render();
  }
}
