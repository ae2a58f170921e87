/** Fewer SKUs than this are an ordinary edit, even in a tiny shop. */
const LEAST_SKUS = 5;
const LEAST_SHARE = 1 / 5;

/** Whether an import that deletes, replaces or withdraws so many SKUs needs to be confirmed. */
export const isMassChange = (lost: number, total: number): boolean =>
  lost >= LEAST_SKUS && lost >= total * LEAST_SHARE;

export interface MassChange {
  withdrawn: number;
  deleted: number;
  /** SKUs whose id is now that of goods with another title. */
  replaced: number;
  /** The SKUs on sale, or for a gmall import those that earlier ones brought. */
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

/** Thrown before anything has changed. */
export class ConfirmationRequiredError extends Error {
  constructor(readonly change: MassChange) {
    super(describeMassChange(change));
  }
}
