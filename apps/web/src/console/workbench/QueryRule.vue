<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@element-plus/icons-vue';
import type { Rule, SkuId, SkuTitle } from '@huojia/contracts';
import { ElButton, ElInput, ElTag } from 'element-plus';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import { complain } from '../feedback/use-save';
import { canEdit } from '../session/role';
import { staffCall } from '../session/session';
import { boost, movePin, pin, release, skusIn, type RuleEdit } from './rule-edits';

interface Entry {
  skuId: SkuId;
  kind: 'pinned' | 'boosted' | 'hidden';
  factor?: number;
}

const TONES = { pinned: 'primary', boosted: 'success', hidden: 'info' } as const;

const { rule } = defineProps<{ rule: Rule | null }>();
const emit = defineEmits<{ edit: [edit: RuleEdit] }>();
const { t } = useI18n();

const entries = computed((): Entry[] => [
  ...(rule?.pin ?? []).map((skuId): Entry => ({ skuId, kind: 'pinned' })),
  ...(rule?.boost ?? []).map((boosted): Entry => ({ ...boosted, kind: 'boosted' })),
  ...(rule?.hide ?? []).map((skuId): Entry => ({ skuId, kind: 'hidden' })),
]);

// With product down the rule can still be edited, by its ids.
const titles = useLatest(
  () => (rule ? skusIn(rule).toSorted((a, b) => a - b) : []),
  async (skuIds, signal): Promise<Map<SkuId, SkuTitle>> => {
    const found =
      skuIds.length > 0 ? await staffCall<SkuTitle[]>('product/skuTitles', { body: { skuIds }, signal }) : [];
    return new Map(found.map((sku) => [sku.id, sku]));
  },
);

function describe(skuId: SkuId): string {
  const sku = titles.data.value?.get(skuId);
  if (sku) return sku.isSale ? '' : t('goods.offSale');
  return titles.loading.value || titles.failure.value ? '' : t('workbench.noSuchSku');
}

function setFactor(skuId: SkuId, event: Event): void {
  const input = event.target as HTMLInputElement;
  if (input.reportValidity()) emit('edit', boost(skuId, input.valueAsNumber));
}

const typedId = ref('');
function pinTyped(): void {
  if (/^[1-9]\d{0,14}$/.test(typedId.value.trim())) {
    emit('edit', pin(Number(typedId.value)));
    typedId.value = '';
  } else complain(t('workbench.idNeeded'));
}
</script>

<template>
  <section class="card stack tight" :aria-label="t('workbench.rule')">
    <div class="row apart">
      <h2>{{ t('workbench.rule') }}</h2>
      <form v-if="canEdit" class="field-and-button" @submit.prevent="pinTyped">
        <ElInput
          v-model="typedId"
          size="small"
          inputmode="numeric"
          :aria-label="t('workbench.skuId')"
          :placeholder="t('workbench.skuId')"
        />
        <ElButton size="small" native-type="submit">{{ t('workbench.pinById') }}</ElButton>
      </form>
    </div>
    <p v-if="!rule" class="note">{{ t(canEdit ? 'workbench.noRule' : 'controls.empty') }}</p>
    <ol v-else>
      <li v-for="({ skuId, kind, factor }, place) in entries" :key="skuId" class="row">
        <ElTag :type="TONES[kind]" disable-transitions
          >{{ t(`workbench.${kind}`) }} {{ kind === 'pinned' ? place + 1 : '' }}</ElTag
        >
        <p :id="`ruled-${skuId}`">
          {{ titles.data.value?.get(skuId)?.skuName }}
          <span class="note">ID {{ skuId }} {{ describe(skuId) }}</span>
        </p>
        <div v-if="canEdit" class="row">
          <template v-if="kind === 'pinned' && rule.pin.length > 1">
            <ElButton
              size="small"
              :icon="ArrowUp"
              :aria-label="t('workbench.moveUp')"
              :aria-describedby="`ruled-${skuId}`"
              :disabled="place === 0"
              @click="emit('edit', movePin(skuId, -1))"
            />
            <ElButton
              size="small"
              :icon="ArrowDown"
              :aria-label="t('workbench.moveDown')"
              :aria-describedby="`ruled-${skuId}`"
              :disabled="place === rule.pin.length - 1"
              @click="emit('edit', movePin(skuId, 1))"
            />
          </template>
          <span v-if="kind === 'boosted'">
            ×
            <input
              type="number"
              min="0.01"
              max="100"
              step="any"
              required
              :value="factor"
              :aria-label="t('workbench.factor')"
              :aria-describedby="`ruled-${skuId}`"
              @change="setFactor(skuId, $event)"
            />
          </span>
          <ElButton size="small" :aria-describedby="`ruled-${skuId}`" @click="emit('edit', release(skuId))">{{
            t('workbench.undo')
          }}</ElButton>
        </div>
        <span v-else-if="factor">× {{ factor }}</span>
      </li>
    </ol>
  </section>
</template>

<style scoped>
form {
  width: 190px;
}

ol {
  max-height: 60vh;
  overflow-y: auto;
}

li {
  padding: 8px 4px 8px 0;
  border-top: var(--hairline);
}

li p {
  flex: 1 1 220px;
}

li .note {
  white-space: nowrap;
}

li > div {
  margin-left: auto;
}

input[type='number'] {
  width: 60px;
  height: 24px;
  padding: 0 0 0 8px;
  border: 1px solid var(--el-border-color);
  border-radius: 5px;
}
</style>
