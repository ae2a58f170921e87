<script setup lang="ts">
import { ElTabPane, ElTabs } from 'element-plus';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import RuleList from './RuleList.vue';
import SuggestionList from './SuggestionList.vue';
import SynonymList from './SynonymList.vue';
import WordList from './WordList.vue';

defineProps<{
  /** Counts the edits made to rules elsewhere on the page. */
  ruleEdits: number;
}>();
defineEmits<{ changed: [] }>();
const { t } = useI18n();
const tab = ref('synonyms');
</script>

<template>
  <section class="card" :aria-label="t('controls.title')">
    <ElTabs v-model="tab">
      <ElTabPane name="synonyms" :label="t('controls.synonyms')" lazy>
        <SynonymList @changed="$emit('changed')" />
      </ElTabPane>
      <ElTabPane
        v-for="list in ['dictionary', 'stopWords'] as const"
        :key="list"
        :name="list"
        :label="t(`controls.${list}`)"
        lazy
      >
        <WordList :list @changed="$emit('changed')" />
      </ElTabPane>
      <ElTabPane name="rules" :label="t('controls.rules')" lazy>
        <RuleList :rule-edits @changed="$emit('changed')" />
      </ElTabPane>
      <ElTabPane name="suggestions" :label="t('controls.suggestions')" lazy>
        <WordList v-slot="{ add, words }" list="blockedSuggestions">
          <SuggestionList :blocked="words" @block="add([$event])" />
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
