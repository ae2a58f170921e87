<script setup lang="ts">
/** One search hit with its product types and score breakdown, and buttons to correct, pin, boost or hide it. */
import type { HitExplanation } from '@huojia/contracts';
import { ElButton, ElTag } from 'element-plus';
import { useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import HighlightedTitle from '../../goods/HighlightedTitle.vue';
import { useTypeLabel } from '../product-types/use-type-label';
import { canEdit } from '../session/role';
import ScoreBreakdown from './ScoreBreakdown.vue';
import { boost, hide, pin, removeFromRule, type RuleEdit } from './rule-edits';

/** The initial boost factor. It can be changed afterwards in the rule's card. */
const DEFAULT_BOOST = 2;

defineProps<{ hit: HitExplanation; rank: number; boosted: boolean; open: boolean }>();
const emit = defineEmits<{ edit: [edit: RuleEdit]; correctType: []; undoCorrection: [] }>();
const { t } = useI18n();
const typeLabel = useTypeLabel();
const title = useTemplateRef<HTMLElement>('title');

function undoCorrection(): void {
  // The clicked button is about to be removed, and focus would be lost with it.
  title.value?.focus();
  emit('undoCorrection');
}
</script>

<template>
  <li>
    <span class="rank">{{ rank }}</span>
    <a :id="`hit-${hit.id}`" ref="title" :href="`/item/${hit.id}`" target="_blank"
      ><HighlightedTitle :title-html="hit.titleHtml"
    /></a>
    <strong class="score"
      ><span class="sr-only">{{ t('workbench.score') }}</span> {{ hit.score.toFixed(2) }}</strong
    >
    <div class="row space-between hit-details">
      <p class="row">
        <ElTag :type="hit.tier === 'exact' ? 'success' : 'warning'" disable-transitions>{{
          t(`workbench.${hit.tier}`)
        }}</ElTag>
        <ElTag v-if="hit.meaning?.isAdded" type="info" disable-transitions>{{
          t('workbench.addedByMeaning')
        }}</ElTag>
        <ElTag v-if="hit.pinned" disable-transitions>{{ t('workbench.pinned') }}</ElTag>
        <span class="note">ID {{ hit.id }}</span>
      </p>
      <div v-if="canEdit" class="row" role="group" :aria-labelledby="`hit-${hit.id}`">
        <ElButton size="small" @click="emit('edit', hit.pinned ? removeFromRule(hit.id) : pin(hit.id))">{{
          t(hit.pinned ? 'workbench.unpin' : 'workbench.pin')
        }}</ElButton>
        <ElButton
          size="small"
          @click="emit('edit', boosted ? removeFromRule(hit.id) : boost(hit.id, DEFAULT_BOOST))"
          >{{ t(boosted ? 'workbench.unboost' : 'workbench.boost') }}</ElButton
        >
        <ElButton size="small" @click="emit('edit', hide(hit.id))">{{ t('workbench.hide') }}</ElButton>
      </div>
    </div>
    <div class="row hit-details">
      <p>
        <span class="note">{{ t('productTypes.type') }}</span>
        {{ hit.productTypes.map(typeLabel).join(' / ') || t('productTypes.unknown') }}
      </p>
      <ElTag v-if="hit.isTypeCorrected" disable-transitions>{{ t('productTypes.corrected') }}</ElTag>
      <template v-if="canEdit">
        <ElButton
          size="small"
          text
          type="primary"
          :aria-describedby="`hit-${hit.id}`"
          @click="emit('correctType')"
          >{{ t('productTypes.correct') }}</ElButton
        >
        <ElButton
          v-if="hit.isTypeCorrected"
          size="small"
          text
          type="primary"
          :aria-describedby="`hit-${hit.id}`"
          @click="undoCorrection"
          >{{ t('productTypes.undo') }}</ElButton
        >
      </template>
    </div>
    <details class="hit-details" :open>
      <summary class="note">{{ t('workbench.why') }}</summary>
      <ScoreBreakdown :hit />
    </details>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(20px, auto) minmax(0, 1fr) auto;
  gap: 6px 10px;
  padding: 12px 0;
  border-top: var(--hairline);
}

.rank {
  color: var(--el-text-color-secondary);
}

.score {
  font-size: 15px;
  font-variant-numeric: tabular-nums;
}

.hit-details {
  grid-column: 2 / -1;
}

@media (width < 720px) {
  details.hit-details {
    grid-column: 1 / -1;
  }

  summary {
    margin-left: 30px;
  }
}
</style>
