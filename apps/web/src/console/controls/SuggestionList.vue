<script setup lang="ts">
import { ElButton, ElInput } from 'element-plus';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { call } from '../../api/call';
import { useLatest } from '../../api/use-latest';
import LoadState from '../feedback/LoadState.vue';
import { canEdit } from '../session/role';

const { blocked = [] } = defineProps<{ blocked?: string[] }>();
defineEmits<{ block: [phrase: string] }>();
const { t } = useI18n();
const typed = ref('');
const offered = useLatest(
  () => ({ q: typed.value, blocked }),
  ({ q }, signal) => call<{ text: string }[]>(`/api/list/suggest?q=${encodeURIComponent(q)}`, { signal }),
);
</script>

<template>
  <ElInput
    v-model="typed"
    maxlength="50"
    :aria-label="t('controls.typed')"
    :placeholder="t('controls.typed')"
    clearable
  />
  <LoadState v-slot="{ data }" :of="offered">
    <p v-if="data.length === 0" class="nothing">{{ t('controls.noSuggestions') }}</p>
    <ul v-else>
      <li v-for="{ text } in data" :key="text" class="row apart">
        {{ text }}
        <ElButton
          v-if="canEdit"
          size="small"
          text
          :aria-label="`${t('controls.block')}: ${text}`"
          @click="$emit('block', text)"
        >
          {{ t('controls.block') }}
        </ElButton>
      </li>
    </ul>
  </LoadState>
  <h3>{{ t('controls.blocked') }}</h3>
</template>
