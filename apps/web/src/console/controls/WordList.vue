<script setup lang="ts">
import { Close } from '@element-plus/icons-vue';
import { ElButton, ElInput } from 'element-plus';
import { chunk } from 'es-toolkit';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import LoadState from '../feedback/LoadState.vue';
import { useSave } from '../feedback/use-save';
import { canEdit } from '../session/role';
import { staffCall } from '../session/session';
import LongList from './LongList.vue';
import { splitWords } from './split-words';

/** Keeps a call of the longest words under the 1 MB that a body may have. */
const WORDS_PER_CALL = 4000;

const { list } = defineProps<{ list: 'dictionary' | 'stopWords' | 'blockedSuggestions' }>();
const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();
const save = useSave();
const words = useLatest(
  () => list,
  (name, signal) => staffCall<string[]>(`list/${name}`, { signal }),
);
const draft = ref('');
const adding = ref(false);

function changed(): void {
  words.reload();
  emit('changed');
}

async function addWords(added: string[]): Promise<boolean> {
  const batches = chunk(added, WORDS_PER_CALL);
  if (batches.length === 0 || adding.value) return false;
  adding.value = true;
  const saved = await save(async () => {
    for (const batch of batches) await staffCall(`list/${list}`, { body: { words: batch } });
  });
  adding.value = false;
  changed();
  return saved;
}

async function add(): Promise<void> {
  if (await addWords(splitWords(draft.value))) draft.value = '';
}

function addOnEnter(event: Event): void {
  // While an input method is composing, Enter belongs to it.
  if (event instanceof KeyboardEvent && event.isComposing) return;
  event.preventDefault();
  void add();
}

async function remove(word: string): Promise<void> {
  // These cannot travel in one part of a path. To the server they only separate words, as a space does.
  const inPath = encodeURIComponent(word.replace(/[/\\%]/g, ' '));
  await save(() => staffCall(`list/${list}/${inPath}`, { method: 'DELETE' }));
  changed();
}
</script>

<template>
  <div class="stack tight">
    <p class="note">{{ t(`controls.${list}Help`) }}</p>
    <slot :add="addWords" :words="words.data.value" />
    <form v-if="canEdit" class="field-and-button" @submit.prevent="add">
      <ElInput
        v-model="draft"
        type="textarea"
        :rows="2"
        resize="none"
        :readonly="adding"
        :aria-label="t('controls.newWords')"
        :placeholder="t('controls.newWords')"
        @keydown.enter.exact="addOnEnter"
      />
      <ElButton type="primary" native-type="submit" :loading="adding">{{ t('controls.add') }}</ElButton>
    </form>
    <LoadState v-slot="{ data }" :of="words">
      <LongList v-slot="{ shown }" :entries="data" :text-of="(word) => word" :size="40">
        <ul class="row">
          <li v-for="word in shown" :key="word">
            {{ word }}
            <ElButton
              v-if="canEdit"
              size="small"
              text
              circle
              :icon="Close"
              :aria-label="`${t('controls.remove')}: ${word}`"
              @click="remove(word)"
            />
          </li>
        </ul>
      </LongList>
    </LoadState>
  </div>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  padding: 1px 1px 1px 10px;
  border-radius: 14px;
  background: var(--page-ground);
}

li:not(:has(button)) {
  padding-right: 10px;
}
</style>
