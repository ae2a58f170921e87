/** Merchandising rules: when one applies, and what it does to the results. */
import { pickBy } from 'es-toolkit';
import { z } from 'zod';
import { LIMITS } from '../catalogue/sku-input';
import { Tag, tagKeyOf } from '../catalogue/tags';
import { describedAs } from '../http/described-as';
import { issue } from '../http/issues';
import { flag, id, integer, list, number, optional, text } from '../http/lenient';
import { link } from '../http/links';
import { checkPeriod, Period, periodInput } from '../http/period';
import { ignoredId, MERCHANDISING_LIMITS, searchable } from './merchandising';
import { MAX_KEYWORD_LENGTH } from './search-param';

/** The goods that an action is about. It has exactly one of these, or `attrId` with `attrValue`. */
export const RuleTarget = z.object({
  skuId: z.int().optional(),
  spuId: z.int().optional(),
  tmId: z.int().optional(),
  tag: z.string().optional(),
  attrId: z.int().optional(),
  attrValue: z.string().optional(),
});
export type RuleTarget = z.infer<typeof RuleTarget>;

export const Pin = RuleTarget.extend({ position: z.int().optional() });
export type Pin = z.infer<typeof Pin>;

export const Boost = RuleTarget.extend({ factor: z.number() });
export type Boost = z.infer<typeof Boost>;

/** A rule applies when all that is given here holds. */
export const RuleCondition = z.object({
  query: z.string().optional(),
  queryContains: z.string().optional(),
  category1Id: z.int().optional(),
  category2Id: z.int().optional(),
  category3Id: z.int().optional(),
  collectionId: z.int().optional(),
  everywhere: z.literal(true).optional(),
});
export type RuleCondition = z.infer<typeof RuleCondition>;

/** In `pin` and `hide`, a plain number is a SKU's id. A field that was not given is absent. */
export const Rule = z.object({
  id: z.int(),
  name: z.string().optional(),
  ...RuleCondition.shape,
  ...Period.shape,
  pinSpus: z.array(z.int()).optional(),
  pin: z.array(z.union([z.int(), Pin])),
  hideSpus: z.array(z.int()).optional(),
  hide: z.array(z.union([z.int(), RuleTarget])),
  boost: z.array(Boost),
  bury: z.array(RuleTarget).optional(),
  redirect: z.string().optional(),
});
export type Rule = z.infer<typeof Rule>;
export type RuleInput = Omit<Rule, 'id'>;

export interface RuleActions {
  pins: Pin[];
  hidden: RuleTarget[];
  boosts: Boost[];
  buried: RuleTarget[];
}

/** Spells out the short forms: `pinSpus`, `hideSpus` and plain ids. */
export function actionsOf({
  pinSpus = [],
  pin,
  hideSpus = [],
  hide,
  boost,
  bury = [],
}: RuleInput): RuleActions {
  const expand = (spuIds: readonly number[], entries: readonly (number | Pin)[]): Pin[] => [
    ...spuIds.map((spuId) => ({ spuId })),
    ...entries.map((entry) => (typeof entry === 'number' ? { skuId: entry } : entry)),
  ];
  return { pins: expand(pinSpus, pin), hidden: expand(hideSpus, hide), boosts: boost, buried: bury };
}

export function targetsOf(rule: RuleInput): RuleTarget[] {
  const { pins, hidden, boosts, buried } = actionsOf(rule);
  return [...pins, ...hidden, ...boosts, ...buried];
}

/** Whether a target is a SKU or a product, and not a group of goods such as a brand. */
export const isProductTarget = ({ skuId, spuId }: RuleTarget): boolean => (skuId ?? spuId) !== undefined;

/** It is equal for targets that name the same goods. */
export function targetKeyOf({ skuId, spuId, tmId, tag, attrId, attrValue }: RuleTarget): string {
  return JSON.stringify([skuId, spuId, tmId, tag && tagKeyOf(tag), attrId, attrValue]);
}

const targetFields = {
  skuId: optional(id),
  spuId: optional(id),
  tmId: optional(id),
  tag: optional(Tag),
  attrId: optional(id),
  attrValue: optional(text(LIMITS.attributeValue)),
};

const NOT_ONE_TARGET = issue('rule.notOneTarget', {});
const ONE_TARGET = 'It must have one of skuId, spuId, tmId and tag, or attrId with attrValue';

function namesOneTarget({ skuId, spuId, tmId, tag, attrId, attrValue }: RuleTarget): boolean {
  const given = [skuId, spuId, tmId, tag, attrId].filter((value) => value !== undefined);
  return given.length === 1 && (attrId === undefined) === (attrValue === undefined);
}

const TargetInput = z
  .object(targetFields)
  .refine(namesOneTarget, NOT_ONE_TARGET)
  .meta({ id: 'TargetInput', description: ONE_TARGET });
