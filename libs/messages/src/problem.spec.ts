import { AREAS } from './catalogue';
import { describeForPerson, describeProblems, problem } from './problem';
import { languageOf } from './wording';

const tooLow = problem('input.tooSmall', { min: 1 }, 'items[2].price');
const unlabelled = problem('input.required', {}, 'constructor');

it('names a field as the request does for a program, and as a form does for a person', () => {
  expect(describeProblems([tooLow, unlabelled], 'en')).toBe(
    'items[2].price: must be at least 1; constructor: is required',
  );
  expect(describeProblems([tooLow, unlabelled], 'zh')).toBe('价格：不能小于 1；不能为空');
  expect(describeForPerson(tooLow, 'en')).toBe('Price: must be at least 1');
});

it.each([
  ['zh', 'zh'],
  ['zh-TW,zh;q=0.9,en;q=0.8', 'zh'],
  ['zh_CN.UTF-8', 'zh'],
  ['ja, zh;q=0.8', 'zh'],
  ['en-US,en;q=0.9,zh;q=0.8', 'en'],
  ['*', 'en'],
  [undefined, 'en'],
])('reads %s as %s', (preferences, language) => expect(languageOf(preferences)).toBe(language));

it('has each code in one area only', () => {
  const codes = Object.values(AREAS).flatMap(Object.keys);
  expect(codes).toEqual([...new Set(codes)]);
});
