<script setup lang="ts">
/** Shows how a query was analysed: its interpretation, terms and expansions, dropped words and fuzzy matches. */
import type { SearchExplanation } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import InterpretationTags from './InterpretationTags.vue';
import { useExplainLabel } from './use-explain-label';

defineProps<{ explanation: SearchExplanation }>();
const emit = defineEmits<{ ignore: [name: string] }>();
const { t } = useI18n();
const translateLabel = useExplainLabel();
const heading = useTemplateRef<HTMLElement>('heading');

function ignore(name: string): void {
  // The clicked chip is about to be removed, and focus would be lost with it.
  heading.value?.focus();
  emit('ignore', name);
}
</script>

<template>
  <section class="card stack tight" :aria-label="t('workbench.analysis')">
    <div class="row space-between">
      <h2 ref="heading" tabindex="-1">{{ t('workbench.analysis') }}</h2>
      <p class="note">{{ t(explanation.parts.length > 0 ? 'workbench.everyWord' : 'workbench.noWords') }}</p>
    </div>
    <InterpretationTags
      v-if="explanation.interpretation.length > 0"
      :interpretation="explanation.interpretation"
      :built-in-names="explanation.builtInNames"
      @ignore="ignore"
    />
    <ul class="words">
      <li v-for="({ text, alsoAs }, index) in explanation.parts" :key="index">
        <strong>{{ text }}</strong>
        <p v-for="(expansion, expansionIndex) in alsoAs" :key="expansionIndex">
          <span class="note">{{ translateLabel('expansions', expansion.as) }}</span> {{ expansion.text }}
        </p>
      </li>
    </ul>
    <p v-if="explanation.stopWords.length > 0" class="row">
      <span class="note">{{ t('workbench.dropped') }}</span>
      <ElTag v-for="(word, index) in explanation.stopWords" :key="index" type="info" disable-transitions
        ><s>{{ word }}</s></ElTag
      >
    </p>
    <p v-if="explanation.droppedWords.length > 0" class="row">
      <span class="note">{{ t('workbench.droppedWords') }}</span>
      <ElTag v-for="(word, index) in explanation.droppedWords" :key="index" type="warning" disable-transitions
        ><s>{{ word }}</s></ElTag
      >
    </p>
    <p v-if="explanation.nearMisses.length > 0" class="row">
      <span class="note">{{ t('workbench.nearMisses') }}</span>
      <ElTag
        v-for="({ as, typed, text }, index) in explanation.nearMisses"
        :key="index"
        type="warning"
        disable-transitions
      >
        {{ typed === text ? typed : `${typed} → ${text}` }} · {{ translateLabel('expansions', as) }}
      </ElTag>
    </p>
  </section>
</template>

<style scoped>
.words {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 8px;
}

li {
  padding: 6px 14px;
  border: 1px solid var(--el-color-primary-light-8);
  border-radius: 8px;
  background: var(--el-color-primary-light-9);
}

strong {
  color: var(--el-color-primary);
  font-size: 17px;
}
</style>
