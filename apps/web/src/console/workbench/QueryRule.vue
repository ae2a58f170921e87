<script setup lang="ts">
/** Shows and edits the current query's rule: its pinned, boosted and hidden SKUs. */
import { ArrowDown, ArrowUp } from '@element-plus/icons-vue';
import type { Rule, SkuId, SkuTitle } from '@huojia/contracts';
import { ElButton, ElInput, ElTag } from 'element-plus';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { showErrorToast } from '../feedback/toast';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import { boost, movePin, pin, removeFromRule, skuIdsInRule, type RuleEdit } from './rule-edits';

interface RuleEntry {
  skuId: SkuId;
  kind: 'pinned' | 'boosted' | 'hidden';
  factor?: number;
}

const TAG_TYPES = { pinned: 'primary', boosted: 'success', hidden: 'info' } as const;

const { rule } = defineProps<{ rule: Rule | null }>();
const emit = defineEmits<{ edit: [edit: RuleEdit] }>();
const { t } = useI18n();

const entries = computed((): RuleEntry[] => [
  ...(rule?.pin ?? []).map((skuId): RuleEntry => ({ skuId, kind: 'pinned' })),
  ...(rule?.boost ?? []).map((boosted): RuleEntry => ({ ...boosted, kind: 'boosted' })),
  ...(rule?.hide ?? []).map((skuId): RuleEntry => ({ skuId, kind: 'hidden' })),
]);

// Titles are optional: while the product service is down, the rule can still be edited by SKU id.
const titles = useAsyncData(
  () => (rule ? skuIdsInRule(rule).toSorted((a, b) => a - b) : []),
  async (skuIds, signal): Promise<Map<SkuId, SkuTitle>> => {
    const skus =
      skuIds.length > 0
        ? await staffRequest<SkuTitle[]>('product/skuTitles', { body: { skuIds }, signal })
        : [];
    return new Map(skus.map((sku) => [sku.id, sku]));
  },
);

function statusNote(skuId: SkuId): string {
  const sku = titles.data.value?.get(skuId);
  if (sku) return sku.isSale ? '' : t('goods.offSale');
  return titles.loading.value || titles.error.value ? '' : t('workbench.noSuchSku');
}

function setFactor(skuId: SkuId, event: Event): void {
  const input = event.target as HTMLInputElement;
  if (input.reportValidity()) emit('edit', boost(skuId, input.valueAsNumber));
}

const skuIdInput = ref('');
function pinById(): void {
  if (/^[1-9]\d{0,14}$/.test(skuIdInput.value.trim())) {
    emit('edit', pin(Number(skuIdInput.value)));
    skuIdInput.value = '';
  } else showErrorToast(t('workbench.idNeeded'));
}
</script>

<template>
  <section class="card stack tight" :aria-label="t('workbench.rule')">
    <div class="row space-between">
      <h2>{{ t('workbench.rule') }}</h2>
      <form v-if="canEdit" class="field-and-button" @submit.prevent="pinById">
        <ElInput
          v-model="skuIdInput"
          size="small"
          inputmode="numeric"
          :aria-label="t('workbench.skuId')"
          :placeholder="t('workbench.skuId')"
        />
        <ElButton size="small" native-type="submit">{{ t('workbench.pinById') }}</ElButton>
      </form>
    </div>
    <p v-if="!rule" class="note">{{ t(canEdit ? 'workbench.noRule' : 'lists.empty') }}</p>
    <ol v-else>
      <li v-for="({ skuId, kind, factor }, index) in entries" :key="skuId" class="row">
        <ElTag :type="TAG_TYPES[kind]" disable-transitions
          >{{ t(`workbench.${kind}`) }} {{ kind === 'pinned' ? index + 1 : '' }}</ElTag
        >
        <p :id="`rule-sku-${skuId}`">
          {{ titles.data.value?.get(skuId)?.skuName }}
          <span class="note">ID {{ skuId }} {{ statusNote(skuId) }}</span>
        </p>
        <div v-if="canEdit" class="row">
          <template v-if="kind === 'pinned' && rule.pin.length > 1">
            <ElButton
              size="small"
              :icon="ArrowUp"
              :aria-label="t('workbench.moveUp')"
              :aria-describedby="`rule-sku-${skuId}`"
              :disabled="index === 0"
              @click="emit('edit', movePin(skuId, -1))"
            />
            <ElButton
              size="small"
              :icon="ArrowDown"
              :aria-label="t('workbench.moveDown')"
              :aria-describedby="`rule-sku-${skuId}`"
              :disabled="index === rule.pin.length - 1"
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
              :aria-describedby="`rule-sku-${skuId}`"
              @change="setFactor(skuId, $event)"
            />
          </span>
          <ElButton
            size="small"
            :aria-describedby="`rule-sku-${skuId}`"
            @click="emit('edit', removeFromRule(skuId))"
            >{{ t('workbench.undo') }}</ElButton
          >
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
