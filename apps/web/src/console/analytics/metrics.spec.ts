import { ALL_METRICS, formatMetric, sumMetrics } from './metrics';

const NOTHING = sumMetrics([]);
const formatted = (metrics) => ALL_METRICS.map((metric) => formatMetric(metrics, metric));

it("weights a period's rate by searches, and its position by clicks", () => {
  const total = sumMetrics([
    {
      searches: 1800,
      misses: 5,
      clicks: 300,
      clickThroughRate: 0.1,
      meanClickPosition: 2,
      conversions: 3,
      revenue: 0.1,
    },
    NOTHING,
    {
      searches: 200,
      misses: 1,
      clicks: 100,
      clickThroughRate: 0.5,
      meanClickPosition: 6,
      conversions: 1,
      revenue: 0.2,
    },
  ]);
  expect(formatted(total)).toEqual(['2,000', '6', '400', '14.0%', '3.0', '4', '¥0.30']);
});

it('shows no rate or position for a period with no searches', () => {
  expect(formatted(NOTHING)).toEqual(['0', '0', '0', '–', '–', '0', '¥0.00']);
});
