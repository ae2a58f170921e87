<script setup lang="ts">
/** Lists and manages staff accounts. */
import { Delete, Edit } from '@element-plus/icons-vue';
import type { StaffAccount } from '@huojia/contracts';
import { ElAlert, ElTag } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import DeleteDialog from '../dialogs/DeleteDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import CreateButton from '../lists/CreateButton.vue';
import RowAction from '../lists/RowAction.vue';
import { clearSession, isOwnAccount, staffRequest } from '../session/session';
import StaffDialog from './StaffDialog.vue';

type StaffDialogState = { kind: 'edit'; account?: StaffAccount } | { kind: 'delete'; account: StaffAccount };

const { t } = useI18n();
const accounts = useAsyncData((signal) => staffRequest<StaffAccount[]>('acl/staff', { signal }));
const { dialog, closeDialog } = useDialog<StaffDialogState>(accounts.reload);
</script>

<template>
  <section class="card stack" :aria-label="t('team.staff')">
    <div class="row space-between">
      <h2>{{ t('team.staff') }}</h2>
      <CreateButton :label="t('team.createAccount')" @click="dialog = { kind: 'edit' }" />
    </div>
    <AsyncContent v-slot="{ data }" :source="accounts">
      <ul class="entries">
        <li v-for="account in data" :key="account.id">
          <div class="entry-main">
            <p class="row">
              {{ account.username }}
              <ElTag type="info" disable-transitions>{{ t(`team.roles.${account.role}`) }}</ElTag>
            </p>
            <p v-if="account.isBuiltIn" class="note">{{ t('account.builtIn') }}</p>
          </div>
          <div v-if="!account.isBuiltIn" class="actions">
            <RowAction
              :icon="Edit"
              :label="t('forms.edit')"
              :target="account.username"
              @click="dialog = { kind: 'edit', account }"
            />
            <RowAction
              :icon="Delete"
              :label="t('forms.delete')"
              :target="account.username"
              @click="dialog = { kind: 'delete', account }"
            />
          </div>
        </li>
      </ul>
    </AsyncContent>
  </section>

  <StaffDialog v-if="dialog?.kind === 'edit'" :account="dialog.account" @close="closeDialog" />
  <DeleteDialog
    v-else-if="dialog"
    :name="dialog.account.username"
    :path="`acl/staff/${dialog.account.id}`"
    :note="t('team.deleteNote')"
    @deleted="isOwnAccount(dialog.account.username) && clearSession()"
    @close="closeDialog"
  >
    <ElAlert
      v-if="isOwnAccount(dialog.account.username)"
      type="warning"
      :title="t('team.ownAccount')"
      :closable="false"
      show-icon
    />
  </DeleteDialog>
</template>
