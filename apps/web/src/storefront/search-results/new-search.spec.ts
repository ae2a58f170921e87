import { parseSearchState } from '../search/search-state';
import { isRepeat, mayRedirect } from './new-search';

const stateOf = (query) => parseSearchState(Object.fromEntries(new URLSearchParams(query)));

it.each([
  ['a first search', 'q=茶', undefined, false, { repeat: false, redirect: true }],
  ['another keyword', 'q=茶', 'q=酒', false, { repeat: false, redirect: true }],
  ['a change of sort', 'q=茶&sort=sales', 'q=茶', false, { repeat: true, redirect: false }],
  ['removing the last filter', 'q=茶', 'q=茶&brand=4', false, { repeat: true, redirect: false }],
  ['Back from another search', 'q=茶', 'q=酒', true, { repeat: true, redirect: false }],
  ['another category', 'q=茶&c1=2', 'q=茶&c1=1', false, { repeat: true, redirect: true }],
  ['a shared link with a filter', 'q=茶&tag=新', undefined, false, { repeat: false, redirect: false }],
  ['a shared link with a sort', 'q=茶&sort=hot', undefined, false, { repeat: false, redirect: false }],
  ['a shared link to a later page', 'q=茶&page=2', undefined, false, { repeat: false, redirect: false }],
])('decides whether to count and to redirect %s', (_name, query, before, isRevisit, expected) => {
  const visit = { state: stateOf(query), previous: before && stateOf(before), isRevisit };
  expect({ repeat: isRepeat(visit), redirect: mayRedirect(visit) }).toEqual(expected);
});
