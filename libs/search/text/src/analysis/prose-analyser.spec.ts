import fc from 'fast-check';
import { analyseProse, proseKey } from './prose-analyser';

it('keeps stop words only in bigrams', () => {
  expect(analyseProse('我愛你 Let it GO')).toEqual({
    required: ['我爱', '爱你', 'let', 'go'],
    unigrams: ['爱'],
    optional: ['let it', 'it go', '我爱你'],
    stopWords: ['我', '你', 'it'],
  });
});

it('returns the same key however a title is spaced, cased or written', () => {
  expect(proseKey('Ｉ’m 後來（Live）')).toBe(proseKey("i'm后来 live"));
});

it('indexes every term that a substring of a Chinese text requires', () => {
  const text = fc.array(fc.constantFrom(...'我爱你的后來風雨𠮷 ，'), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(text, fc.nat(30), fc.nat(30), (characters, from, length) => {
      const whole = analyseProse(characters.join(''));
      const { required } = analyseProse(characters.slice(from, from + length).join(''));
      expect([...whole.required, ...whole.unigrams]).toEqual(expect.arrayContaining(required));
    }),
    { seed: 11 },
  );
});
