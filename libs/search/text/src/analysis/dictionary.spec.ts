import fc from 'fast-check';
import { Dictionary } from './dictionary';
import { normalisedKey, tokenise } from './tokeniser';

const split = (dictionary, text) => dictionary.split(tokenise(text)).map(normalisedKey);
const pieces = fc.constantFrom('云', '栖', '手机', '壳', '不锈钢', 'T', '恤', '𠮷', '30', ' ', '，');
const texts = fc.array(pieces, { maxLength: 12 }).map((parts) => parts.join(''));

it("lets a merchant's word win, the longest first, in any script and across scripts", () => {
  const dictionary = new Dictionary(['机壳', 'T恤', '雲棲', '云栖竹径']);
  expect(split(dictionary, '手机壳 白t恤 云栖竹径')).toEqual(['手', '机壳', '白', 't恤', '云栖竹径']);
});

it('loses no token, and changes only texts that contain the custom word', () => {
  fc.assert(
    fc.property(texts, texts, (text, word) => {
      const tokens = tokenise(text);
      const joined = (some) => ` ${some.map(({ term }) => term).join(' ')} `;
      expect(new Dictionary([word]).split(tokens).flat()).toEqual(tokens);
      if (!joined(tokens).includes(joined(tokenise(word)))) {
        expect(split(new Dictionary([word]), text)).toEqual(split(new Dictionary(), text));
      }
    }),
    { seed: 2, numRuns: 1000 },
  );
});

it('normalises width, case, accents and script, and keeps two numbers apart', () => {
  expect(split(new Dictionary(), 'ＫＸ－７２ Crème 藍牙 8+128 5.5')).toEqual([
    'kx',
    '72',
    'creme',
    '蓝牙',
    '8',
    '128',
    '5.5',
  ]);
  expect(normalisedKey(tokenise('8+128'))).not.toBe(normalisedKey(tokenise('8128')));
});
