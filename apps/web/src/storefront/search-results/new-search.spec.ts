import { parseSearchState } from '../search/search-state';
import { earlierQueryId, isRepeat, mayRedirect, REDIRECTED, withSearch } from './new-search';

const stateOf = (query) => parseSearchState(Object.fromEntries(new URLSearchParams(query)));

afterEach(() => jest.useRealTimers());

it.each([
  ['a first search', 'q=茶', undefined, false, true],
  ['another keyword', 'q=茶', 'q=酒', false, true],
  ['a change of sort', 'q=茶&sort=sales', 'q=茶', false, false],
  ['removing the last filter', 'q=茶', 'q=茶&brand=4', false, false],
  ['Back from another search', 'q=茶', 'q=酒', true, false],
  ['another category', 'q=茶&c1=2', 'q=茶&c1=1', false, true],
  ['a shared link with a filter', 'q=茶&tag=新', undefined, false, false],
  ['a shared link with a sort', 'q=茶&sort=hot', undefined, false, false],
  ['a shared link to a later page', 'q=茶&page=2', undefined, false, false],
])('decides whether to redirect %s', (_name, query, before, isRevisit, expected) => {
  expect(mayRedirect({ state: stateOf(query), previous: before && stateOf(before), isRevisit })).toBe(
    expected,
  );
});

it('takes a return to a page as its first search, for half an hour', () => {
  jest.useFakeTimers();
  const state = stateOf('q=茶');
  expect(isRepeat({}, state)).toBe(false);
  const searched = withSearch({}, state, 'first');

  jest.advanceTimersByTime(29 * 60_000);
  const revisited = withSearch(searched, state, 'first');
  expect([isRepeat(revisited, state), earlierQueryId(revisited, state)]).toEqual([true, 'first']);
  expect(isRepeat(revisited, stateOf('q=茶&page=2'))).toBe(false);

  jest.advanceTimersByTime(60_000);
  expect([isRepeat(revisited, state), earlierQueryId(revisited, state)]).toEqual([false, undefined]);
});

it("counts the category that a redirect leads to, but not a redirect's keyword", () => {
  expect(isRepeat(REDIRECTED, stateOf('c3=7'))).toBe(false);
  expect(isRepeat(REDIRECTED, stateOf('q=茶'))).toBe(true);
});
