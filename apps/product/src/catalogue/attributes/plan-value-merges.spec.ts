import { planValueMerges } from './plan-value-merges';

const stored = [
  { id: 1, name: '16G' },
  { id: 2, name: '16GB' },
  { id: 3, name: '16 g' },
];

it('keeps the value that another is renamed to, even if the list leaves it out', () => {
  expect(planValueMerges(stored, [{ id: 1, name: '16GB' }])).toEqual({
    values: stored.slice(0, 2),
    merges: [{ fromId: 1, intoId: 2 }],
  });
});

it('merges two values that are given the same new name into the first', () => {
  const wanted = [
    { id: 1, name: '16 GB' },
    { id: 3, name: '16 GB' },
  ];

  expect(planValueMerges(stored, wanted)).toEqual({
    values: [wanted[0], stored[2]],
    merges: [{ fromId: 3, intoId: 1 }],
  });
});

it('does not take a swap of names for a merge', () => {
  const wanted = [
    { id: 1, name: '16GB' },
    { id: 2, name: '16G' },
  ];

  expect(planValueMerges(stored, wanted)).toEqual({ values: wanted, merges: [] });
});
