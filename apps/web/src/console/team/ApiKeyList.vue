<script setup lang="ts">
/** Lists, creates and revokes API keys. */
import { Delete, Plus } from '@element-plus/icons-vue';
import type { ApiKey } from '@huojia/contracts';
import { ElButton, ElTag } from 'element-plus';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { formatTime } from '../../i18n/format-time';
import FormDialog from '../dialogs/FormDialog.vue';
import SecretDialog from '../dialogs/SecretDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import RowAction from '../lists/RowAction.vue';
import { staffRequest } from '../session/session';
import NewApiKeyDialog from './NewApiKeyDialog.vue';

const { t, locale } = useI18n();
const keys = useAsyncData((signal) => staffRequest<ApiKey[]>('product/apiKeys', { signal }));
const { dialog, closeDialog } = useDialog<{ kind: 'create' } | { kind: 'revoke'; key: ApiKey }>(keys.reload);
const secret = ref<string>();

const revoke = ({ id }: ApiKey): Promise<unknown> =>
  staffRequest(`product/apiKeys/${id}`, { method: 'DELETE' });
</script>

<template>
  <section class="card stack" :aria-label="t('team.keys')">
    <div class="row space-between">
      <div>
        <h2>{{ t('team.keys') }}</h2>
        <p class="note">{{ t('team.keysHelp') }}</p>
      </div>
      <ElButton :icon="Plus" @click="dialog = { kind: 'create' }">{{ t('team.createKey') }}</ElButton>
    </div>
    <AsyncContent v-slot="{ data }" :source="keys">
      <ul v-if="data.length > 0" class="entries">
        <li v-for="key in data" :key="key.id">
          <div class="entry-main">
            <p class="row">
              {{ key.name }} <code>…{{ key.ending }}</code>
              <ElTag v-for="scope in key.scopes" :key="scope" type="info" disable-transitions>{{
                t(`team.scopes.${scope}`)
              }}</ElTag>
            </p>
            <p class="note">
              {{ t('team.createdBy', { name: key.createdBy, time: formatTime(key.createTime, locale) }) }} ·
              {{
                key.lastUsed
                  ? t('team.lastUsed', { time: formatTime(key.lastUsed, locale) })
                  : t('team.neverUsed')
              }}
            </p>
          </div>
          <RowAction
            :icon="Delete"
            :label="t('team.revoke')"
            :target="key.name"
            @click="dialog = { kind: 'revoke', key }"
          />
        </li>
      </ul>
      <p v-else class="empty-state">{{ t('lists.empty') }}</p>
    </AsyncContent>
  </section>

  <NewApiKeyDialog v-if="dialog?.kind === 'create'" @created="secret = $event" @close="closeDialog" />
  <FormDialog
    v-else-if="dialog"
    :title="t('team.revokeTitle', { name: dialog.key.name })"
    :submit-label="t('team.revoke')"
    :success-message="t('team.revoked')"
    :submit="revoke.bind(null, dialog.key)"
    @close="closeDialog"
  >
    <p>{{ t('team.revokeNote') }}</p>
  </FormDialog>
  <SecretDialog v-else-if="secret" :secret @close="secret = undefined" />
</template>
