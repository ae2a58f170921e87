<script setup lang="ts">
/**
 * Lists and manages the IP addresses and ranges that may not buy in flash sales. `?address=` opens the dialog that
 * blocks that address.
 */
import { Delete } from '@element-plus/icons-vue';
import type { BlockedAddress } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { useRouter } from 'vue-router';
import { useAsyncData } from '../../api/use-async-data';
import { formatTime } from '../../i18n/format-time';
import DeleteDialog from '../dialogs/DeleteDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import CreateButton from '../lists/CreateButton.vue';
import FilterableList from '../lists/FilterableList.vue';
import RowAction from '../lists/RowAction.vue';
import { useQueryParams } from '../navigation/use-query-params';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import BlockAddressDialog from './BlockAddressDialog.vue';

const { t, locale } = useI18n();
const blocked = useAsyncData((signal) => staffRequest<BlockedAddress[]>('activity/blocklist', { signal }));
const { dialog, closeDialog } = useDialog<{ kind: 'add' } | { kind: 'remove'; entry: BlockedAddress }>(
  blocked.reload,
);
const router = useRouter();
const queryParams = useQueryParams();

async function closeLinkedDialog(mayHaveChanged: boolean): Promise<void> {
  // The address leaves the history too, so that Back and reloading do not open the dialog again.
  await router.replace({ query: {} });
  closeDialog(mayHaveChanged);
}

const getText = ({ address, note }: BlockedAddress): string => `${address} ${note ?? ''}`;
</script>

<template>
  <section class="card stack" :aria-label="t('blocklist.title')">
    <div class="row space-between">
      <p class="note">{{ t('blocklist.effect') }}</p>
      <CreateButton v-if="canEdit" :label="t('blocklist.add')" @click="dialog = { kind: 'add' }" />
    </div>
    <AsyncContent v-slot="{ data }" :source="blocked">
      <FilterableList v-slot="{ pageItems }" :items="data" :get-text :size="20" hide-controls-if-short>
        <ul class="entries">
          <li v-for="entry in pageItems" :key="entry.id">
            <div class="entry-main">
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
              :target="entry.address"
              @click="dialog = { kind: 'remove', entry }"
            />
          </li>
        </ul>
      </FilterableList>
    </AsyncContent>
  </section>

  <BlockAddressDialog
    v-if="canEdit && queryParams.get('address')"
    :key="queryParams.get('address')"
    :initial-address="queryParams.get('address')"
    @close="closeLinkedDialog"
  />
  <BlockAddressDialog v-else-if="dialog?.kind === 'add'" @close="closeDialog" />
  <DeleteDialog
    v-else-if="dialog"
    :name="dialog.entry.address"
    :path="`activity/blocklist/${dialog.entry.id}`"
    :note="t('blocklist.removeNote')"
    @close="closeDialog"
  />
</template>
