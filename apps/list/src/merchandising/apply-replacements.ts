/** Rewrites what staff have set up, so that it names the same goods after a merge or a rename in the catalogue. */
import {
  actionsOf,
  SearchParam,
  targetKeyOf,
  type FacetSettings,
  type Replacement,
  type RuleInput,
  type RuleTarget,
  type SavedSearch,
} from '@huojia/contracts';
import { valueKeyOf } from '@huojia/search/text';
import { isEqual, uniqBy } from 'es-toolkit';
import { filterTermsOfValue, selectionTermsOf } from '../engine/attribute-terms';
import { nextCategoryLevel } from '../engine/facets';

type Field = Replacement['field'];
type Reference = Partial<Record<Exclude<Field, 'attrValue'>, number>> & { attrValue?: string };

/**
 * Whether this name of a value would no longer find its goods. It may still find them: after 黑色 is renamed to 曜石黑,
 * 黑色 is the name of their colour family.
 */
function losesGoods(
  { attrId, attrValue }: Reference,
  { attrName, from, into, ...replaced }: Extract<Replacement, { field: 'attrValue' }>,
): boolean {
  if (attrId !== replaced.attrId || attrValue === undefined) return false;
  if (valueKeyOf(attrValue, attrName) !== valueKeyOf(from, attrName)) return false;
  const terms = filterTermsOfValue({ attrId, attrName, attrValue: into });
  return !selectionTermsOf(attrId, attrValue, { byFamily: true }).some((term) => terms.includes(term));
}

function replaceIn<Named extends Reference>(named: Named, replacements: readonly Replacement[]): Named {
  return replacements.reduce((result, each) => {
    const isNamed = each.field === 'attrValue' ? losesGoods(result, each) : result[each.field] === each.from;
    return isNamed ? { ...result, [each.field]: each.into } : result;
  }, named);
}

/** Returns the same object if the rule names nothing that was replaced. */
export function replaceInRule(rule: RuleInput, replacements: readonly Replacement[]): RuleInput {
  const inTargets = <Entry extends RuleTarget | number>(entries: Entry[]): Entry[] =>
    entries.map((entry) =>
      typeof entry === 'number' ? entry : replaceIn<Entry & RuleTarget>(entry, replacements),
    );
  const replaced = {
    ...replaceIn(rule, replacements),
    pin: inTargets(rule.pin),
    hide: inTargets(rule.hide),
    boost: inTargets(rule.boost),
    ...(rule.bury && { bury: inTargets(rule.bury) }),
  };
  return isEqual(replaced, rule) ? rule : joinRules(replaced);
}

/** Joins the actions of rules for one condition. Each target keeps one action: a hide, or else its first. */
export function joinRules(first: RuleInput, ...others: RuleInput[]): RuleInput {
  const rules = [first, ...others];
  const actions = rules.map(actionsOf);
  const seen = new Set<string>();
  const unseen = <Target extends RuleTarget>(targets: Target[]): Target[] =>
    targets.filter((target) => !seen.has(targetKeyOf(target)) && seen.add(targetKeyOf(target)));
  const { pinSpus, hideSpus, ...rest } = first;
  return {
    ...rest,
    hide: unseen(actions.flatMap(({ hidden }) => hidden)),
    pin: unseen(actions.flatMap(({ pins }) => pins)),
    boost: unseen(actions.flatMap(({ boosts }) => boosts)),
    bury: unseen(actions.flatMap(({ buried }) => buried)),
    redirect: rules.find(({ redirect }) => redirect)?.redirect,
  };
}

export function replaceInFacetSettings(
  settings: FacetSettings,
  replacements: readonly Replacement[],
): FacetSettings {
  const attributes = settings.attributes.map((attribute) => replaceIn(attribute, replacements));
  return { ...replaceIn(settings, replacements), attributes: uniqBy(attributes, ({ attrId }) => attrId) };
}

/** A saved search is stored as it was sent, so only the fields that change are written again. */
export function replaceInSearch(search: SavedSearch, replacements: readonly Replacement[]): SavedSearch {
  const param = SearchParam.parse(search);
  const before = referencesOf(param, []);
  const after = referencesOf(param, replacements);
  const changed = Object.entries(after).filter(
    ([name, value]) => !isEqual(value, before[name as keyof SavedSearch]),
  );
  return { ...search, ...Object.fromEntries(changed) };
}

/** Writes the fields of a search that name something in the catalogue, as a request would. */
function referencesOf(param: SearchParam, replacements: readonly Replacement[]): SavedSearch {
  const replace = <Named extends Reference>(named: Named): Named => replaceIn(named, replacements);
  const { category1Id, category2Id, category3Id } = replace(param);
  const subcategoryField = `category${nextCategoryLevel(param) ?? 3}Id` as const;
  return {
    category1Id,
    category2Id,
    category3Id,
    subcategoryIds: param.subcategoryIds?.map((id) => replace({ [subcategoryField]: id })[subcategoryField]),
    trademark: param.brands.map(({ id }) => String(replace({ tmId: id }).tmId)),
    props: param.attributes.flatMap(({ id, label, values }) =>
      values.map((value) => {
        const { attrId, attrValue } = replace({ attrId: id, attrValue: value });
        return `${attrId}:${attrValue}:${label}`;
      }),
    ),
    attrRanges: param.attributes.flatMap(({ id, range }) => (range ? replace({ ...range, attrId: id }) : [])),
  };
}
