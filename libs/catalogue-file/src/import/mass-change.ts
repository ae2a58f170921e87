/** A safeguard against importing the wrong file: an import that would remove much of the shop needs confirmation. */
/** Fewer SKUs than this are an ordinary edit, even in a tiny shop. */
const MIN_SKUS = 5;
const MIN_SHARE = 1 / 5;

/** Whether an import that deletes, replaces or withdraws so many SKUs needs to be confirmed. */
export const isMassChange = (lost: number, total: number): boolean =>
  lost >= MIN_SKUS && lost >= total * MIN_SHARE;

export interface MassChange {
  withdrawn: number;
  deleted: number;
  /** The number of SKUs whose id now belongs to goods with another title. */
  replaced: number;
  /** The number of SKUs on sale or, for a gmall import, of those that earlier gmall imports brought. */
  total: number;
}

export function describeMassChange({ total, deleted, replaced, withdrawn }: MassChange): string {
  const effects = [
    deleted > 0 && `delete ${deleted}`,
    replaced > 0 && `put other goods in the place of ${replaced}`,
    withdrawn > 0 && `take ${withdrawn} off sale`,
  ].filter((effect) => effect !== false);
  return `of ${total} SKUs, this import would ${new Intl.ListFormat('en').format(effects)}`;
}

/** It is thrown before anything has changed. */
export class ConfirmationRequiredError extends Error {
  constructor(readonly change: MassChange) {
    super(describeMassChange(change));
  }
}
