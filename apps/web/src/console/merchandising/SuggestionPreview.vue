<script setup lang="ts">
/** Previews the search suggestions that shoppers get for a prefix, with a button to block each one. */
import { ElButton, ElInput } from 'element-plus';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { request } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import { canEdit } from '../session/role';

const { blocked = [] } = defineProps<{ blocked?: string[] }>();
defineEmits<{ block: [phrase: string] }>();
const { t } = useI18n();
const prefix = ref('');
const suggestions = useAsyncData(
  () => ({ q: prefix.value, blocked }),
  ({ q }, signal) => request<{ text: string }[]>(`/api/list/suggest?q=${encodeURIComponent(q)}`, { signal }),
);
</script>

<template>
  <ElInput
    v-model="prefix"
    maxlength="50"
    :aria-label="t('merchandising.prefixPlaceholder')"
    :placeholder="t('merchandising.prefixPlaceholder')"
    clearable
  />
  <AsyncContent v-slot="{ data }" :source="suggestions">
    <p v-if="data.length === 0" class="empty-state">{{ t('merchandising.noSuggestions') }}</p>
    <ul v-else>
      <li v-for="{ text } in data" :key="text" class="row space-between">
        {{ text }}
        <ElButton
          v-if="canEdit"
          size="small"
          text
          :aria-label="`${t('merchandising.block')}: ${text}`"
          @click="$emit('block', text)"
        >
          {{ t('merchandising.block') }}
        </ElButton>
      </li>
    </ul>
  </AsyncContent>
  <h3>{{ t('merchandising.blocked') }}</h3>
</template>
