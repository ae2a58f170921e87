<script setup lang="ts">
import { Delete } from '@element-plus/icons-vue';
import type { BlockedAddress } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import { formatTime } from '../../language/format-time';
import LongList from '../controls/LongList.vue';
import LoadState from '../feedback/LoadState.vue';
import CreateButton from '../forms/CreateButton.vue';
import DeleteDialog from '../forms/DeleteDialog.vue';
import RowAction from '../forms/RowAction.vue';
import { useTask } from '../forms/use-task';
import { canEdit } from '../session/role';
import { staffCall } from '../session/session';
import BlockDialog from './BlockDialog.vue';

const { t, locale } = useI18n();
const blocked = useLatest(
  () => null,
  (_, signal) => staffCall<BlockedAddress[]>('activity/blocklist', { signal }),
);
const { task, finish } = useTask<{ kind: 'add' } | { kind: 'remove'; entry: BlockedAddress }>(blocked.reload);

const textOf = ({ address, note }: BlockedAddress): string => `${address} ${note ?? ''}`;
</script>

<template>
  <section class="card stack" :aria-label="t('blocklist.title')">
    <div class="row apart">
      <p class="note">{{ t('blocklist.effect') }}</p>
      <CreateButton v-if="canEdit" :label="t('blocklist.add')" @click="task = { kind: 'add' }" />
    </div>
    <LoadState v-slot="{ data }" :of="blocked">
      <LongList v-slot="{ shown }" :entries="data" :text-of :size="20" plain-when-short>
        <ul class="entries">
          <li v-for="entry in shown" :key="entry.id">
            <div class="what">
              <p class="row">
                <b>{{ entry.address }}</b> {{ entry.note }}
              </p>
              <p class="note">
                {{
                  t('blocklist.addedBy', {
                    name: entry.createdBy,
                    time: formatTime(entry.createTime, locale),
                  })
                }}
              </p>
            </div>
            <RowAction
              v-if="canEdit"
              :icon="Delete"
              :label="t('forms.delete')"
              :of="entry.address"
              @click="task = { kind: 'remove', entry }"
            />
          </li>
        </ul>
      </LongList>
    </LoadState>
  </section>

  <BlockDialog v-if="task?.kind === 'add'" @close="finish" />
  <DeleteDialog
    v-else-if="task"
    :name="task.entry.address"
    :path="`activity/blocklist/${task.entry.id}`"
    :note="t('blocklist.removeNote')"
    @close="finish"
  />
</template>
