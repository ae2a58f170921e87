import { mergeEdit } from './merge-edit';

const original = { title: '春', tags: ['a'] };

it("keeps a colleague's change to a field that the user left alone", () => {
  expect(
    mergeEdit({ original, edited: { title: '夏', tags: ['a'] }, current: { title: '春', tags: ['b'] } }),
  ).toEqual({ merged: { title: '夏', tags: ['b'] }, conflicts: [] });
});

it('reports a field that both changed, unless they changed it alike, as a retry does', () => {
  expect(
    mergeEdit({ original, edited: { title: '夏', tags: ['b'] }, current: { title: '秋', tags: ['b'] } }),
  ).toEqual({ merged: { title: '夏', tags: ['b'] }, conflicts: ['title'] });
});
