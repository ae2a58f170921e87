import type { NameKind } from '../taxonomy/parse-names';
import type { ProductType } from '../taxonomy/product-type';
import type { NameTag } from './find-names';

/**
 * `head` may be what is sold. `modifier` describes the noun after it, as 草莓 does in 草莓酸奶. `host` is what an
 * accessory is for. `extra` comes with the goods, or is absent from them. `flavour` is also a scent, a shape or a print.
 * `brand` is for a name such as 苹果 where it is not the fruit.
 */
export type Role = 'head' | 'modifier' | 'host' | 'extra' | 'flavour' | 'brand';

/** One meaning of one name. */
export interface Mention {
  tag: NameTag;
  type: ProductType;
  kind: NameKind;
  role: Role;
  /** How strongly it suggests that the goods are of this type. An ordinary name as the head has 1. */
  weight: number;
}
