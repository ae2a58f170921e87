import {
  KEY_KINDS,
  keysBesideCode,
  LIMITS,
  matchKeyOf,
  Rejection,
  type KeyKind,
  type SkuIdentity,
} from '@huojia/contracts';
import { Tally, type KeySet } from './tally';

export type VisitRows = (visit: (identity: SkuIdentity, line: number) => void) => Promise<void>;

/** Which keys repeat within a file. A row may be matched only by a key that is its own. */
export class KeyCensus {
  private readonly firstLines: Uint32Array;
  private sharedKeys?: KeySet;
  private codelessKeys?: KeySet;

  private constructor(
    private readonly repeatedCodes: KeySet,
    private readonly repeatedRows: KeySet,
    private readonly crowdedProducts: KeySet,
  ) {
    this.firstLines = new Uint32Array(repeatedRows.size);
  }

  /** Reads the rows once when each has a code of its own, and otherwise twice. */
  static async take(visitRows: VisitRows): Promise<KeyCensus> {
    const { census, codeless } = await KeyCensus.countCodes(visitRows);
    if (codeless === 0 && census.repeatedCodes.size === 0) return census;

    const [keys, codelessKeys] = [new Tally(), new Tally()];
    await visitRows((identity, line) => {
      for (const kind of identity.sku ? [] : keysBesideCode(identity))
        codelessKeys.add(matchKeyOf(kind, identity));
      // A copy of a row is refused, so it must not cost the original its keys.
      if (census.hasOwnCode(identity) || census.firstLineOf(identity, line) !== line) return;
      for (const kind of KEY_KINDS) if (kind !== 'everything') keys.add(matchKeyOf(kind, identity));
    });
    census.sharedKeys = keys.moreThan(1);
    census.codelessKeys = codelessKeys.moreThan(0);
    return census;
  }

  private static async countCodes(visitRows: VisitRows): Promise<{ census: KeyCensus; codeless: number }> {
    const [codes, rows, products] = [new Tally(), new Tally(), new Tally()];
    let codeless = 0;
    await visitRows((identity) => {
      if (!identity.sku) codeless++;
      codes.add(matchKeyOf('code', identity));
      rows.add(matchKeyOf('everything', identity));
      products.add(identity.product || undefined);
    });
    const census = new KeyCensus(codes.moreThan(1), rows.moreThan(1), products.moreThan(LIMITS.skusPerSpu));
    return { census, codeless };
  }

  /** Undefined when all of the row's keys are its own, as they are for most. */
  ownKeys(identity: SkuIdentity, line: number): KeyKind[] | undefined | Rejection {
    if (this.crowdedProducts.has(identity.product || undefined)) {
      return new Rejection(
        `product: more than ${LIMITS.skusPerSpu} rows share it, the most SKUs of one product`,
      );
    }
    if (this.hasOwnCode(identity)) return undefined;
    const firstLine = this.firstLineOf(identity, line);
    if (firstLine !== line) {
      return new Rejection(
        `has the same code, barcode, product, title and attributes as line ${firstLine}. ` +
          'Remove one, or give each its own code',
      );
    }
    const own = KEY_KINDS.filter((kind) => !this.sharedKeys?.has(matchKeyOf(kind, identity)));
    return own.length === KEY_KINDS.length ? undefined : own;
  }

  hasCodelessTwin(identity: SkuIdentity): boolean {
    if (!identity.sku || !this.codelessKeys?.size) return false;
    return keysBesideCode(identity).some((kind) =>
      this.codelessKeys?.has(matchKeyOf(kind, { ...identity, sku: null })),
    );
  }

  private hasOwnCode(identity: SkuIdentity): boolean {
    return Boolean(identity.sku) && !this.repeatedCodes.has(matchKeyOf('code', identity));
  }

  private firstLineOf(identity: SkuIdentity, line: number): number {
    const place = this.repeatedRows.placeOf(matchKeyOf('everything', identity));
    return place === undefined ? line : (this.firstLines[place] ||= line);
  }
}
