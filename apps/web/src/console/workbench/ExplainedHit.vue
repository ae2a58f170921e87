<script setup lang="ts">
/** One product as shoppers see it, with its types and score breakdown, and the controls that correct or move it. */
import type { HitExplanation } from '@huojia/contracts';
import { ElButton, ElTag } from 'element-plus';
import { useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import HighlightedTitle from '../../goods/HighlightedTitle.vue';
import { formatPrice } from '../../goods/format-price';
import NumberInput from '../forms/NumberInput.vue';
import { useTypeLabel } from '../product-types/use-type-label';
import { MAX_POSITION, type RuleEdit, type RuleEntry } from '../rules/rule-entries';
import { canEdit } from '../session/role';
import HitActions from './HitActions.vue';
import ScoreBreakdown from './ScoreBreakdown.vue';

const { rank } = defineProps<{
  hit: HitExplanation;
  rank: number;
  entries: RuleEntry[];
  canArrange: boolean;
  hasKeyword: boolean;
  open: boolean;
}>();
const emit = defineEmits<{
  edit: [edit: RuleEdit];
  place: [position: number];
  correctType: [];
  undoCorrection: [];
}>();
const { t } = useI18n();
const typeLabel = useTypeLabel();
const title = useTemplateRef<HTMLElement>('title');

function place(event: SubmitEvent): void {
  const position = Number(new FormData(event.target as HTMLFormElement).get('position'));
  if (position !== rank) emit('place', position);
}

function undoCorrection(): void {
  // The clicked button is about to be removed, and focus would be lost with it.
  title.value?.focus();
  emit('undoCorrection');
}
</script>

<template>
  <li :draggable="canArrange">
    <form v-if="canArrange" @submit.prevent="place">
      <NumberInput
        name="position"
        min="1"
        :max="MAX_POSITION"
        required
        :value="rank"
        :aria-label="`${t('rules.position')}: ${hit.goods.title}`"
      />
    </form>
    <span v-else class="rank">{{ rank }}</span>
    <GoodsPicture :src="hit.goods.defaultImg" />
    <div class="form-field">
      <a :id="`hit-${hit.id}`" ref="title" :href="`/item/${hit.id}`" target="_blank" draggable="false"
        ><HighlightedTitle :title-html="hit.titleHtml"
      /></a>
      <p class="row">
        <b>{{ formatPrice(hit.goods.price) }}</b>
        <template v-if="hit.goods.listPrice !== null">
          <span class="sr-only">{{ t('goods.listPrice') }}</span>
          <del class="note">{{ formatPrice(hit.goods.listPrice) }}</del>
        </template>
        <ElTag v-if="hasKeyword" :type="hit.tier === 'exact' ? 'success' : 'warning'" disable-transitions>{{
          t(`workbench.${hit.tier}`)
        }}</ElTag>
        <ElTag v-if="hit.meaning?.isAdded" type="info" disable-transitions>{{
          t('workbench.addedByMeaning')
        }}</ElTag>
        <ElTag v-if="hit.learned" type="info" disable-transitions>{{
          t(hit.learned.factor > 1 ? 'workbench.learnedUp' : 'workbench.learnedDown')
        }}</ElTag>
        <ElTag v-if="hit.pinned" disable-transitions>{{ t('rules.done.pin') }}</ElTag>
        <ElTag v-if="!hit.goods.inStock" type="warning" disable-transitions>{{ t('goods.soldOut') }}</ElTag>
      </p>
    </div>
    <strong v-if="hasKeyword" class="score"
      ><span class="sr-only">{{ t('workbench.score') }}</span> {{ hit.score.toFixed(2) }}</strong
    >
    <HitActions
      v-if="canArrange"
      class="hit-details"
      :aria-labelledby="`hit-${hit.id}`"
      :goods="hit.goods"
      :entries
      @edit="emit('edit', $event)"
    />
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
      <summary class="note">{{ t(hasKeyword ? 'workbench.why' : 'workbench.whyHere') }}</summary>
      <ScoreBreakdown :hit :has-keyword />
    </details>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: auto 56px minmax(0, 1fr) auto;
  gap: 6px 10px;
  padding: 12px 0;
  border-top: var(--hairline);
}

li[draggable='true'] {
  cursor: grab;
}

.goods-picture {
  border-radius: 6px;
}

.rank {
  min-width: 20px;
  color: var(--el-text-color-secondary);
}

.score {
  font-size: 15px;
  font-variant-numeric: tabular-nums;
}

.hit-details {
  grid-column: 3 / -1;
}

@media (width < 720px) {
  .hit-details {
    grid-column: 1 / -1;
  }
}
</style>
