/** A safeguard against importing the wrong file: an import that would remove much of the shop needs confirmation. */
import { problem, textOf } from '@huojia/messages';

/** Losing fewer SKUs than this counts as an ordinary edit, even in a tiny shop. */
const MIN_SKUS = 5;
const MIN_SHARE = 1 / 5;

/** Whether an import that deletes, replaces or takes off sale `lost` of `total` SKUs needs to be confirmed. */
export const isMassChange = (lost: number, total: number): boolean =>
  lost >= MIN_SKUS && lost >= total * MIN_SHARE;

export interface MassChange {
  withdrawn: number;
  deleted: number;
  /** The number of SKUs whose id now belongs to goods with another title. */
  replaced: number;
  /** The number of SKUs on sale. For a gmall import, the number of SKUs that came from earlier gmall imports. */
  total: number;
}

/** An import is a mass change, and has not been confirmed. This is thrown before anything has changed. */
export class ConfirmationRequiredError extends Error {
  constructor(readonly change: MassChange) {
    super(textOf(problem('import.massChange', change), 'en'));
  }
}
