<script setup lang="ts">
/** Pins, boosts, buries or hides a hit's whole product, or all goods of its brand or of one of its tags. */
import type { Goods, RuleTarget } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import ShortSelect from '../forms/ShortSelect.vue';
import type { SelectOption } from '../forms/select-option';
import {
  removeTargets,
  RULE_ACTIONS,
  setAction,
  targetKey,
  type RuleAction,
  type RuleEdit,
  type RuleEntry,
} from '../rules/rule-entries';

interface Choice extends SelectOption<string> {
  /** An action is given to the first. An action on any of them counts as the choice's, and is replaced. */
  targets: [RuleTarget, ...RuleTarget[]];
}

const { goods, entries } = defineProps<{ goods: Goods; entries: RuleEntry[] }>();
const emit = defineEmits<{ edit: [edit: RuleEdit] }>();
const { t } = useI18n();

const choices = computed((): [Choice, ...Choice[]] => {
  const { id, spuId, tmId, tmName, tags } = goods;
  const group = (kind: 'tmId' | 'tag', name: string, target: RuleTarget): Choice => ({
    id: targetKey(target),
    name: `${t(`rules.targets.${kind}`)} ${name}`,
    targets: [target],
  });
  return [
    { id: 'product', name: t('workbench.thisProduct'), targets: [{ spuId }, { skuId: id }] },
    ...(tmId === null ? [] : [group('tmId', tmName ?? '', { tmId })]),
    ...tags.map((tag) => group('tag', tag, { tag })),
  ];
});
const chosenId = ref('product');
const targets = computed(
  () => (choices.value.find(({ id }) => id === chosenId.value) ?? choices.value[0]).targets,
);
const currentAction = computed((): RuleAction | undefined => {
  const keys = targets.value.map(targetKey);
  return entries.find(({ target }) => keys.includes(targetKey(target)))?.action;
});

function toggle(action: RuleAction): void {
  const remove = removeTargets(...targets.value);
  const add = setAction(action, targets.value[0]);
  emit('edit', action === currentAction.value ? remove : (saved) => add(remove(saved)));
}
</script>

<template>
  <div class="row" role="group">
    <ShortSelect
      v-if="choices.length > 1"
      v-model="chosenId"
      :label="t('rules.target')"
      :options="choices"
      compact
    />
    <ElButton v-for="action in RULE_ACTIONS" :key="action" size="small" @click="toggle(action)">{{
      t(`rules.${action === currentAction ? 'cancel' : 'do'}.${action}`)
    }}</ElButton>
  </div>
</template>
