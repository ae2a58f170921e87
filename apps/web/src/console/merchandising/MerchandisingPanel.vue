<script setup lang="ts">
/**
 * The workbench's side panel, with tabs for synonyms, the dictionary, stop words, corrections and
 * blocked suggestions.
 */
import { ElTabPane, ElTabs } from 'element-plus';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import TypeCorrectionList from '../product-types/TypeCorrectionList.vue';
import SuggestionPreview from './SuggestionPreview.vue';
import SynonymList from './SynonymList.vue';
import WordList from './WordList.vue';

defineProps<{
  /** Increases when a correction is edited elsewhere on the page, so that its list reloads. */
  editCount: number;
}>();
defineEmits<{ changed: [] }>();
const { t } = useI18n();
const tab = ref('synonyms');
</script>

<template>
  <section class="card" :aria-label="t('merchandising.title')">
    <ElTabs v-model="tab">
      <ElTabPane name="synonyms" :label="t('merchandising.synonyms')" lazy>
        <SynonymList @changed="$emit('changed')" />
      </ElTabPane>
      <ElTabPane
        v-for="list in ['dictionary', 'stopWords'] as const"
        :key="list"
        :name="list"
        :label="t(`merchandising.${list}`)"
        lazy
      >
        <WordList :list @changed="$emit('changed')" />
      </ElTabPane>
      <ElTabPane name="corrections" class="stack" :label="t('merchandising.corrections')" lazy>
        <section class="stack tight" aria-labelledby="type-corrections">
          <h3 id="type-corrections">{{ t('merchandising.typeCorrections') }}</h3>
          <TypeCorrectionList :edit-count @changed="$emit('changed')" />
        </section>
        <section class="stack tight" aria-labelledby="ignored-names">
          <h3 id="ignored-names">{{ t('merchandising.ignoredNames') }}</h3>
          <WordList list="ignoredNames" :edit-count @changed="$emit('changed')" />
        </section>
      </ElTabPane>
      <ElTabPane name="suggestions" :label="t('merchandising.suggestions')" lazy>
        <WordList v-slot="{ add, words }" list="blockedSuggestions">
          <SuggestionPreview :blocked="words" @block="add([$event])" />
        </WordList>
      </ElTabPane>
    </ElTabs>
  </section>
</template>

<style scoped>
section.card {
  padding-top: 8px;
}

section :deep(.el-tabs__item) {
  padding: 0 9px;
}

section :deep(.el-tabs__content) {
  overflow: visible;
}
</style>
