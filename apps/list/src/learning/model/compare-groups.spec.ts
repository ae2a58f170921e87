import { compareGroups } from './compare-groups';

const group = (visitors, clickers, buyers = 0, cents = 0) => ({
  visitors,
  clickers,
  converters: buyers,
  buyers,
  revenueCents: buyers * cents,
  revenueSquares: buyers * cents ** 2,
});
const metricOf = (name, learned, control) =>
  compareGroups(learned, control).metrics.find(({ metric }) => metric === name);

it('gives the textbook interval for two proportions', () => {
  // 0.1 ± 1.96 √(0.5 × 0.5 / 8999 + 0.4 × 0.6 / 999)
  expect(metricOf('clickRate', group(9000, 4500), group(1000, 400))).toEqual({
    metric: 'clickRate',
    learned: 0.5,
    control: 0.4,
    interval: { low: 0.0679, high: 0.1321 },
    verdict: 'better',
  });
});

it('gives revenue in yuan, and its interval by the spread between visitors', () => {
  expect(
    metricOf('revenuePerVisitor', group(9000, 0, 450, 10_000), group(1000, 0, 100, 10_000)),
  ).toMatchObject({
    learned: 5,
    control: 10,
    interval: { low: expect.closeTo(-6.914, 2), high: expect.closeTo(-3.086, 2) },
    verdict: 'worse',
  });
});

it.each([
  ['nobody', undefined, undefined, 'notEnoughData'],
  ['a control group of 99', group(9000, 8000), group(99, 20), 'notEnoughData'],
  ['nine clicks in the control group', group(9000, 8000), group(1000, 9), 'notEnoughData'],
  ['a gap that chance explains', group(900, 380), group(100, 40), 'noClearDifference'],
])('claims nothing from %s', (_, learned, control, verdict) => {
  expect(metricOf('clickRate', learned, control).verdict).toBe(verdict);
});