const BoostInput = z
  .object({ ...targetFields, factor: number(0.01, 100) })
  .refine(namesOneTarget, NOT_ONE_TARGET)
  .meta({ id: 'BoostInput', description: ONE_TARGET });
const PinInput = z
  .object({
    ...targetFields,
    position: optional(integer(1, MERCHANDISING_LIMITS.pinPosition)).describe('Its place, counted from 1'),
  })
  .refine(namesOneTarget, NOT_ONE_TARGET)
  .refine((pin) => pin.position === undefined || isProductTarget(pin), {
    path: ['position'],
    error: issue('rule.positionedGroup', {}),
  })
  .meta({ id: 'PinInput', description: ONE_TARGET });

/** A union would hide which field is wrong, so a plain id is checked as a target and then shortened again. */
function orSkuId<Target extends Pin>(target: z.ZodType<Target>): z.ZodType<Target | number> {
  const expanded = z.preprocess((value) => (typeof value === 'object' ? value : { skuId: value }), target);
  return describedAs(expanded, z.union([id, target])).transform((each) =>
    each.position === undefined ? (each.skuId ?? each) : each,
  );
}

const conditionFields = {
  query: optional(searchable(MAX_KEYWORD_LENGTH)).describe('The whole keyword'),
  queryContains: optional(searchable(MERCHANDISING_LIMITS.wordLength)).describe('A word or phrase in it'),
  category1Id: optional(id),
  category2Id: optional(id),
  category3Id: optional(id),
  collectionId: optional(id),
  everywhere: optional(flag.transform((isSet) => isSet || undefined)),
};

function findConditionProblem(rule: RuleInput): string | undefined {
  const given = (...names: (keyof RuleCondition)[]): number =>
    names.filter((name) => rule[name] !== undefined).length;
  const ofKeyword = given('query', 'queryContains');
  const ofPage = given('category1Id', 'category2Id', 'category3Id', 'collectionId');
  if (ofKeyword > 1) return issue('rule.twoKeywords', {});
  if (ofPage > 1) return issue('rule.twoPages', {});
  if (!rule.everywhere) return ofKeyword + ofPage > 0 ? undefined : issue('rule.noCondition', {});
  if (ofKeyword + ofPage > 0) return issue('rule.everywhereWithCondition', {});
  return rule.redirect && issue('rule.redirectsEverywhere', {});
}

function findActionProblem(rule: RuleInput): string | undefined {
  const { pins, hidden, boosts, buried } = actionsOf(rule);
  const targets = targetsOf(rule);
  if (targets.length === 0 && !rule.redirect) return issue('rule.noAction', {});
  const keys = targets.map(targetKeyOf);
  const target = targets.find((each, index) => keys.indexOf(targetKeyOf(each)) < index);
  if (target) return issue('rule.repeatedTarget', { target });
  const positions = pins.flatMap(({ position }) => position ?? []);
  const taken = positions.find((position, index) => positions.indexOf(position) < index);
  if (taken) return issue('rule.positionTaken', { position: taken });
  const { pins: maxPins, hidden: maxHidden, boosts: maxBoosts } = MERCHANDISING_LIMITS;
  if (pins.length > maxPins) return issue('rule.tooManyTargets', { action: 'pin', max: maxPins });
  if (hidden.length > maxHidden) return issue('rule.tooManyTargets', { action: 'hide', max: maxHidden });
  return boosts.length + buried.length > maxBoosts
    ? issue('rule.tooManyTargets', { action: 'boost', max: maxBoosts })
    : undefined;
}

export const RuleInput: z.ZodType<RuleInput> = z
  .object({
    id: ignoredId,
    name: optional(text(LIMITS.name)).describe('For staff only'),
    ...conditionFields,
    ...periodInput,
    pinSpus: optional(list(id, MERCHANDISING_LIMITS.pins)).describe('Products shown first, in this order'),
    pin: optional(list(orSkuId(PinInput), MERCHANDISING_LIMITS.pins)).describe(
      'Goods shown next, in this order, or at their positions. A plain number is a SKU',
    ),
    hideSpus: optional(list(id, MERCHANDISING_LIMITS.hidden)),
    hide: optional(list(orSkuId(TargetInput), MERCHANDISING_LIMITS.hidden)),
    boost: optional(list(BoostInput, MERCHANDISING_LIMITS.boosts)),
    bury: optional(list(TargetInput, MERCHANDISING_LIMITS.boosts)).describe('Goods shown last'),
    redirect: optional(link),
  })
  .transform(({ pin = [], hide = [], boost = [], ...others }): RuleInput => {
    const given = pickBy(others, (value, name) => value !== undefined && name !== 'id');
    return { ...given, pin, hide, boost };
  })
  .superRefine((rule, context) => {
    checkPeriod(rule, context);
    const problem = findConditionProblem(rule) ?? findActionProblem(rule);
    if (problem) context.addIssue(problem);
  });
