<script setup lang="ts">
/** One page of products in the storefront's order. An editor can drag one to a place, which pins it there. */
import type { HitExplanation } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useQueryParams } from '../navigation/use-query-params';
import NumberedPagination from '../pagination/NumberedPagination.vue';
import { placeAt, removeTargets, type RuleEdit, type RuleEntry } from '../rules/rule-entries';
import ExplainedHit from './ExplainedHit.vue';
import { PAGE_SIZE, type ExplainedView } from './explain-view';
import { useDragToPlace } from './use-drag-to-place';

const MAX_RESULT_WINDOW = 10_000;

const { explanation } = defineProps<{
  explanation: ExplainedView;
  /** The actions of the rule that edits go to. */
  entries: RuleEntry[];
  canArrange: boolean;
}>();
const emit = defineEmits<{
  edit: [edit: RuleEdit];
  correctType: [hit: HitExplanation];
  undoCorrection: [hit: HitExplanation];
}>();
const { t, n } = useI18n();
const queryParams = useQueryParams();

const firstRank = computed((): number => (explanation.pageNo - 1) * PAGE_SIZE + 1);
const hasKeyword = computed((): boolean => explanation.view.search.keyword !== undefined);

function place(from: number, to: number): void {
  const hit = explanation.hits[from - firstRank.value];
  if (!hit) return;
  emit('edit', (saved) => placeAt({ spuId: hit.spuId }, to, from)(removeTargets({ skuId: hit.id })(saved)));
}
const { dropTarget, listenersFor } = useDragToPlace(place);
</script>

<template>
  <section class="card stack tight" :aria-label="t('workbench.hits')">
    <div class="row space-between">
      <h2>{{ t('workbench.hits') }}</h2>
      <p class="note" role="status">
        {{
          hasKeyword
            ? t(`workbench.${explanation.match}Total`, { total: n(explanation.total) })
            : t('savedSearch.products', { total: n(explanation.total) }, explanation.total)
        }}
      </p>
    </div>
    <template v-if="explanation.hits.length > 0">
      <p v-if="canArrange" class="note">{{ t('workbench.dragHint') }}</p>
      <ol>
        <ExplainedHit
          v-for="(hit, index) in explanation.hits"
          :key="hit.spuId"
          :class="dropTarget?.rank === firstRank + index && dropTarget.side"
          :hit
          :rank="firstRank + index"
          :entries
          :can-arrange
          :has-keyword
          :open="hasKeyword && index === 0"
          v-on="canArrange ? listenersFor(firstRank + index) : {}"
          @place="place(firstRank + index, $event)"
          @correct-type="emit('correctType', hit)"
          @undo-correction="emit('undoCorrection', hit)"
          @edit="emit('edit', $event)"
        />
      </ol>
    </template>
    <p v-else class="empty-state">{{ t('workbench.noHits') }}</p>
    <NumberedPagination
      :page="explanation.pageNo"
      :size="PAGE_SIZE"
      :total="Math.min(explanation.total, MAX_RESULT_WINDOW)"
      @change="queryParams.update({ page: $event })"
    />
  </section>
</template>

<style scoped>
.before {
  box-shadow: 0 -3px 0 var(--el-color-primary);
}

.after {
  box-shadow: 0 3px 0 var(--el-color-primary);
}
</style>
