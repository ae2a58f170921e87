import { WriteLedger, type Outcome } from './write-ledger';

const priced = (price: number) => new Map([['sku_info 1', { price }]]);
const price = (value: number) => [{ row: 'sku_info 1', field: 'price', value }];

/** The prices from 1 to 4 that a SKU first priced 1 may end with. */
function allowedAfter(edit: (ledger: WriteLedger) => void) {
  return [1, 2, 3, 4].filter((stored) => {
    const ledger = new WriteLedger();
    ledger.verifyAndReset(priced(1));
    edit(ledger);
    return ledger.verifyAndReset(priced(stored)).length === 0;
  });
}

describe('the ledger of writes', () => {
  it.each<[Outcome[], number[]]>([
    [['acknowledged', 'acknowledged'], [3]],
    [['acknowledged', 'undone'], [2]],
    [['inDoubt'], [1, 2]],
    [
      ['inDoubt', 'acknowledged', 'acknowledged'],
      [2, 4],
    ],
  ])('after %j allows %j', (outcomes, allowed) => {
    const sequential = (ledger: WriteLedger) =>
      outcomes.forEach((outcome, n) => ledger.begin()(outcome, price(n + 2)));
    expect(allowedAfter(sequential)).toEqual(allowed);
  });

  it('allows either of two writes that overlap', () => {
    const overlapping = (ledger: WriteLedger) =>
      [ledger.begin(), ledger.begin()].forEach((end, n) => end('acknowledged', price(n + 2)));
    expect(allowedAfter(overlapping)).toEqual([2, 3]);
  });

  it('reports a missing row that nobody deleted', () => {
    const ledger = new WriteLedger();
    ledger.verifyAndReset(priced(1));
    expect(ledger.verifyAndReset(new Map())).toEqual(['sku_info 1: exists is false, and not one of [true]']);
  });
});
