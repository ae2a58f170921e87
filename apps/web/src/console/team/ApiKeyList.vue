<script setup lang="ts">
import { Delete, Plus } from '@element-plus/icons-vue';
import type { ApiKey } from '@huojia/contracts';
import { ElButton, ElTag } from 'element-plus';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import LoadState from '../feedback/LoadState.vue';
import FormDialog from '../forms/FormDialog.vue';
import RowAction from '../forms/RowAction.vue';
import { useTask } from '../forms/use-task';
import { staffCall } from '../session/session';
import NewKeyDialog from './NewKeyDialog.vue';
import SecretDialog from './SecretDialog.vue';

const { t, locale } = useI18n();
const keys = useLatest(
  () => null,
  (_, signal) => staffCall<ApiKey[]>('product/apiKeys', { signal }),
);
const { task, finish } = useTask<{ kind: 'create' } | { kind: 'revoke'; key: ApiKey }>(keys.reload);
const secret = ref<string>();

const when = (time: string): string =>
  new Date(time).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' });
const revoking =
  ({ id }: ApiKey) =>
  (): Promise<unknown> =>
    staffCall(`product/apiKeys/${id}`, { method: 'DELETE' });
</script>

<template>
  <section class="card stack" :aria-label="t('team.keys')">
    <div class="row apart">
      <div>
        <h2>{{ t('team.keys') }}</h2>
        <p class="note">{{ t('team.keysHelp') }}</p>
      </div>
      <ElButton :icon="Plus" @click="task = { kind: 'create' }">{{ t('team.createKey') }}</ElButton>
    </div>
    <LoadState v-slot="{ data }" :of="keys">
      <ul v-if="data.length > 0" class="entries">
        <li v-for="key in data" :key="key.id">
          <div class="what">
            <p class="row">
              {{ key.name }} <code>…{{ key.ending }}</code>
              <ElTag v-for="scope in key.scopes" :key="scope" type="info" disable-transitions>{{
                t(`team.scopes.${scope}`)
              }}</ElTag>
            </p>
            <p class="note">
              {{ t('team.createdBy', { name: key.createdBy, time: when(key.createTime) }) }} ·
              {{ key.lastUsed ? t('team.lastUsed', { time: when(key.lastUsed) }) : t('team.neverUsed') }}
            </p>
          </div>
          <RowAction
            :icon="Delete"
            :label="t('team.revoke')"
            :of="key.name"
            @click="task = { kind: 'revoke', key }"
          />
        </li>
      </ul>
      <p v-else class="nothing">{{ t('controls.empty') }}</p>
    </LoadState>
  </section>

  <NewKeyDialog v-if="task?.kind === 'create'" @created="secret = $event" @close="finish" />
  <FormDialog
    v-else-if="task"
    :title="t('team.revokeTitle', { name: task.key.name })"
    :action="t('team.revoke')"
    :done="t('team.revoked')"
    :submit="revoking(task.key)"
    @close="finish"
  >
    <p>{{ t('team.revokeNote') }}</p>
  </FormDialog>
  <SecretDialog v-else-if="secret" :secret @close="secret = undefined" />
</template>
