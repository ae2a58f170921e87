import { RuleInput, targetsOf } from '@huojia/contracts';
import fc from 'fast-check';
import { replaceInRule, replaceInSearch } from './apply-replacements';

const value = (from, into) => ({ field: 'attrValue', attrId: 3, attrName: '颜色', from, into });

it('keeps a colour family that still finds the renamed value, and follows any other name', () => {
  const rule = RuleInput.parse({ everywhere: true, hide: [{ attrId: 3, attrValue: '黑色' }] });
  expect(replaceInRule(rule, [value('黑色', '曜石黑')])).toBe(rule);
  expect(replaceInRule(rule, [value('黑色', '深灰')]).hide).toEqual([{ attrId: 3, attrValue: '深灰' }]);
});

it('changes only the fields of a saved search that name something merged', () => {
  const search = {
    category2Id: '7',
    subcategoryIds: [7],
    trademark: '7:华为',
    attrRanges: [{ attrId: 7, min: 1 }],
  };
  const merge = (field) => replaceInSearch(search, [{ field, from: 7, into: 8 }]);
  expect(merge('category1Id')).toEqual(search);
  expect(merge('category2Id')).toEqual({ ...search, category2Id: 8 });
  expect(merge('category3Id')).toEqual({ ...search, subcategoryIds: [8] });
  expect(merge('tmId')).toEqual({ ...search, trademark: ['8'] });
  expect(merge('attrId')).toEqual({ ...search, attrRanges: [{ attrId: 8, min: 1 }] });
});

it('leaves a valid rule that hides all that it hid, and that a repeated event does not change', () => {
  const brand = fc.integer({ min: 1, max: 5 });
  const entries = fc.uniqueArray(fc.tuple(brand, fc.constantFrom('pin', 'hide', 'bury')), {
    selector: ([tmId]) => tmId,
    minLength: 1,
  });
  fc.assert(
    fc.property(entries, brand, brand, (named, from, into) => {
      fc.pre(from !== into);
      const targets = (action) => named.filter((each) => each[1] === action).map(([tmId]) => ({ tmId }));
      const rule = RuleInput.parse({
        query: '灯',
        pin: targets('pin'),
        hide: targets('hide'),
        bury: targets('bury'),
      });
      const merge = [{ field: 'tmId', from, into }];
      const replaced = replaceInRule(rule, merge);

      expect(RuleInput.safeParse(replaced).error).toBeUndefined();
      expect(targetsOf(replaced)).not.toContainEqual({ tmId: from });
      for (const { tmId } of rule.hide)
        expect(replaced.hide).toContainEqual({ tmId: tmId === from ? into : tmId });
      expect(replaceInRule(replaced, merge)).toBe(replaced);
    }),
    { seed: 21, numRuns: 200 },
  );
});
