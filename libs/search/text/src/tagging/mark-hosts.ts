import { ACCESSORY, isAccessoryOf, isKindOf, type ProductType } from '../taxonomy/product-type';
import type { Mention } from './mention';
import type { TaggedText } from './tag-text';
import type { TokenText } from './token-text';

const CHINESE_HOST_MARKER = /适用|适配|兼容|用于/;
const MAX_TOKENS_AFTER_MARKER = 8;
export const MAX_SHORT_TEXT_TOKENS = 12;
const ADD_ONS = ['protective case', 'screen protector', 'holder', 'strap', 'charger', 'cable'];

/**
 * Marks the products that an accessory in the same text is for. In a long title, a part that is listed after the
 * product is only a feature of it, as in "笔记本电脑 16英寸 固态硬盘".
 */
export function markHosts(mentions: Mention[], { text }: TaggedText): void {
  const accessories = mentions.filter(({ role, type }) => role === 'head' && isKindOf(type, ACCESSORY));
  if (accessories.length === 0) return;
  for (const mention of mentions) {
    if (mention.role !== 'head' && mention.role !== 'modifier') continue;
    const before = text.keyOf({ start: mention.tag.start - MAX_TOKENS_AFTER_MARKER, end: mention.tag.start });
    const isOnlyNamed = mention.kind === 'implying' || CHINESE_HOST_MARKER.test(before);
    const isFor = ({ tag, type, kind }: Mention): boolean => {
      if (tag === mention.tag) return false;
      const isLater = tag.start > mention.tag.start;
      if (!isAccessoryOf(type, mention.type))
        return isLater && isOnlyNamed && !isKindOf(mention.type, ACCESSORY) && isAddOn(type, text);
      const mayBeFeature =
        isLater &&
        mention.role === 'head' &&
        !isAddOn(type, text) &&
        !text.keyOf(tag).includes(text.keyOf(mention.tag));
      return kind !== 'weak' && (!mayBeFeature || CHINESE_HOST_MARKER.test(before));
    };
    if (accessories.some(isFor)) mention.role = 'host';
  }
}

/** Whether an accessory is what a text is about, and no built-in part. A short text is about only one thing. */
export function isAddOn(type: ProductType, { tokens }: TokenText): boolean {
  return tokens.length <= MAX_SHORT_TEXT_TOKENS || ADD_ONS.some((id) => isKindOf(type, id));
}
