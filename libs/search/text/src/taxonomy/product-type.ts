/** A kind of product in the built-in taxonomy. */
export interface ProductType {
  /** Its English label. The index and the staff's corrections store it, so a released id is never changed. */
  id: string;
  chineseLabel: string;
  /** The names that are synonyms of the label, in both languages. */
  names: string[];
  parents: ProductType[];
  /** The type itself and all of its ancestors. */
  lineage: Set<ProductType>;
  /** The types that it is an accessory, a part or a consumable of. */
  hosts: ProductType[];
  /** What a shopper would be glad to see if the shop has none of this type. */
  substitutes: ProductType[];
  descendantCount: number;
}

/** Every type that is for another product descends from this one. */
export const ACCESSORY = 'accessory';

export function isKindOf({ lineage }: ProductType, id: string): boolean {
  for (const ancestor of lineage) if (ancestor.id === id) return true;
  return false;
}

/** Whether one of the types is the other, or an ancestor of it. */
export function areInOneLineage(one: ProductType, other: ProductType): boolean {
  return one.lineage.has(other) || other.lineage.has(one);
}

export function areSiblings(one: ProductType, other: ProductType): boolean {
  return one.parents.some((parent) => parent.id !== ACCESSORY && other.parents.includes(parent));
}

/** Whether the types have a common ancestor, as yoghurt and strawberries have in food. */
export function areInOneDepartment(one: ProductType, other: ProductType): boolean {
  for (const ancestor of one.lineage)
    if (ancestor.id !== ACCESSORY && other.lineage.has(ancestor)) return true;
  return false;
}

export function isAccessoryOf(accessory: ProductType, host: ProductType): boolean {
  return !accessory.lineage.has(host) && accessory.hosts.some((each) => areInOneLineage(each, host));
}

/** Fruit, vegetables and the like, which titles name as ingredients and flavours more often than as goods. */
export function isIngredient(type: ProductType): boolean {
  return isKindOf(type, 'fresh food');
}
