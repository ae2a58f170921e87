import 'reflect-metadata';
import { MetricsService } from './metrics.service';

it('drops a value that can no longer be read, unless its gauge keeps the last values', async () => {
  const metrics = new MetricsService();
  let isReadable = true;
  const collect = (gauge) => {
    if (isReadable) gauge.set({ kind: 'a' }, 5);
  };
  metrics.registerGauge({ name: 'dropped', help: '-', labelNames: ['kind'], collect });
  metrics.registerGauge({ name: 'kept', help: '-', labelNames: ['kind'], collect, keepsLastValues: true });
  const scrape = async () => (await metrics.render()).match(/^\w+\{.*/gm);
  expect(await scrape()).toEqual(['dropped{kind="a"} 5', 'kept{kind="a"} 5']);

  isReadable = false;

  expect(await scrape()).toEqual(['kept{kind="a"} 5']);
});
