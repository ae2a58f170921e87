import { lenient } from '@huojia/contracts';
import fc from 'fast-check';
import { z } from 'zod';
import { unknownFields } from './unknown-fields';

const Line = z.object({ id: lenient.id, note: lenient.clearable(z.object({ text: z.string() })) });
const Order = z
  .object({
    lines: lenient.optional(lenient.list(Line, 10)),
    gift: z.union([z.boolean(), z.object({ to: z.string() })]).default(false),
    labels: z.record(z.string(), z.string()).optional(),
  })
  .refine(() => true)
  .transform((order) => order);

const pathsIn = (value) => [...unknownFields(Order, value)].map((path) => path.join('.'));

it('finds a field that is added anywhere, and no other', () => {
  const line = fc.record({ id: fc.integer({ min: 1 }), note: fc.record({ text: fc.string() }) });
  const order = fc.record({ lines: fc.array(line, { maxLength: 4 }), gift: fc.record({ to: fc.string() }) });
  const name = fc.constantFrom('startTime', 'constructor', 'toString', 'ID', '');

  fc.assert(
    fc.property(order, name, fc.nat(), (value, extra, choice) => {
      expect(pathsIn(value)).toEqual([]);
      const places = [
        [[], value],
        [['gift'], value.gift],
        ...value.lines.flatMap((each, index) => [
          [['lines', index], each],
          [['lines', index, 'note'], each.note],
        ]),
      ];
      const [path, object] = places[choice % places.length];
      object[extra] = 0;
      expect(pathsIn(value)).toEqual([[...path, extra].join('.')]);
    }),
    { seed: 1 },
  );
});

it('looks inside one value that stands for a list', () => {
  expect(pathsIn({ lines: { id: 1, price: 2 } })).toEqual(['lines.0.price']);
});

it('passes over unset fields, the keys of a record, and values of the wrong type', () => {
  expect(pathsIn({ startTime: null, endTime: '', labels: { any: 'thing' }, lines: [7, null] })).toEqual([]);
  expect(pathsIn([{ id: 1 }])).toEqual([]);
});
