<script setup lang="ts">
import type { SearchExplanation } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { usePhrase } from './use-phrase';

defineProps<{ explanation: SearchExplanation }>();
const { t } = useI18n();
const phrase = usePhrase();
</script>

<template>
  <section class="card stack tight" :aria-label="t('workbench.reading')">
    <div class="row apart">
      <h2>{{ t('workbench.reading') }}</h2>
      <p class="note">{{ t(explanation.parts.length > 0 ? 'workbench.everyWord' : 'workbench.noWords') }}</p>
    </div>
    <ul class="words">
      <li v-for="({ text, alsoAs }, place) in explanation.parts" :key="place">
        <strong>{{ text }}</strong>
        <p v-for="(other, at) in alsoAs" :key="at">
          <span class="note">{{ phrase('readings', other.as) }}</span> {{ other.text }}
        </p>
      </li>
    </ul>
    <p v-if="explanation.stopWords.length > 0" class="row">
      <span class="note">{{ t('workbench.dropped') }}</span>
      <ElTag v-for="(word, place) in explanation.stopWords" :key="place" type="info" disable-transitions
        ><s>{{ word }}</s></ElTag
      >
    </p>
    <p v-if="explanation.nearMisses.length > 0" class="row">
      <span class="note">{{ t('workbench.nearMisses') }}</span>
      <ElTag
        v-for="({ as, typed, text }, place) in explanation.nearMisses"
        :key="place"
        type="warning"
        disable-transitions
      >
        {{ typed === text ? typed : `${typed} → ${text}` }} · {{ phrase('readings', as) }}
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
