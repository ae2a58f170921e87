<script setup lang="ts">
import { Delete, Edit } from '@element-plus/icons-vue';
import type { StaffAccount } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import LoadState from '../feedback/LoadState.vue';
import CreateButton from '../forms/CreateButton.vue';
import DeleteDialog from '../forms/DeleteDialog.vue';
import RowAction from '../forms/RowAction.vue';
import { useTask } from '../forms/use-task';
import { staffCall } from '../session/session';
import StaffDialog from './StaffDialog.vue';

type StaffTask = { kind: 'edit'; account?: StaffAccount } | { kind: 'delete'; account: StaffAccount };

const { t } = useI18n();
const accounts = useLatest(
  () => null,
  (_, signal) => staffCall<StaffAccount[]>('acl/staff', { signal }),
);
const { task, finish } = useTask<StaffTask>(accounts.reload);
</script>

<template>
  <section class="card stack" :aria-label="t('team.staff')">
    <div class="row apart">
      <h2>{{ t('team.staff') }}</h2>
      <CreateButton :label="t('team.createAccount')" @click="task = { kind: 'edit' }" />
    </div>
    <LoadState v-slot="{ data }" :of="accounts">
      <ul class="entries">
        <li v-for="account in data" :key="account.id">
          <div class="what">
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
              :of="account.username"
              @click="task = { kind: 'edit', account }"
            />
            <RowAction
              :icon="Delete"
              :label="t('forms.delete')"
              :of="account.username"
              @click="task = { kind: 'delete', account }"
            />
          </div>
        </li>
      </ul>
    </LoadState>
  </section>

  <StaffDialog v-if="task?.kind === 'edit'" :account="task.account" @close="finish" />
  <DeleteDialog
    v-else-if="task"
    :name="task.account.username"
    :path="`acl/staff/${task.account.id}`"
    :note="t('team.deleteNote')"
    @close="finish"
  />
</template>
