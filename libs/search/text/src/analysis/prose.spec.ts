import fc from 'fast-check';
import { analyseProse, proseKey } from './prose';

it('keeps stop words only in pairs', () => {
  expect(analyseProse('我愛你 Let it GO')).toEqual({
    parts: ['我爱', '爱你', 'let', 'go'],
    characters: ['爱'],
    words: ['let it', 'it go', '我爱你'],
    stopWords: ['我', '你', 'it'],
  });
});

it('gives one key however a title is spaced, cased or written', () => {
  expect(proseKey('Ｉ’m 後來（Live）')).toBe(proseKey("i'm后来 live"));
});

it('finds in a Chinese text every part of any piece of it', () => {
  const text = fc.array(fc.constantFrom(...'我爱你的后來風雨𠮷 ，'), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(text, fc.nat(30), fc.nat(30), (characters, from, length) => {
      const whole = analyseProse(characters.join(''));
      const { parts } = analyseProse(characters.slice(from, from + length).join(''));
      expect([...whole.parts, ...whole.characters]).toEqual(expect.arrayContaining(parts));
    }),
    { seed: 11 },
  );
});
