import { tokenise } from '../analysis/tokeniser';
import { BlockedPhrases } from './blocked-phrases';

it.each([
  ['二手 手機', true],
  ['苹果二 手', true],
  ['ASS kicker', true],
  ['glass', false],
  ['手机', false],
])('decides whether %s contains a blocked phrase', (text, isBlocked) => {
  const blocked = new BlockedPhrases();
  for (const phrase of ['二手', 'ass']) blocked.add(phrase);
  expect(blocked.occurIn(tokenise(text))).toBe(isBlocked);
});
