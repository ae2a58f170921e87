<script setup lang="ts">
/** The search box and button above a list. */
import { Search } from '@element-plus/icons-vue';
import { ElButton, ElInput } from 'element-plus';
import { ref, watch } from 'vue';

const { keyword } = defineProps<{ keyword: string; label: string; buttonLabel: string }>();
const emit = defineEmits<{ search: [keyword: string] }>();

const draft = ref(keyword);
watch(
  () => keyword,
  () => (draft.value = keyword),
);
</script>

<template>
  <form class="field-and-button" role="search" @submit.prevent="emit('search', draft.trim())">
    <ElInput
      v-model="draft"
      :aria-label="label"
      :placeholder="label"
      :prefix-icon="Search"
      maxlength="200"
      enterkeyhint="search"
      clearable
      @clear="emit('search', '')"
    />
    <ElButton type="primary" native-type="submit">{{ buttonLabel }}</ElButton>
  </form>
</template>
