import { formatResult } from './format-result';

const goods = (tmName: string, title: string) => ({ id: 1, price: 19.9, inStock: true, tmName, title });
const found = (...goodsList) => ({
  goodsList,
  relatedList: [],
  interpretation: [],
  droppedWords: [],
  trademarkList: [],
  total: goodsList.length,
  match: 'exact',
});
const widthOf = (text: string) => text.replace(/\p{Script=Han}/gu, '..').length;

describe('the table of a search', () => {
  it('lines titles up after Chinese and Latin brands alike', () => {
    const lines = formatResult(found(goods('松风电器', '#壶'), goods('Lumo', '#lamp'))).split('\n');
    const [chinese, latin] = lines.slice(-2).map((line) => widthOf(line.split('#')[0]));
    expect(chinese).toBe(latin);
    expect(lines.at(-1)).toContain('19.90');
  });

  it('cuts long titles to the terminal', () => {
    const lines = formatResult(found(goods('松风', '保温杯'.repeat(60))), 90).split('\n');
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(90);
  });

  it('strips terminal control characters from titles', () => {
    const text = formatResult(found(goods('a\u009b2J', 'b\x1b[2J\r\nc\u202ed')));
    expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(text.split('\n')).toHaveLength(4);
  });

  it('prints the interpretation and the dropped words in one line each, even when nothing is found', () => {
    const interpretation = [
      { type: 'price', label: '≤ 500' },
      { type: 'productType', label: '耳机' },
    ];
    const text = formatResult({ ...found(goods('a', 'b')), interpretation, droppedWords: ['防水', 'a\nb'] });
    expect(text.split('\n').slice(0, 3)).toEqual([
      'Understood as: ≤ 500 (price), 耳机 (product type)',
      expect.stringMatching(/^Left out: 防水, a.?b$/),
      '',
    ]);
    expect(formatResult({ ...found(), interpretation })).toMatch(/^Understood as: .*\n\nNothing found\.$/);
  });

  it('says when the goods are only related ones, or there are none', () => {
    expect(formatResult({ ...found(goods('a', 'b')), match: 'related' })).toMatch(/^No exact match/);
    expect(formatResult(found())).toBe('Nothing found.');
  });
});
