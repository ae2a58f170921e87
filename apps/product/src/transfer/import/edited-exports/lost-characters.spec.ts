import fc from 'fast-check';
import { hasLostCharacters } from './lost-characters';

const text = fc.string({ unit: fc.constantFrom(...'a1 ?茶®😀'), maxLength: 12 });

it.each([/[®😀]/gu, /[®\ud800-\udfff]/g])(
  'knows text that was saved without %s from an edit of it',
  (lacking) => {
    fc.assert(
      fc.property(text, (stored) => {
        const saved = stored.replace(lacking, '?');

        expect(hasLostCharacters(saved, stored)).toBe(saved !== stored);
        expect(hasLostCharacters(`${saved}新`, stored)).toBe(false);
      }),
      { seed: 3 },
    );
  },
);

it('takes a question mark that was typed for an edit', () => {
  expect(hasLostCharacters('好茶?', '好茶？')).toBe(false);
  expect(hasLostCharacters('Tea?', 'Tea!')).toBe(false);
});
