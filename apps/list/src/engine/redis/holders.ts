import type { Condition } from '@huojia/search/text';
import { uniq } from 'es-toolkit';
import type { Shelf } from './goods-indices';
import { writeRun } from './to-document';

/** The numbers of the shelf's documents that meet the condition, dead or alive. */
export function holdersOf(condition: Condition, shelf: Shelf): number[] {
  const { segment, stored } = shelf;
  if ('all' in condition) return meetingAtLeast(condition.all.length, condition.all, shelf);
  if ('any' in condition) return meetingAtLeast(condition.atLeast ?? 1, condition.any, shelf);
  if ('phrase' in condition) {
    const all = uniq(condition.phrase).map((term): Condition => ({ field: 'grams', term }));
    const run = writeRun(condition.phrase);
    return holdersOf({ all }, shelf).filter((number) => {
      const document = stored[number];
      return document?.goods !== undefined && document.runs.includes(run);
    });
  }
  const holders: number[] = [];
  const note = (number: number): number => holders.push(number);
  if (!condition.prefix) {
    segment.postings(condition.field, condition.term)?.forEach(note);
    return holders;
  }
  for (const { term, postings } of segment.terms(condition.field))
    if (term.startsWith(condition.term)) postings.forEach(note);
  return uniq(holders);
}

function meetingAtLeast(least: number, conditions: readonly Condition[], shelf: Shelf): number[] {
  const lists: number[][] = [];
  for (const [place, condition] of conditions.entries()) {
    if (lists.length + conditions.length - place < least) return [];
    const holders = holdersOf(condition, shelf);
    if (holders.length > 0) lists.push(holders);
  }
  if (lists.length < least) return [];
  if (lists.length <= 1) return lists[0] ?? [];
  const met = new Uint16Array(shelf.stored.length);
  const meeting: number[] = [];
  for (const holders of lists) {
    for (const number of holders)
      if ((met[number] = (met[number] ?? 0) + 1) === Math.max(1, least)) meeting.push(number);
  }
  return meeting;
}
