<script setup lang="ts">
/** One action of a rule, with its target's name, and the controls that change or undo it. */
import { ElButton, ElTag } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import NumberInput from '../forms/NumberInput.vue';
import MoveButtons from '../lists/MoveButtons.vue';
import { canEdit } from '../session/role';
import { fetchTargetName } from './fetch-target-name';
import {
  isProduct,
  MAX_POSITION,
  movePin,
  placeAt,
  removeTargets,
  updateEntry,
  type RuleEdit,
  type RuleEntry,
} from './rule-entries';
import type { RuleLookups } from './rule-lookups';

const TAG_TYPES = { pin: 'primary', boost: 'success', bury: 'warning', hide: 'info' } as const;
const TARGET_FIELDS = ['spuId', 'skuId', 'tmId', 'tag', 'attrId'] as const;

const { entry, orderedPins, lookups } = defineProps<{
  entry: RuleEntry;
  /** The pins that this entry can change places with, itself included. */
  orderedPins: RuleEntry[];
  lookups: RuleLookups;
}>();
const emit = defineEmits<{ edit: [edit: RuleEdit] }>();
const { t } = useI18n();

const fetched = useAsyncData(() => entry.target, fetchTargetName);
const kind = computed(
  (): string => TARGET_FIELDS.find((field) => entry.target[field] !== undefined) ?? 'tag',
);
const name = computed((): string => {
  const { tag, tmId, attrValue } = entry.target;
  const known = tag ?? lookups.brands.find(({ id }) => id === tmId)?.name ?? fetched.data.value?.name;
  return known ?? attrValue ?? (fetched.loading.value ? '…' : t('savedSearch.unknown'));
});

function commit(field: 'position' | 'factor', event: Event): void {
  const input = event.target as HTMLInputElement;
  if (!input.reportValidity()) return;
  const value = input.value === '' ? undefined : input.valueAsNumber;
  if (value === entry[field]) return;
  const isPlaced = field === 'position' && value !== undefined;
  emit(
    'edit',
    isPlaced ? placeAt(entry.target, value, entry.position) : updateEntry(entry.target, { [field]: value }),
  );
}
</script>

<template>
  <li class="row">
    <ElTag :type="TAG_TYPES[entry.action]" disable-transitions>{{ t(`rules.done.${entry.action}`) }}</ElTag>
    <p>
      <span class="note">{{ t(`rules.targets.${kind}`) }}</span> {{ name }}
      <span v-if="fetched.data.value?.isOffSale" class="note">{{ t('goods.offSale') }}</span>
    </p>
    <div v-if="canEdit" class="row">
      <MoveButtons
        v-if="orderedPins.length > 1 && orderedPins.includes(entry)"
        :target="name"
        :is-first="orderedPins[0] === entry"
        :is-last="orderedPins.at(-1) === entry"
        @move="emit('edit', movePin(entry.target, $event))"
      />
      <span v-if="entry.action === 'pin' && isProduct(entry.target)" class="note">
        {{ t('rules.position') }}
        <NumberInput
          class="compact"
          min="1"
          :max="MAX_POSITION"
          :value="entry.position"
          :aria-label="`${t('rules.position')}: ${name}`"
          @change="commit('position', $event)"
        />
      </span>
      <span v-if="entry.action === 'boost'">
        ×
        <NumberInput
          class="compact"
          min="0.01"
          max="100"
          step="any"
          required
          :value="entry.factor"
          :aria-label="`${t('rules.factor')}: ${name}`"
          @change="commit('factor', $event)"
        />
      </span>
      <ElButton
        size="small"
        :aria-label="`${t('rules.undo')}: ${name}`"
        @click="emit('edit', removeTargets(entry.target))"
        >{{ t('rules.undo') }}</ElButton
      >
    </div>
    <span v-else-if="entry.factor">× {{ entry.factor }}</span>
    <span v-else-if="entry.position">{{ t('rules.position') }} {{ entry.position }}</span>
  </li>
</template>

<style scoped>
li {
  padding: 8px 4px 8px 0;
  border-top: var(--hairline);
}

p {
  flex: 1 1 200px;
}

li > div {
  margin-left: auto;
}
</style>
