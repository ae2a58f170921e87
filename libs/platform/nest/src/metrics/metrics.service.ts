import { Injectable } from '@nestjs/common';
import { Gauge, register, Registry } from 'prom-client';

interface GaugeOptions {
  name: string;
  help: string;
  labelNames?: readonly string[];
  /** Sets the gauge's values. It runs on each scrape, on a gauge that has been reset. */
  collect: (gauge: Gauge) => void | Promise<void>;
  /** Skips the reset, so that the last values are still reported while `collect` cannot read new ones. */
  keepsLastValues?: boolean;
}

/**
 * Serves the Prometheus metrics. Counters and histograms are plain constants in prom-client's default registry. A gauge
 * that asks a provider for its value is registered here, so that it lives only as long as the provider.
 */
@Injectable()
export class MetricsService {
  private readonly gauges = new Registry();

  registerGauge({ collect, keepsLastValues = false, ...options }: GaugeOptions): void {
    const gauge: Gauge = new Gauge({
      ...options,
      registers: [this.gauges],
      collect: () => {
        if (!keepsLastValues) gauge.reset();
        return collect(gauge);
      },
    });
  }

  render(): Promise<string> {
    return Registry.merge([register, this.gauges]).metrics();
  }
}
